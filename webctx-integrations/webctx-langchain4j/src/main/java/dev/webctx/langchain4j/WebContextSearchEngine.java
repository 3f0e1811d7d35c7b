package dev.webctx.langchain4j;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.web.search.WebSearchEngine;
import dev.langchain4j.web.search.WebSearchInformationResult;
import dev.langchain4j.web.search.WebSearchOrganicResult;
import dev.langchain4j.web.search.WebSearchRequest;
import dev.langchain4j.web.search.WebSearchResults;
import dev.webctx.WebContext;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResult;
import dev.webctx.api.SearchResults;
import dev.webctx.api.WebContextException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * {@link WebContext#search} as a {@link WebSearchEngine}, for {@code WebSearchContentRetriever} and the like.
 *
 * <p>A request's {@code maxResults}, {@code language} and {@code geoLocation} replace those of the options. Its {@code
 * startPage}, or its {@code startIndex} counted from 1, picks from the fused list. {@code safeSearch} and {@code
 * additionalParams} have no effect. Immutable and thread-safe.
 */
public final class WebContextSearchEngine implements WebSearchEngine {
    private final WebContext web;
    private final SearchOptions options;

    private WebContextSearchEngine(WebContext web, SearchOptions options) {
        this.web = requireNonNull(web, "web");
        this.options = requireNonNull(options, "options");
    }

    /** Returns an engine with the {@linkplain SearchOptions#defaults() default options}. */
    public static WebContextSearchEngine create(WebContext web) {
        return create(web, SearchOptions.defaults());
    }

    /** Returns an engine whose searches start from these options. The context stays the caller's to close. */
    public static WebContextSearchEngine create(WebContext web, SearchOptions options) {
        return new WebContextSearchEngine(web, options);
    }

    /**
     * Searches. Each result's metadata has its {@code score} and {@code providers}; the search's has {@code failures},
     * with the message of each provider that gave no answer, and the list of its {@linkplain SearchResults#notes() notes}.
     *
     * @throws WebContextException if no provider answered
     * @throws IllegalArgumentException if a number is not positive, or the language or country is not a code
     */
    @Override
    public WebSearchResults search(WebSearchRequest request) {
        int size = positive(request.maxResults(), options.limit(), "maxResults");
        int page = positive(request.startPage(), 1, "startPage");
        long skipped = request.startIndex() == null
                ? (page - 1L) * size
                : positive(request.startIndex(), 1, "startIndex") - 1L;
        SearchOptions.Builder asked = options.toBuilder();
        // A limit that nobody asked for would make providers that bill by the result charge more.
        if (request.maxResults() != null || skipped > 0) {
            asked.limit((int) Math.min(skipped + size, Integer.MAX_VALUE));
        }
        nonBlank(request.language()).ifPresent(asked::language);
        nonBlank(request.geoLocation()).ifPresent(asked::country);

        SearchResults found = web.search(request.searchTerms(), asked.build());
        Map<String, String> failures = new LinkedHashMap<>();
        found.failures().forEach((provider, failure) -> failures.put(provider, failure.getMessage()));
        return WebSearchResults.from(
                Map.of("failures", failures, "notes", found.notes()),
                WebSearchInformationResult.from((long) found.results().size(), page, Map.of()),
                found.results().stream()
                        .skip(skipped)
                        .map(WebContextSearchEngine::organic)
                        .toList());
    }

    @Override
    public CompletableFuture<WebSearchResults> searchAsync(WebSearchRequest request) {
        return AsyncCalls.supply(() -> search(request));
    }

    private static WebSearchOrganicResult organic(SearchResult result) {
        return WebSearchOrganicResult.from(
                // LangChain4j throws on a blank title.
                nonBlank(result.title()).orElseGet(result.url()::toString),
                result.url(),
                result.snippet(),
                null,
                Map.of(
                        "score", Double.toString(result.score()),
                        "providers", String.join(",", result.positions().keySet())));
    }

    private static Optional<String> nonBlank(@Nullable String text) {
        return Optional.ofNullable(text).filter(value -> !value.isBlank());
    }

    private static int positive(@Nullable Integer value, int otherwise, String name) {
        if (value != null && value < 1) {
            throw new IllegalArgumentException(name + " must be positive, but is " + value);
        }
        return requireNonNullElse(value, otherwise);
    }
}
