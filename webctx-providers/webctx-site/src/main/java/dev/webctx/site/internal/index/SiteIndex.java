package dev.webctx.site.internal.index;

import java.net.URI;
import java.util.List;
import org.apache.lucene.index.IndexReader;

/** Pages in a Lucene index on the heap. Immutable. It is never closed, so a search can outlast its place in a cache. */
public final class SiteIndex {
    /** The page's URL, in each document of its block. */
    static final String URL_FIELD = "page_url";

    static final String KIND_FIELD = "page_kind";
    static final String CHUNKS_FIELD = "page_chunks";

    private final IndexReader reader;
    private final List<URI> urls;
    private final long bytes;

    SiteIndex(IndexReader reader, List<URI> urls, long bytes) {
        this.reader = reader;
        this.urls = List.copyOf(urls);
        this.bytes = bytes;
    }

    /** Returns the URLs of the pages. */
    public List<URI> urls() {
        return urls;
    }

    /** Returns about how much memory the index takes. */
    public long bytes() {
        return bytes;
    }

    IndexReader reader() {
        return reader;
    }
}
