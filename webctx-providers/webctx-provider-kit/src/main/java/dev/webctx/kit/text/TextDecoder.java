package dev.webctx.kit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.kit.internal.relocated.tika.detect.BOMDetector;
import dev.webctx.kit.internal.relocated.tika.detect.EncodingDetector;
import dev.webctx.kit.internal.relocated.tika.detect.EncodingResult;
import dev.webctx.kit.internal.relocated.tika.io.TemporaryResources;
import dev.webctx.kit.internal.relocated.tika.io.TikaInputStream;
import dev.webctx.kit.internal.relocated.tika.metadata.Metadata;
import dev.webctx.kit.internal.relocated.tika.ml.chardetect.MojibusterEncodingDetector;
import dev.webctx.kit.internal.relocated.tika.parser.ParseContext;
import dev.webctx.kit.internal.relocated.tika.parser.html.charsetdetector.StandardHtmlEncodingDetector;
import dev.webctx.spi.Response;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The one way from bytes to text, which {@link Response#text()} takes too. Tika's detectors are asked in a browser's
 * order: the byte order mark, the content type, the document's own declaration, and last what the bytes suggest.
 */
public final class TextDecoder {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final int DECLARATION_BYTES = 1024;
    private static final int SAMPLE_BYTES = 65_536;
    private static final Pattern TYPE_LABEL = Pattern.compile("(?i);\\s*+charset\\s*+=\\s*+[\"']?([\\w.:+-]++)");
    private static final Pattern XML_LABEL = Pattern.compile("\\s*+<\\?xml[^>]*?encoding=[\"']([\\w.:-]++)");
    private static final EncodingDetector MARK = new BOMDetector();
    private static final EncodingDetector META = new StandardHtmlEncodingDetector();

    private TextDecoder() {}

    /**
     * Returns the text, without a byte order mark.
     *
     * @param contentType the value of a {@code Content-Type} header, or the empty string
     */
    public static String decode(byte[] bytes, String contentType) {
        Optional<Charset> declared = declared(bytes, contentType);
        String text = text(bytes, declared.orElse(UTF_8));
        return declared.isPresent() || isPlainUtf8(text) ? text : text(bytes, guess(bytes));
    }

    /** Returns the charset of a response's text, unless it would have to be guessed from the bytes. */
    public static Optional<Charset> declaredCharset(Response response) {
        return declared(response.body(), response.header("Content-Type").orElse(""));
    }

    /** Returns a reader of a stream that may be too long to hold. Its first 64 KB decide the charset. */
    public static Reader reader(InputStream stream) throws IOException {
        InputStream bytes = new BufferedInputStream(stream);
        bytes.mark(SAMPLE_BYTES);
        byte[] sample = bytes.readNBytes(SAMPLE_BYTES);
        bytes.reset();
        Charset charset = declared(sample, "text/plain")
                .orElseGet(() -> isPlainUtf8(new String(sample, UTF_8)) ? UTF_8 : guess(sample));
        Reader text = new BufferedReader(new InputStreamReader(bytes, charset));
        text.mark(1);
        if (text.read() != BYTE_ORDER_MARK) {
            text.reset();
        }
        return text;
    }

    /** Returns the first bytes of a body as text, well enough to read the markup in them. It makes no guess. */
    public static String start(Response response, int bytes) {
        byte[] start = Arrays.copyOf(response.body(), Math.min(bytes, response.body().length));
        String contentType = response.header("Content-Type").orElse("");
        return text(start, declared(start, contentType).orElse(UTF_8));
    }

    private static String text(byte[] bytes, Charset charset) {
        String text = new String(bytes, charset);
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    private static Optional<Charset> declared(byte[] bytes, String contentType) {
        String start = new String(bytes, 0, Math.min(bytes.length, DECLARATION_BYTES), ISO_8859_1);
        return detect(MARK, bytes)
                .or(() -> inContentType(contentType))
                .or(() -> inXmlDeclaration(start))
                .or(() -> mayBeHtml(contentType, start) ? detect(META, bytes) : Optional.empty());
    }

    private static Optional<Charset> inContentType(String contentType) {
        Matcher label = TYPE_LABEL.matcher(contentType);
        return switch (label.find() ? label.group(1).toLowerCase(Locale.ROOT) : "") {
            case "" -> Optional.empty();
            case "utf-8" -> Optional.of(UTF_8);
            // A document that calls itself UTF-16 in single bytes is wrong, but a header can be right.
            case "utf-16", "utf-16le" -> Optional.of(UTF_16LE);
            case "utf-16be" -> Optional.of(UTF_16BE);
            default -> named(label.group(1));
        };
    }

    private static Optional<Charset> inXmlDeclaration(String start) {
        Matcher label = XML_LABEL.matcher(start);
        return label.lookingAt() ? named(label.group(1)) : Optional.empty();
    }

    /** Tika knows what each label means to a browser, but applies that only to a meta element. */
    private static Optional<Charset> named(String label) {
        return detect(META, ("<meta charset='" + label + "'>").getBytes(ISO_8859_1));
    }

    /** In any other text, a meta element is only an example. */
    private static boolean mayBeHtml(String contentType, String start) {
        String type = contentType.toLowerCase(Locale.ROOT);
        return type.contains("html")
                || (!type.startsWith("text/") && start.stripLeading().startsWith("<"));
    }

    /** Most text is well-formed UTF-8, and needs no model. NUL and ESC may mean UTF-16 and ISO-2022. */
    private static boolean isPlainUtf8(String text) {
        return text.indexOf('\uFFFD') < 0 && text.indexOf(0) < 0 && text.indexOf(0x1B) < 0;
    }

    /** Skips a long start in ASCII, which the model would take for windows-1252 whatever follows. */
    private static Charset guess(byte[] bytes) {
        int ascii = 0;
        while (ascii < bytes.length && bytes[ascii] > 0 && bytes[ascii] != 0x1B) {
            ascii++;
        }
        int start = ascii - ascii % DECLARATION_BYTES;
        byte[] sample = Arrays.copyOfRange(bytes, start, Math.min(bytes.length, start + SAMPLE_BYTES));
        return Model.DETECTOR.detect(sample).get(0).getDecodeAs();
    }

    @SuppressWarnings("NullAway") // Tika has no annotations, but counts as a part of this module.
    private static Optional<Charset> detect(EncodingDetector detector, byte[] bytes) {
        // With metadata, or from an array, Tika would first load its registry of all media types.
        try (TikaInputStream input =
                TikaInputStream.get(new ByteArrayInputStream(bytes), new TemporaryResources(), null)) {
            return detector.detect(input, new Metadata(), new ParseContext()).stream()
                    .findFirst()
                    .map(EncodingResult::getDecodeAs);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Loads the model when the first text needs it. */
    private static final class Model {
        static final MojibusterEncodingDetector DETECTOR = load();

        private static MojibusterEncodingDetector load() {
            try {
                return new MojibusterEncodingDetector();
            } catch (IOException missingFromTheJar) {
                throw new UncheckedIOException(missingFromTheJar);
            }
        }
    }
}
