package dev.webctx.internal.index;

import dev.webctx.api.Page;
import dev.webctx.internal.index.state.PageContent;
import dev.webctx.internal.index.state.PageState;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.IndexStore;
import java.net.URI;
import java.time.Instant;
import java.util.Optional;

/** One site's copy of a page, of which only the state has been read. */
record StoredCopy(IndexStore store, SiteState site, URI url, PageState state) {
    Optional<IndexDocument> document() {
        return store.document(site.key(), url);
    }

    /** Returns the page, which is missing only if a writer has removed or replaced it since. */
    Optional<Page> page() {
        return document()
                .filter(stored -> PageContent.digest(stored.content()).equals(state.digest()))
                .map(this::pageOf);
    }

    /** Returns the page even if it has been replaced since, which only one that anyone may see allows. */
    Optional<Page> latestPage() {
        return document().map(this::pageOf);
    }

    Instant retrievedAt() {
        return state.retrieval().at();
    }

    /** Returns a note if it is only a part of the page. */
    Optional<String> noteIfCut() {
        // A page that was cut is stored without validators, so the content of the others need not be loaded.
        if (!state.crawled().etag().isEmpty() || !state.crawled().lastModified().isEmpty()) {
            return Optional.empty();
        }
        return page().filter(Page::truncated)
                .map(cut -> "The index holds only a part of " + url
                        + cut.truncationReason().map(": "::concat).orElse(""));
    }

    private Page pageOf(IndexDocument stored) {
        return PageContent.read(stored.content(), retrievedAt());
    }
}
