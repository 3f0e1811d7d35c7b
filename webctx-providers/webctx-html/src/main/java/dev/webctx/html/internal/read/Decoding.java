package dev.webctx.html.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.spi.Response;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.apache.tika.metadata.HttpHeaders;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.html.charsetdetector.StandardHtmlEncodingDetector;

/** Turns a body into text by the browsers' rule: the byte order mark, the header, a meta element, else UTF-8. */
final class Decoding {
    private static final int META_BYTES = 16_384;
    private static final int BYTE_ORDER_MARK_BYTES = 4;

    private Decoding() {}

    static String html(Response response) {
        return decode(response, META_BYTES);
    }

    /** Decodes text other than HTML, in which a meta element is only an example. */
    static String text(Response response) {
        return decode(response, BYTE_ORDER_MARK_BYTES);
    }

    /** Decodes the start of a body, to see what it is. */
    static String start(Response response, int bytes) {
        return decode(response, BYTE_ORDER_MARK_BYTES, Math.min(bytes, response.body().length));
    }

    private static String decode(Response response, int bytesSearched) {
        return decode(response, bytesSearched, response.body().length);
    }

    private static String decode(Response response, int bytesSearched, int length) {
        Metadata headers = new Metadata();
        headers.set(HttpHeaders.CONTENT_TYPE, response.header("Content-Type").orElse(""));
        StandardHtmlEncodingDetector detector = new StandardHtmlEncodingDetector();
        detector.setMarkLimit(bytesSearched);
        try {
            Charset charset = detector.detect(new ByteArrayInputStream(response.body()), headers);
            String text = new String(response.body(), 0, length, requireNonNullElse(charset, UTF_8));
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
