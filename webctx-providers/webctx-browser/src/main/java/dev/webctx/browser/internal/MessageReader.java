package dev.webctx.browser.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Splits the browser's output into its messages, each of which ends in a NUL. For one thread. */
final class MessageReader {
    private final InputStream input;
    private final long maxBytes;
    private final byte[] buffer = new byte[64 * 1024];
    private int position;
    private int filled;

    MessageReader(InputStream input, long maxBytes) {
        this.input = input;
        this.maxBytes = maxBytes;
    }

    /** Returns the next message, or null at the end. Of one that is too large, it keeps just enough to show that. */
    byte @Nullable [] next() throws IOException {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        while (position < filled || fill()) {
            int end = position;
            while (end < filled && buffer[end] != 0) {
                end++;
            }
            if (message.size() <= maxBytes) {
                message.write(buffer, position, end - position);
            }
            position = end + 1;
            if (end < filled) {
                return message.toByteArray();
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
