package dev.webctx.lucene;

import dev.webctx.api.WebContextException;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.util.Map;

/** One site's share of the folder's writer. Each change is one call to Lucene, so no commit holds a part of it. */
final class LuceneSiteWriter implements SiteWriter {
    private final String site;
    private final FolderWriter folder;
    private final Runnable unlock;
    private boolean closed;

    LuceneSiteWriter(String site, FolderWriter folder, Runnable unlock) {
        this.site = site;
        this.folder = folder;
        this.unlock = unlock;
    }

    @Override
    public void putSiteState(String state) {
        apply((writer, analyzer) -> {
            // Each commit replaces this document, so it gets a segment of its own. A merge can copy the compressed
            // pages of a segment that has no deleted document, and must compress the others again.
            writer.flush();
            writer.updateDocument(Documents.siteStateKey(site), Documents.siteState(site, state));
        });
    }

    @Override
    public void put(IndexDocument document, String state) {
        apply((writer, analyzer) -> writer.updateDocuments(
                Documents.ofPage(site, document.url()), Documents.page(site, document, state, analyzer)));
    }

    @Override
    public void putPageState(URI url, String state) {
        apply((writer, analyzer) ->
                writer.updateDocument(Documents.pageStateKey(site, url), Documents.pageState(site, url, state)));
    }

    @Override
    public void remove(URI url) {
        apply((writer, analyzer) -> writer.deleteDocuments(Documents.ofPage(site, url)));
    }

    @Override
    public void removeSite() {
        apply((writer, analyzer) -> {
            writer.deleteDocuments(Documents.ofSite(site));
            // Until a merge, deleted pages stay readable in the files and count in the statistics of terms.
            writer.forceMergeDeletes();
        });
    }

    @Override
    public Map<URI, WebContextException> commit() {
        apply((writer, analyzer) -> writer.commit());
        return Map.of();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            unlock.run();
        }
    }

    private void apply(FolderWriter.Change change) {
        if (closed) {
            throw new IllegalStateException("The writer is closed");
        }
        folder.apply(change);
    }
}
