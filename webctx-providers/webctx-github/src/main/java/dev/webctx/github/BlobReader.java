package dev.webctx.github;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.format.NotebookPages;
import dev.webctx.kit.format.SourceLanguages;
import dev.webctx.kit.markdown.MarkdownPages;
import dev.webctx.kit.text.TextDecoder;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes a page of a file's bytes: markdown as it is, a notebook as its cells, and other text fenced. It follows a Git LFS
 * pointer, and passes a document on to another reader.
 */
record BlobReader(GitHubUrl target, RawFileClient raw, Limits limits) {
    /** Git itself calls a file binary if this much of it holds a NUL. */
    private static final int SNIFFED_BYTES = 8_000;

    private static final Pattern LFS_POINTER = Pattern.compile(
            "version https://git-lfs\\.github\\.com/spec/v1\\s+(?:ext-\\S+ \\S+\\s+){0,9}oid \\S+\\s+size (\\d{1,18})\\s*");

    private static final Set<String> DOCUMENTS =
            Set.of("doc", "docx", "epub", "odp", "ods", "odt", "pdf", "ppt", "pptx", "rtf", "xls", "xlsx");

    Reading read(RepositoryPath location, Response file) {
        Matcher pointer = LFS_POINTER.matcher(start(file));
        if (!pointer.matches()) {
            return content(location, file, raw.file(location));
        }
        long size = Long.parseLong(pointer.group(1));
        if (size > (DOCUMENTS.contains(location.extension()) ? limits.pdfBytes() : limits.pageBytes())) {
            throw new WebContextException(
                    Reason.TOO_LARGE,
                    "The file is in Git LFS and has " + size + " bytes, which is past the size limit; clone it");
        }
        URI url = raw.largeFile(location);
        Response stored = raw.download(url)
                .orElseThrow(() -> new WebContextException(
                        Reason.UNSUPPORTED, "The file is in Git LFS, and GitHub does not serve its content; clone it"));
        return content(location, stored, url);
    }

    /** Returns a file as shown at a URL that has no line anchors. */
    Page readme(RepositoryPath location, String text) {
        URI url = target.withoutFragment();
        Page page = SourceLanguages.isMarkdown(location.name())
                ? MarkdownPages.of(url, text, location::resolve)
                : Page.builder(url, PageWriter.fenced(text, SourceLanguages.ofTextFile(location.name())))
                        .build();
        return page.title().isEmpty() ? page.toBuilder().title(location.title()).build() : page;
    }

    /** GitHub calls every file UTF-8, whatever it was saved in, so its header is passed over. */
    static String text(Response file) {
        return TextDecoder.decode(file.body(), "text/plain");
    }

    private Reading content(RepositoryPath location, Response file, URI source) {
        String start = start(file);
        boolean binary = start.indexOf('\0') >= 0;
        if (start.startsWith("%PDF-")
                || ((binary || start.startsWith("{\\rtf")) && DOCUMENTS.contains(location.extension()))) {
            return Reading.redirectTo(source);
        }
        if (binary || file.status() == 206) {
            throw new WebContextException(
                    Reason.UNSUPPORTED,
                    "The file is binary, or text in UTF-16, so it cannot be shown; download it instead");
        }
        return Reading.of(page(location, text(file)));
    }

    /** Returns the file, or the lines or the section that the URL's fragment picks. */
    private Page page(RepositoryPath location, String text) {
        if (text.isBlank()) {
            throw new WebContextException(Reason.EMPTY, "The file is empty; read another");
        }
        Optional<LineRange> lines = LineRange.parse(target.fragment());
        if (lines.isEmpty() && SourceLanguages.isMarkdown(location.name())) {
            Page page = readme(location, text);
            return MarkdownSections.pick(page, target).orElse(page);
        }
        if (lines.isEmpty() && location.name().endsWith(".ipynb")) {
            Optional<Page> notebook = NotebookPages.of(target.withoutFragment(), text, location::resolve, () -> {});
            if (notebook.isPresent()) {
                return notebook.get();
            }
        }
        SourceBlock block = SourceBlock.of(text, location.name(), lines.orElse(LineRange.ALL), "");
        return Page.builder(lines.isPresent() ? target.url() : target.withoutFragment(), block.markdown())
                .title(location.title())
                .anchors(block.anchors())
                .build();
    }

    private static String start(Response file) {
        return new String(file.body(), 0, Math.min(file.body().length, SNIFFED_BYTES), ISO_8859_1);
    }
}
