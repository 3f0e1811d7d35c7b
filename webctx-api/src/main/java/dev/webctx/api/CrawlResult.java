package dev.webctx.api;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one URL of a {@link Crawl} gave: a page or a failure. Immutable and thread-safe. */
public final class CrawlResult {
    private final URI url;
    private final @Nullable Page page;
    private final @Nullable WebContextException failure;

    private CrawlResult(URI url, @Nullable Page page, @Nullable WebContextException failure) {
        this.url = requireNonNull(url, "url");
        this.page = page;
        this.failure = failure;
    }

    /** Returns the result for a page that was read. */
    public static CrawlResult of(URI url, Page page) {
        return new CrawlResult(url, requireNonNull(page, "page"), null);
    }

    /** Returns the result for a URL that gave no page. */
    public static CrawlResult of(URI url, WebContextException failure) {
        return new CrawlResult(url, null, requireNonNull(failure, "failure"));
    }

    /** Returns the page's own URL, after redirects and without a session id, or the URL that failed. */
    public URI url() {
        return url;
    }

    /** Returns the page, unless there is a failure. */
    public Optional<Page> page() {
        return Optional.ofNullable(page);
    }

    /** Returns why there is no page. */
    public Optional<WebContextException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public String toString() {
        return "CrawlResult[" + url + ", "
                + (failure == null ? "ok" : failure.reason().code()) + "]";
    }
}
