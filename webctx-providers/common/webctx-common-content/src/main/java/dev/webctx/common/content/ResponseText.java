package dev.webctx.common.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.spi.Response;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.metadata.HttpHeaders;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.html.charsetdetector.StandardHtmlEncodingDetector;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Turns a body into text by the browsers' rule: the byte order mark, the header, the document's own declaration, else
 * the charset that the bytes suggest.
 */
public final class ResponseText {
    private static final int META_BYTES = 16_384;
    private static final int BYTE_ORDER_MARK_BYTES = 4;
    private static final int XML_DECLARATION_BYTES = 200;
    /** The detector always knows UTF-8, but calls text ASCII if its only other character is the no-break space. */
    private static final String BROWSERS_DEFAULT = "windows-1252";

    private static final Pattern XML_ENCODING = Pattern.compile("\\s*+<\\?xml[^>]*?encoding=[\"']([\\w.:-]++)");

    private ResponseText() {}

    /** Decodes text other than HTML, in which a meta element is only an example. */
    public static String of(Response response) {
        return decode(response.body(), contentType(response), BYTE_ORDER_MARK_BYTES);
    }

    /** Decodes a file from a server that gives every file the same charset, whatever it was saved in. */
    public static String ofFile(byte[] file) {
        return decode(file, "", BYTE_ORDER_MARK_BYTES);
    }

    static String ofHtml(Response response) {
        return decode(response.body(), contentType(response), META_BYTES);
    }

    /** Decodes the first bytes of a body, well enough to read the markup in them. */
    public static String start(Response response, int bytes) {
        int length = Math.min(bytes, response.body().length);
        return decode(response.body(), length, contentType(response), declaredCharset(BYTE_ORDER_MARK_BYTES));
    }

    /** An XML declaration counts where the header names no charset, since the detector takes the first one named. */
    private static String contentType(Response response) {
        String header = response.header("Content-Type").orElse("");
        byte[] body = response.body();
        Matcher xml =
                XML_ENCODING.matcher(new String(body, 0, Math.min(body.length, XML_DECLARATION_BYTES), ISO_8859_1));
        return xml.lookingAt() && !header.contains("=") ? "text/xml; charset=" + xml.group(1) : header;
    }

    private static String decode(byte[] body, String contentType, int bytesSearched) {
        EncodingDetector guessedCharset = (input, metadata) -> {
            String name = UniversalDetector.detectCharset(new ByteArrayInputStream(body));
            boolean known = name != null && !name.equals("US-ASCII") && Charset.isSupported(name);
            return Charset.forName(known ? name : BROWSERS_DEFAULT);
        };
        var detector = new CompositeEncodingDetector(List.of(declaredCharset(bytesSearched), guessedCharset));
        return decode(body, body.length, contentType, detector);
    }

    private static EncodingDetector declaredCharset(int bytesSearched) {
        StandardHtmlEncodingDetector detector = new StandardHtmlEncodingDetector();
        detector.setMarkLimit(bytesSearched);
        return detector;
    }

    private static String decode(byte[] body, int length, String contentType, EncodingDetector detector) {
        Metadata headers = new Metadata();
        headers.set(HttpHeaders.CONTENT_TYPE, contentType);
        try {
            Charset charset = detector.detect(new ByteArrayInputStream(body), headers);
            String text = new String(body, 0, length, requireNonNullElse(charset, UTF_8));
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
