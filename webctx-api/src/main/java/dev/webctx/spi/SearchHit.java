package dev.webctx.spi;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** One result as a provider gives it. webctx checks the URL, decodes entities and folds white space. Immutable. */
public final class SearchHit {
    private final String url;
    private final String title;
    private final String snippet;

    private SearchHit(String url, String title, String snippet) {
        this.url = url;
        this.title = title;
        this.snippet = snippet;
    }

    /** Returns a hit. A null title or snippet is a missing one. A hit without an http or https URL is dropped later. */
    public static SearchHit of(String url, @Nullable String title, @Nullable String snippet) {
        return new SearchHit(
                requireNonNull(url, "url"), requireNonNullElse(title, ""), requireNonNullElse(snippet, ""));
    }

    /** Returns the URL as the service wrote it. */
    public String url() {
        return url;
    }

    /** Returns the title, or the empty string. */
    public String title() {
        return title;
    }

    /** Returns the snippet, or the empty string. */
    public String snippet() {
        return snippet;
    }

    @Override
    public String toString() {
        return "SearchHit[" + url + "]";
    }
}
