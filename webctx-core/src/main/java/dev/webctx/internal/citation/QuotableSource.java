package dev.webctx.internal.citation;

import dev.webctx.api.Page;
import dev.webctx.tools.Source;
import java.net.URI;
import java.time.Instant;
import java.util.List;

/**
 * A source with what can be quoted of it.
 *
 * @param excerpts each with the time of its own retrieval, the latest first. They are not parsed, since a tree would
 *     outweigh its text, and a source may be held for long
 */
public record QuotableSource(
        String id, URI url, String title, String markdown, Instant retrievedAt, boolean truncated, List<Page> excerpts)
        implements Source {
    /** Returns this source as it was when one of its excerpts came. */
    QuotableSource asOf(Page excerpt) {
        return new QuotableSource(id, url, title, markdown, excerpt.retrievedAt(), truncated, excerpts);
    }

    @Override
    public String toString() {
        return "Source[" + id + ", " + url + "]";
    }
}
