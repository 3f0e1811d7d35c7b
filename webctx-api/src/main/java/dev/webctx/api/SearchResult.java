package dev.webctx.api;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** One page of a fused search. Immutable and thread-safe. Its text is untrusted. */
public final class SearchResult {
    private final URI url;
    private final String title;
    private final String snippet;
    private final double score;
    private final Map<String, Integer> positions;

    private SearchResult(URI url, String title, String snippet, double score, Map<String, Integer> positions) {
        this.url = requireNonNull(url, "url");
        this.title = requireNonNull(title, "title");
        this.snippet = requireNonNull(snippet, "snippet");
        this.score = score;
        this.positions = Collections.unmodifiableMap(new LinkedHashMap<>(positions));
    }

    /** Returns a result. A provider gives hits instead, which webctx fuses into results. */
    public static SearchResult of(URI url, String title, String snippet, double score, Map<String, Integer> positions) {
        return new SearchResult(url, title, snippet, score, positions);
    }

    /** Returns the URL as the provider that placed it best wrote it. */
    public URI url() {
        return url;
    }

    /** Returns the title as one line of plain text, or the empty string. */
    public String title() {
        return title;
    }

    /** Returns the snippet as one line of plain text, or the empty string. */
    public String snippet() {
        return snippet;
    }

    /** Returns the points for its positions and for the providers' agreement. */
    public double score() {
        return score;
    }

    /** Returns its position, from 1, with each provider that found it, in the providers' order. */
    public Map<String, Integer> positions() {
        return positions;
    }

    @Override
    public String toString() {
        return url + " (" + score + " points from " + positions + ")";
    }
}
