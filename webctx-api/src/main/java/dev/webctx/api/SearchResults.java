package dev.webctx.api;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One ranked list from all providers that answered, and the failures of the others. Immutable and thread-safe. */
public final class SearchResults implements Iterable<SearchResult> {
    private final List<SearchResult> results;
    private final Map<String, WebContextException> failures;

    private SearchResults(List<SearchResult> results, Map<String, WebContextException> failures) {
        this.results = List.copyOf(results);
        this.failures = Collections.unmodifiableMap(new LinkedHashMap<>(failures));
    }

    /** Returns results. A provider gives hits instead, which webctx fuses into results. */
    public static SearchResults of(List<SearchResult> results, Map<String, WebContextException> failures) {
        return new SearchResults(results, failures);
    }

    /** Returns the results, best first. It is empty if nothing was found. */
    public List<SearchResult> results() {
        return results;
    }

    /** Returns why each provider that failed or missed the deadline gave no answer, by its name. */
    public Map<String, WebContextException> failures() {
        return failures;
    }

    @Override
    public Iterator<SearchResult> iterator() {
        return results.iterator();
    }

    @Override
    public String toString() {
        return "SearchResults[" + results.size() + " results, failed: " + failures.keySet() + "]";
    }
}
