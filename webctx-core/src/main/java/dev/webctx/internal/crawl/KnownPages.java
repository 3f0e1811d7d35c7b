package dev.webctx.internal.crawl;

import java.net.URI;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pages that a store holds of the site being crawled. Must be thread-safe. */
public interface KnownPages {
    /** For a crawl that starts from nothing. */
    KnownPages NONE = new KnownPages() {
        @Override
        public Collection<URI> urls() {
            return List.of();
        }

        @Override
        public @Nullable KnownPage find(URI url) {
            return null;
        }
    };

    /** Returns the URLs of the pages. It is called once, when the crawl starts. */
    Collection<URI> urls();

    /** Returns what is stored about one of the {@link #urls()}. */
    @Nullable
    KnownPage find(URI url);
}
