package dev.webctx.pdf.internal.extract;

import java.io.IOException;
import java.util.function.IntSupplier;
import org.apache.pdfbox.io.RandomAccessInputStream;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadView;

/**
 * A content stream in which no instruction may be endless, since PDFBox holds all of its operands in memory. It is one
 * array, because the parser steps back after nearly every byte.
 */
final class BoundedContentStream implements RandomAccessRead {
    private static final int MEGABYTES_PER_INSTRUCTION = 2;
    private static final int BYTES_BETWEEN_CHECKS = 4_096;

    private final byte[] content;
    private final IntSupplier instructionsDone;
    private int position;
    private int nextCheck;
    private int doneAtMark = -1;
    private int mark;

    BoundedContentStream(RandomAccessRead source, IntSupplier instructionsDone) throws IOException {
        try (source) {
            this.content = new byte[Math.toIntExact(source.length())];
            new RandomAccessInputStream(source).readNBytes(content, 0, content.length);
        }
        this.instructionsDone = instructionsDone;
    }

    @Override
    public int read() {
        if (position >= nextCheck) {
            checkProgress();
        }
        return isEOF() ? -1 : Byte.toUnsignedInt(content[position++]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        if (isEOF()) {
            return -1;
        }
        int count = Math.min(length, content.length - position);
        System.arraycopy(content, position, bytes, offset, count);
        position += count;
        return count;
    }

    @Override
    public int peek() {
        return isEOF() ? -1 : Byte.toUnsignedInt(content[position]);
    }

    @Override
    public long getPosition() {
        return position;
    }

    @Override
    public void seek(long target) {
        position = (int) Math.max(0, Math.min(target, content.length));
    }

    @Override
    public long length() {
        return content.length;
    }

    @Override
    public boolean isClosed() {
        return false;
    }

    @Override
    public boolean isEOF() {
        return position >= content.length;
    }

    @Override
    public RandomAccessReadView createView(long start, long length) {
        return new RandomAccessReadView(this, start, length);
    }

    @Override
    public void close() {}

    private void checkProgress() {
        nextCheck = position + BYTES_BETWEEN_CHECKS;
        int done = instructionsDone.getAsInt();
        if (done != doneAtMark) {
            doneAtMark = done;
            mark = position;
        } else if (position - mark > MEGABYTES_PER_INSTRUCTION << 20) {
            throw ExtractionBudget.tooLarge(
                    "is one drawing instruction of more than " + MEGABYTES_PER_INSTRUCTION + " MB");
        }
    }
}
