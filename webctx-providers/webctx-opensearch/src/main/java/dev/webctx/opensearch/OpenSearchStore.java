package dev.webctx.opensearch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.IndexHit;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.ranking.PageRanker;
import dev.webctx.spi.index.Correction;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.IndexFilter;
import dev.webctx.spi.index.IndexStore;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * The store in one index of a cluster. It remembers nothing of the index, so any number of processes can use it at once.
 * Every call checks the index's versions, but for the reads of one page, which always follow another call.
 */
final class OpenSearchStore implements IndexStore {
    private static final int HITS_PER_REQUEST = 1_000;

    private final IndexClient client;

    OpenSearchStore(IndexClient client) {
        this.client = client;
    }

    @Override
    public Map<String, String> sites() {
        Map<String, String> sites = new TreeMap<>();
        forEachHit(
                Queries.term(Documents.KIND, Documents.SITE_KIND),
                true,
                (name, source) -> sites.put(name, stateOf(source)));
        return sites;
    }

    @Override
    public List<URI> urls(String site) {
        List<URI> urls = new ArrayList<>();
        forEachHit(
                Queries.term(Documents.SITE, Documents.key(site)), false, (url, source) -> urls.add(URI.create(url)));
        return urls;
    }

    @Override
    public Optional<String> pageState(String site, URI url) {
        return client.get(Documents.laterStateId(site, url), Documents.STATE)
                .or(() -> client.get(Documents.pageId(site, url), Documents.STATE))
                .map(OpenSearchStore::stateOf);
    }

    @Override
    public Optional<IndexDocument> document(String site, URI url) {
        return client.get(Documents.pageId(site, url), Documents.DOCUMENT_FIELDS)
                .map(Documents::document);
    }

    @Override
    public List<IndexHit> search(String query, IndexFilter filter, int maxPages) {
        return search(query, List.of(), filter, maxPages);
    }

    @Override
    public List<IndexHit> search(String query, List<String> alternatives, IndexFilter filter, int maxPages) {
        return upgradeIfPresent()
                ? PageRanker.rank(new IndexSearch(client, filter), query, alternatives, maxPages)
                : List.of();
    }

    @Override
    public List<Correction> correct(String query, IndexFilter filter) {
        return upgradeIfPresent() ? PageRanker.correct(new IndexSearch(client, filter), query) : List.of();
    }

    @Override
    public List<IndexHit> nearest(float[] vector, IndexFilter filter, int maxChunks) {
        IndexSchema.Mappings mappings = IndexSchema.check(client);
        return mappings != null && mappings.hasVectors(vector.length)
                ? new IndexSearch(client, filter).byVector(vector, maxChunks)
                : List.of();
    }

    @Override
    public SiteWriter lock(String site) {
        if (!upgradeIfPresent()) {
            IndexSchema.create(client);
        }
        SiteLock lock = new SiteLock(client, site);
        try {
            // A writer that was killed may have stored pages that no search sees yet.
            client.refresh();
        } catch (WebContextException failure) {
            lock.close();
            throw failure;
        }
        return new OpenSearchSiteWriter(client, site, lock, () -> urls(site));
    }

    @Override
    public void close() {
        client.close();
    }

    /** Brings the index up to the current analysis if this user may write, and returns whether it exists. */
    private boolean upgradeIfPresent() {
        IndexSchema.Mappings mappings = IndexSchema.check(client);
        if (mappings != null && mappings.hasOlderAnalysis()) {
            try {
                Reanalysis.run(client);
            } catch (WebContextException failure) {
                // A user who may only search goes on with the older terms, which a query still has.
                if (failure.reason() != Reason.BLOCKED) {
                    throw failure;
                }
            }
        }
        return mappings != null;
    }

    private static String stateOf(JsonNode source) {
        return source.path(Documents.STATE).asText();
    }

    /** Gives the URL, and perhaps the source, of every hit of a query, however many there are. */
    private void forEachHit(ObjectNode query, boolean withSource, BiConsumer<String, JsonNode> action) {
        if (IndexSchema.check(client) == null) {
            return;
        }
        ObjectNode request = Queries.request(query, HITS_PER_REQUEST).put("_source", withSource);
        request.putArray("sort").add(Documents.URL);
        JsonNode hits;
        do {
            hits = client.search(request).at("/hits/hits");
            for (JsonNode hit : hits) {
                action.accept(hit.at("/sort/0").asText(), hit.path("_source"));
                request.set("search_after", hit.path("sort"));
            }
        } while (hits.size() == HITS_PER_REQUEST);
    }
}
