package dev.webctx.internal.request;

import dev.webctx.spi.Response;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.brotli.dec.BrotliInputStream;

/** Undoes a response's {@code Content-Encoding}, which java.net.http leaves to its caller. */
final class ContentEncodings {
    static final String ACCEPTED = "gzip, deflate, br";

    private static final int MAX_LAYERS = 4;
    private static final int BUFFER_BYTES = 8192;
    private static final int GZIP_FIRST_BYTE = 0x1F;

    private ContentEncodings() {}

    /**
     * Returns the decoded body. A name that is no encoding, such as {@code utf-8}, is ignored, as browsers do.
     *
     * @throws ZipException also while it is read, if the body cannot be decoded
     */
    static InputStream decode(Response head, InputStream raw) throws IOException {
        String header = head.header("Content-Encoding").orElse("");
        if (header.isBlank()) {
            return raw;
        }
        List<String> layers = List.of(header.toLowerCase(Locale.ROOT).split(","));
        if (layers.size() > MAX_LAYERS) {
            throw new ZipException("more than " + MAX_LAYERS + " encodings");
        }
        InputStream body = raw;
        for (int i = layers.size() - 1; i >= 0; i--) {
            body = decodeLayer(layers.get(i).strip(), body, i == layers.size() - 1);
        }
        return body;
    }

    private static InputStream decodeLayer(String encoding, InputStream encoded, boolean outermost) throws IOException {
        PushbackInputStream body = new PushbackInputStream(encoded);
        int first = body.read();
        if (first < 0) {
            return body;
        }
        body.unread(first);
        return switch (encoding) {
            // A proxy that repeats the header has not always compressed a second time.
            case "gzip", "x-gzip" ->
                outermost || first == GZIP_FIRST_BYTE ? new GZIPInputStream(body, BUFFER_BYTES) : body;
            // Servers send deflate both with and without its zlib header.
            case "deflate" -> inflate(body, new Inflater((first & 0x0F) != 8));
            case "br" -> new BrotliBody(body);
            case "zstd", "compress" -> throw new ZipException(encoding + " was not asked for");
            default -> body;
        };
    }

    private static InputStream inflate(InputStream body, Inflater inflater) {
        return new InflaterInputStream(body, inflater, BUFFER_BYTES) {
            @Override
            public void close() throws IOException {
                inflater.end();
                super.close();
            }
        };
    }

    /** The decoder wraps both damaged data and a broken connection alike, and only the latter is worth a retry. */
    private static final class BrotliBody extends FilterInputStream {
        BrotliBody(InputStream encoded) throws IOException {
            super(new BrotliInputStream(encoded));
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            try {
                return in.read(target, offset, length);
            } catch (IOException | IllegalStateException | IndexOutOfBoundsException failure) {
                Throwable decoders = failure.getCause();
                if (decoders != null && decoders.getCause() instanceof IOException ofConnection) {
                    throw ofConnection;
                }
                throw new ZipException("not valid Brotli");
            }
        }
    }
}
