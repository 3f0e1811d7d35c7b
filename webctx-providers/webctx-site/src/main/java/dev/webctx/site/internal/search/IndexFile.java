package dev.webctx.site.internal.search;

import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.markdown.MarkdownLinkList;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.ranking.MemoryIndex;
import dev.webctx.spi.Call;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind of file that a site may publish under a folder, and that describes the pages there. */
record IndexFile(Kind kind, URI folder) {
    enum Kind {
        SPHINX,
        MKDOCS,
        JAVADOC,
        INVENTORY,
        LLMS_TXT
    }

    /**
     * What a file gave.
     *
     * @param index null if the site has no such file, or if it has a fault
     * @param truncated whether a part was left out for lack of memory
     */
    record Loaded(
            URI root,
            @Nullable MemoryIndex index,
            boolean truncated,
            @Nullable WebContextException fault) implements ExpiringCache.Value {
        @Override
        public long bytes() {
            return index == null ? 0 : index.bytes();
        }
    }

    /** A file that is too large or damaged will be so for the next caller too, so that is its result and no failure. */
    Loaded load(long maxBytes, Call call) {
        IndexBuilder builder = new IndexBuilder(maxBytes);
        try {
            addTo(new Manual(folder, builder, call));
        } catch (WebContextException failure) {
            if (failure.reason() != Reason.TOO_LARGE && failure.reason() != Reason.UNSUPPORTED) {
                throw failure;
            }
            return new Loaded(folder, null, false, failure);
        }
        return new Loaded(folder, builder.isEmpty() ? null : builder.build(), builder.isTruncated(), null);
    }

    private void addTo(Manual manual) {
        switch (kind) {
            case SPHINX -> SphinxIndex.read(manual);
            case MKDOCS -> MkDocsIndex.read(manual);
            case JAVADOC -> JavadocIndex.read(manual);
            case INVENTORY -> manual.inventory().ifPresent(inventory -> inventory.addTo(manual));
            case LLMS_TXT -> addLlmsTxt(manual);
        }
    }

    private void addLlmsTxt(Manual manual) {
        SiteArea site = SiteArea.under(folder);
        List<SiteLink> links = manual.file("llms.txt", MarkdownLinkList.MAX_BYTES)
                .map(file -> MarkdownLinkList.of(file.url(), file.text(), manual.call::checkDeadline))
                .orElse(List.of());
        for (SiteLink link : links) {
            URI url = link.url();
            if (site.isSameSite(url) && PageUrls.mayBePage(url) && !PageUrls.namesABinary(url)) {
                manual.index.page(
                        PageUrls.moveTo(folder, url),
                        link.title().orElse(""),
                        link.description().orElse(""));
            }
        }
    }
}
