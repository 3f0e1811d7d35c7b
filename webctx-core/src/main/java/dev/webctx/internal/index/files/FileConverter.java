package dev.webctx.internal.index.files;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.SkipReason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.crawl.UrlPatterns;
import dev.webctx.internal.index.state.PageTitles;
import dev.webctx.internal.read.ReadPath;
import dev.webctx.kit.markdown.MarkdownPages;
import dev.webctx.kit.text.TextDecoder;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.PercentEncoding;
import dev.webctx.spi.Response;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes pages of a source's files, by the readers that convert a download. Thread-safe. */
public final class FileConverter {
    /** Readers resolve links only against a web address, so files are read under this one, which is never requested. */
    private static final String STAND_IN = "https://local.invalid";

    private static final Pattern NO_DOCUMENT = Pattern.compile(
            "(?i).*(?:\\.(?:css|[cm]?js|map|svg|ico|avif|heic|mp[34]|m4a|mov|avi|mkv|webm|ogg|wav|woff2?|[ot]tf|eot|wasm"
                    + "|class|o|so|dll|exe|pyc|lock|pem|key|p12|pfx|jks|env)|(?:^|/)(?:id_(?:rsa|dsa|ecdsa|ed25519)|Thumbs\\.db|desktop\\.ini))");
    private static final Pattern ARCHIVE =
            Pattern.compile("(?i).*\\.(?:zip|[jw]ar|tar|t?gz|bz2|xz|zst|7z|rar|iso|dmg)");
    private static final Pattern FRAMESET = Pattern.compile("(?i)<frameset[\\s>]");
    private static final int FRAMESET_WITHIN = 8_192;
    private static final Pattern EXTENSION = Pattern.compile("(?<=.)\\.\\w{1,8}$");

    private final ReadPath reader;
    private final Limits limits;
    private final CrawlOptions options;
    private final UrlPatterns patterns;

    public FileConverter(ReadPath reader, Limits limits, CrawlOptions options) {
        this.reader = reader;
        this.limits = limits;
        this.options = options;
        this.patterns = new UrlPatterns(options);
    }

    /** Returns why the file at a path is left out unread, or null if it is not. */
    public @Nullable SkipReason reasonToSkip(String path) {
        if (!patterns.allow(URI.create(STAND_IN + "/" + path))) {
            return SkipReason.EXCLUDED;
        }
        if (ARCHIVE.matcher(path).matches()) {
            return SkipReason.UNSUPPORTED;
        }
        return NO_DOCUMENT.matcher(path).matches() || !reader.convertsFilesOf(mediaType(path))
                ? SkipReason.NOT_A_DOCUMENT
                : null;
    }

    /**
     * Returns the page of a file under the source's root URL, or nothing if it only leads to another, as a frameset does.
     *
     * @throws WebContextException if the file cannot be read or is no page
     */
    public Optional<Page> convert(FileListing.File file, URI root) {
        // Within an archive, a link cannot lead above its top.
        String folder = root.isOpaque() ? "/" : root.getRawPath();
        String prefix = root.toString().substring(0, root.toString().length() - folder.length());
        URI standIn = URI.create(STAND_IN + folder + file.path());
        Map<String, List<String>> headers = Map.of("Content-Type", List.of(mediaType(file.path())));
        Response response = Response.of(standIn, 200, headers, read(file, standIn));
        if (response.mediaType().equals("text/html")
                && FRAMESET.matcher(TextDecoder.start(response, FRAMESET_WITHIN))
                        .find()) {
            return Optional.empty();
        }
        return reader.convertFile(response, options.readOptions())
                .map(page ->
                        MarkdownPages.replace(page, Pattern.compile(Pattern.quote(STAND_IN)), found -> prefix)
                                .toBuilder()
                                .finalUrl(URI.create(root + file.path()))
                                .canonicalUrl(null)
                                .title(Normalizer.normalize(
                                        PageTitles.orElse(page, titleOf(file.path())), Normalizer.Form.NFC))
                                .build());
    }

    private byte[] read(FileListing.File file, URI url) {
        boolean large =
                PageUrls.namesAnAttachment(url) || mediaType(file.path()).startsWith("image/");
        int limit = large ? limits.pdfBytes() : limits.pageBytes();
        if (file.size() > limit) {
            throw new WebContextException(
                    Reason.TOO_LARGE,
                    "It has " + file.size() + " bytes, and the limit is " + limit + "; raise Limits."
                            + (large ? "pdfBytes" : "pageBytes") + ", or exclude it");
        }
        try (InputStream bytes = file.content().open()) {
            byte[] body = bytes.readNBytes((int) Math.max(0, file.size()));
            if (bytes.read() >= 0) {
                throw new WebContextException(
                        Reason.TOO_LARGE, "It is larger than it was listed as; if it was being written, refresh");
            }
            return body;
        } catch (IOException failure) {
            throw FileListing.failureOf(failure);
        }
    }

    /** Readers go by the bytes and the name too, so few types need to be told. */
    private static String mediaType(String path) {
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return switch (extension) {
            case "html", "htm", "xhtml" -> "text/html";
            case "txt" -> "text/plain";
            case "jpg", "jpeg" -> "image/jpeg";
            case "tif", "tiff" -> "image/tiff";
            case "png", "gif", "bmp", "webp" -> "image/" + extension;
            default -> "application/octet-stream";
        };
    }

    private static String titleOf(String path) {
        String name = PercentEncoding.decode(path.substring(path.lastIndexOf('/') + 1));
        return Texts.oneLine(EXTENSION.matcher(name).replaceFirst(""));
    }
}
