package dev.webctx.github;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.markdown.MarkdownPages;
import java.net.URI;
import java.util.Optional;

/** Makes pages of text files: markdown as it is, and anything else fenced. */
final class FilePages {
    private FilePages() {}

    /** Returns the file, or the lines or the section that the address's fragment picks. */
    static Page file(Address address, Place place, String text) {
        if (text.isBlank()) {
            throw new WebContextException(Reason.EMPTY, "The file is empty; read another");
        }
        Optional<LineRange> lines = LineRange.parse(address.fragment());
        if (lines.isEmpty() && Languages.isMarkdown(place.name())) {
            Page page = readme(address.page(), place, text);
            return Sections.pick(page, address).orElse(page);
        }
        SourceBlock block = SourceBlock.of(text, place.name(), lines.orElse(LineRange.ALL), "");
        return Page.builder(lines.isPresent() ? address.url() : address.page(), block.markdown())
                .title(place.title())
                .anchors(block.anchors())
                .build();
    }

    /** Returns a file as shown at a URL that has no line anchors. */
    static Page readme(URI url, Place place, String text) {
        Page page = Languages.isMarkdown(place.name())
                ? MarkdownPages.of(url, text, place::resolve)
                : Page.builder(url, Document.fenced(text, Languages.of(place.name())))
                        .build();
        return page.title().isEmpty() ? page.toBuilder().title(place.title()).build() : page;
    }
}
