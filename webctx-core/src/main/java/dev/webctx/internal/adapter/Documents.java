package dev.webctx.internal.adapter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.webctx.WebContext;
import dev.webctx.api.Anchor;
import dev.webctx.api.Chunk;
import dev.webctx.api.Crawl;
import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexHits;
import dev.webctx.index.WebIndex;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Pages and passages as the documents of a framework: how they are crawled, split and retrieved. Their metadata has the
 * same keys in every framework, and strings as values, which all stores take.
 */
public final class Documents {
    /** The options of a retriever that was given none: the five best passages. */
    public static final SearchOptions DEFAULT_SEARCH =
            SearchOptions.builder().limit(5).build();

    private static final System.Logger LOG = System.getLogger(Documents.class.getName());
    private static final int MAX_QUERY_LENGTH = 2_000;
    private static final String URL = "url";
    private static final String TITLE = "title";
    private static final String NO_URL = "urn:document:";

    private Documents() {}

    /**
     * Starts a crawl. Closing the stream ends it.
     *
     * @param onFailure is told of each page that failed and, at the end, of the site's URL if the crawl was cut short
     */
    public static Stream<Page> crawl(
            WebContext web, String url, CrawlOptions options, BiConsumer<String, WebContextException> onFailure) {
        Crawl crawl = web.crawl(url, options);
        Stream<Page> pages = crawl.stream().mapMulti((result, next) -> {
            result.failure().ifPresent(failure -> onFailure.accept(result.url().toString(), failure));
            result.page().ifPresent(next);
        });
        // It adds no page, and runs only once the crawl has ended.
        Stream<Page> end = Stream.of(crawl)
                .mapMulti((ended, next) -> ended.truncationReason()
                        .ifPresent(reason -> onFailure.accept(url, new WebContextException(Reason.FAILED, reason))));
        return Stream.concat(pages, end);
    }

    /**
     * Returns a document as a page to split. A chunk's id depends on the URL, so a document that is not from the web is
     * told apart by a name.
     */
    public static Page pageOf(String markdown, Map<String, Object> metadata, String name, List<Anchor> anchors) {
        String url = Objects.toString(metadata.get(URL), "");
        URI location = Urls.parse(url).orElseGet(() -> URI.create(NO_URL + URLEncoder.encode(url + name, UTF_8)));
        return Page.builder(location, markdown)
                .title(Objects.toString(metadata.get(TITLE), ""))
                .anchors(anchors)
                .build();
    }

    /**
     * Returns the search of a retriever. Its query is a user's whole message, of which a long one's beginning counts. A
     * retriever can return only passages, so notes that have none to go with are logged.
     */
    public static Function<String, IndexHits> retriever(WebIndex index, SearchOptions options) {
        requireNonNull(options, "options");
        return message -> {
            IndexHits hits = index.search(Texts.abbreviate(message, MAX_QUERY_LENGTH), options);
            if (hits.isEmpty() && !hits.notes().isEmpty()) {
                String notes = String.join(". ", hits.notes());
                LOG.log(System.Logger.Level.WARNING, "A retriever found no passage. {0}", notes);
            }
            return hits;
        };
    }

    /** Returns a new map with what is known of a page. */
    public static Map<String, Object> metadataOf(Page page) {
        Map<String, Object> metadata = new LinkedHashMap<>();
        metadata.put(URL, page.finalUrl().toString());
        metadata.put("retrieved_at", page.retrievedAt().toString());
        metadata.put("reader", page.reader());
        metadata.put("truncated", Boolean.toString(page.truncated()));
        if (!page.title().isEmpty()) {
            metadata.put(TITLE, page.title());
        }
        page.description().ifPresent(description -> metadata.put("description", description));
        page.language().ifPresent(language -> metadata.put("language", language));
        page.published().ifPresent(date -> metadata.put("published", date.toString()));
        return metadata;
    }

    /** Returns a new map with what a chunk adds to the metadata of its page. */
    public static Map<String, Object> metadataOf(Chunk chunk) {
        Map<String, Object> metadata = new LinkedHashMap<>();
        metadata.put("chunk_id", chunk.id());
        if (chunk.url().isAbsolute() && !chunk.url().toString().startsWith(NO_URL)) {
            metadata.put(URL, chunk.url().toString());
        }
        metadata.put(TITLE, chunk.title());
        metadata.put("headings", String.join(" > ", chunk.headings()));
        metadata.values().removeIf(""::equals);
        return metadata;
    }

    /** Returns a new map with what is known of a retrieved chunk, and the notes of its search. */
    public static Map<String, Object> metadataOf(Chunk chunk, List<String> notes) {
        Map<String, Object> metadata = metadataOf(chunk);
        if (!notes.isEmpty()) {
            metadata.put("notes", String.join("\n", notes));
        }
        return metadata;
    }
}
