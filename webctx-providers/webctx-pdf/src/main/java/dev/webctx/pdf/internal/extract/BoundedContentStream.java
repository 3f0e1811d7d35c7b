package dev.webctx.pdf.internal.extract;

import java.io.IOException;
import java.util.function.IntSupplier;
import org.apache.pdfbox.io.RandomAccessInputStream;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * A content stream in which no instruction may be endless, since PDFBox holds all of its operands in memory. It is one
 * array, because the parser steps back after nearly every byte.
 */
final class BoundedContentStream extends RandomAccessReadBuffer {
    private static final int MEGABYTES_PER_INSTRUCTION = 2;
    private static final int BYTES_BETWEEN_CHECKS = 4_096;

    private final IntSupplier instructionsDone;
    private long nextCheck;
    private int doneAtMark = -1;
    private long mark;

    BoundedContentStream(RandomAccessRead source, IntSupplier instructionsDone) throws IOException {
        super(bytesOf(source));
        this.instructionsDone = instructionsDone;
    }

    @Override
    public int read() throws IOException {
        if (pointer >= nextCheck) {
            checkProgress();
        }
        return super.read();
    }

    @Override
    public int peek() {
        return pointer < size ? Byte.toUnsignedInt(currentBuffer.get((int) pointer)) : -1;
    }

    private static byte[] bytesOf(RandomAccessRead source) throws IOException {
        try (source) {
            return new RandomAccessInputStream(source).readNBytes(Math.toIntExact(source.length()));
        }
    }

    private void checkProgress() {
        nextCheck = pointer + BYTES_BETWEEN_CHECKS;
        int done = instructionsDone.getAsInt();
        if (done != doneAtMark) {
            doneAtMark = done;
            mark = pointer;
        } else if (pointer - mark > MEGABYTES_PER_INSTRUCTION << 20) {
            throw ExtractionBudget.tooLarge(
                    "is one drawing instruction of more than " + MEGABYTES_PER_INSTRUCTION + " MB");
        }
    }
}
