package dev.webctx.pdf.extract;

import java.io.IOException;
import java.util.function.IntSupplier;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadView;

/** A content stream in which no instruction may be endless, since PDFBox holds all of its operands in memory. */
final class Instructions implements RandomAccessRead {
    private static final int MEGABYTES_PER_INSTRUCTION = 2;
    private static final int READS_BETWEEN_CHECKS = 4_096;

    private final RandomAccessRead source;
    private final IntSupplier instructionsDone;
    private int reads;
    private int doneAtMark = -1;
    private long mark;

    Instructions(RandomAccessRead source, IntSupplier instructionsDone) {
        this.source = source;
        this.instructionsDone = instructionsDone;
    }

    @Override
    public int read() throws IOException {
        if (++reads % READS_BETWEEN_CHECKS == 0) {
            checkProgress();
        }
        return source.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return source.read(bytes, offset, length);
    }

    @Override
    public long getPosition() throws IOException {
        return source.getPosition();
    }

    @Override
    public void seek(long position) throws IOException {
        source.seek(position);
    }

    @Override
    public long length() throws IOException {
        return source.length();
    }

    @Override
    public boolean isClosed() {
        return source.isClosed();
    }

    @Override
    public boolean isEOF() throws IOException {
        return source.isEOF();
    }

    @Override
    public RandomAccessReadView createView(long start, long length) throws IOException {
        return source.createView(start, length);
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private void checkProgress() throws IOException {
        int done = instructionsDone.getAsInt();
        if (done != doneAtMark) {
            doneAtMark = done;
            mark = getPosition();
        } else if (getPosition() - mark > MEGABYTES_PER_INSTRUCTION << 20) {
            throw Allowance.tooLarge("is one drawing instruction of more than " + MEGABYTES_PER_INSTRUCTION + " MB");
        }
    }
}
