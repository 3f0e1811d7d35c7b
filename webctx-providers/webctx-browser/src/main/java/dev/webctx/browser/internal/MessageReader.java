package dev.webctx.browser.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits the browser's output into its messages, each of which ends in a NUL. For one thread. */
final class MessageReader {
    private static final int KEPT_START = 100;

    private final InputStream input;
    private final long maxBytes;
    private final byte[] buffer = new byte[64 * 1024];
    private int position;
    private int filled;

    /** A message, of which only the start is kept if it is too large. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Message(byte[] json, boolean tooLarge) {}

    MessageReader(InputStream input, long maxBytes) {
        this.input = input;
        this.maxBytes = maxBytes;
    }

    /** Returns the next message, or null at the end. */
    @Nullable
    Message next() throws IOException {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        byte[] start = null;
        while (position < filled || fill()) {
            int end = position;
            while (end < filled && buffer[end] != 0) {
                end++;
            }
            if (start == null) {
                message.write(buffer, position, end - position);
            }
            if (start == null && message.size() > maxBytes) {
                start = Arrays.copyOf(message.toByteArray(), KEPT_START);
            }
            position = end + 1;
            if (end < filled) {
                return start == null ? new Message(message.toByteArray(), false) : new Message(start, true);
            }
        }
        return null;
    }

    private boolean fill() throws IOException {
        position = 0;
        filled = input.read(buffer);
        return filled > 0;
    }
}
