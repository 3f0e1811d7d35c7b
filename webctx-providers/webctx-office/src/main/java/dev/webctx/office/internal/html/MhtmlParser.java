package dev.webctx.office.internal.html;

import dev.webctx.api.Page;
import dev.webctx.kit.text.TextDecoder;
import dev.webctx.kit.url.Urls;
import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.content.OfficePage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.Event;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;

/** Reads a page that a browser saved as one file, or that a wiki or Office exported as one. */
public final class MhtmlParser {
    private static final MimeConfig CONFIG = MimeConfig.custom()
            .setMaxLineLen(-1)
            .setMaxHeaderLen(100_000)
            .setMaxContentLen(-1)
            .build();

    private record HtmlPart(String location, String html) {}

    private final List<HtmlPart> pages = new ArrayList<>();
    private final Map<String, String> styleSheets = new HashMap<>();
    private boolean cutOff;

    private MhtmlParser() {}

    public static void parse(byte[] file, OfficePage page) {
        MhtmlParser parser = new MhtmlParser();
        try {
            parser.readParts(file, page);
        } catch (IOException | MimeException malformed) {
            throw OfficeFailures.damaged();
        }
        if (parser.pages.isEmpty()) {
            throw parser.cutOff
                    ? OfficeFailures.damaged()
                    : OfficeFailures.unsupported("a MIME file with no web page in it", "HTML or PDF");
        }
        parser.convert(page);
        if (parser.cutOff) {
            throw OfficeFailures.damaged();
        }
    }

    private void readParts(byte[] file, OfficePage page) throws IOException, MimeException {
        int start = 0;
        while (start < file.length && file[start] <= ' ') {
            start++;
        }
        MimeTokenStream stream = new MimeTokenStream(CONFIG, new CutOffMonitor(), null);
        stream.parse(new ByteArrayInputStream(file, start, file.length - start));
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (EntityState state = stream.getState(); state != EntityState.T_END_OF_STREAM; state = stream.next()) {
            page.checkDeadline();
            switch (state) {
                case T_START_HEADER -> headers.clear();
                case T_FIELD ->
                    headers.put(stream.getField().getName(), stream.getField().getBody());
                case T_BODY -> readBody(stream, headers);
                default -> {}
            }
        }
    }

    private void readBody(MimeTokenStream stream, Map<String, String> headers) throws IOException {
        String type = stream.getBodyDescriptor().getMimeType();
        if (type.contains("html") || type.equals("text/css")) {
            String location = headers.getOrDefault("Content-Location", "").strip();
            byte[] bytes = stream.getDecodedInputStream().readAllBytes();
            String text = TextDecoder.decode(bytes, headers.getOrDefault("Content-Type", ""));
            if (type.equals("text/css")) {
                styleSheets.put(location, text);
            } else {
                pages.add(new HtmlPart(location, text));
            }
        }
    }

    /** A saved page has menus around its content, and frames of advertisements. All parts of an export are content. */
    private void convert(OfficePage page) {
        String location = pages.get(0).location;
        Optional<URI> origin = location.startsWith("http") ? Urls.parse(location) : Optional.empty();
        if (origin.isPresent()) {
            Page saved = HtmlParts.convert(styled(pages.get(0)), origin.get(), page.options(), page);
            page.offerTitle(saved::title);
            page.language(saved.language().orElse(""));
            page.addConverted(saved.markdown(), saved.anchors());
        }
        if (page.isEmpty() || origin.isEmpty()) {
            pages.forEach(part -> HtmlParts.add(styled(part), page));
        }
    }

    private String styled(HtmlPart part) {
        return HtmlParts.withStyleSheets(part.html, reference -> styleSheets.getOrDefault(reference, ""));
    }

    /** Lets the parser go on past every flaw, and notes the one that loses content. */
    private final class CutOffMonitor extends DecodeMonitor {
        @Override
        public boolean warn(String flaw, String remedy) {
            cutOff |= flaw.contains(Event.MIME_BODY_PREMATURE_END.toString());
            return false;
        }

        @Override
        public boolean isListening() {
            return true;
        }
    }
}
