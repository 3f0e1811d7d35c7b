package dev.webctx.opensearch;

import dev.webctx.api.WebContextException;
import dev.webctx.ranking.PageAnalyzer;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Writes one site in batches.
 *
 * <p>A batch is four requests, and each is sent only when the one before has succeeded. So wherever a batch stops, a page
 * never has the state of another version, and the site's state is not ahead of its pages. A page that the server will
 * never accept does not stop the batch; the next commit returns it.
 */
final class OpenSearchSiteWriter implements SiteWriter {
    // Hosted clusters take as little as 10 MB a request, and a character is up to three bytes.
    private static final int BATCH_LENGTH = 2_000_000;

    private final BulkRequest outdatedStates;
    private final BulkRequest pages;
    private final BulkRequest laterStates;
    private final BulkRequest siteState;
    private final List<BulkRequest> batch;
    private final Map<URI, WebContextException> rejectedPages = new LinkedHashMap<>();

    private final IndexClient client;
    private final String site;
    private final SiteLock lock;
    private final Supplier<List<URI>> storedUrls;
    private final PageAnalyzer analyzer = new PageAnalyzer();
    private final Set<Integer> mappedDimensions = new HashSet<>();

    OpenSearchSiteWriter(IndexClient client, String site, SiteLock lock, Supplier<List<URI>> storedUrls) {
        this.client = client;
        this.site = site;
        this.lock = lock;
        this.storedUrls = storedUrls;
        this.outdatedStates = new BulkRequest(client);
        this.pages = new BulkRequest(client);
        this.laterStates = new BulkRequest(client);
        this.siteState = new BulkRequest(client);
        this.batch = List.of(outdatedStates, pages, laterStates, siteState);
    }

    @Override
    public void putSiteState(String state) {
        siteState.index(Documents.siteId(site), Documents.site(site, state), site);
    }

    @Override
    public void put(IndexDocument document, String state) {
        for (float[] vector : document.vectors().values()) {
            if (!mappedDimensions.contains(vector.length)) {
                IndexSchema.addVectors(client, vector.length);
                mappedDimensions.add(vector.length);
            }
        }
        URI url = document.url();
        dropLaterState(url);
        pages.index(
                Documents.pageId(site, url),
                Documents.page(Documents.key(site), document, state, analyzer),
                url.toString(),
                reply -> reject(url, reply));
        sendIfFull();
    }

    @Override
    public void putPageState(URI url, String state) {
        laterStates.index(Documents.laterStateId(site, url), Documents.laterState(state), url.toString());
        sendIfFull();
    }

    @Override
    public void remove(URI url) {
        dropLaterState(url);
        pages.delete(Documents.pageId(site, url), url.toString());
        sendIfFull();
    }

    /** The site goes last, so that a removal that failed can be repeated. */
    @Override
    public void removeSite() {
        send();
        client.refresh();
        storedUrls.get().forEach(this::remove);
        siteState.delete(Documents.siteId(site), site);
    }

    @Override
    public Map<URI, WebContextException> commit() {
        send();
        client.refresh();
        Map<URI, WebContextException> rejected = new LinkedHashMap<>(rejectedPages);
        rejectedPages.clear();
        return rejected;
    }

    @Override
    public void close() {
        lock.close();
    }

    private void reject(URI url, Reply reply) {
        laterStates.cancel(Documents.laterStateId(site, url));
        rejectedPages.put(url, client.failure("rejected this page", reply));
    }

    private void dropLaterState(URI url) {
        String id = Documents.laterStateId(site, url);
        laterStates.cancel(id);
        outdatedStates.delete(id, url.toString());
    }

    private void sendIfFull() {
        if (batch.stream().mapToLong(BulkRequest::length).sum() >= BATCH_LENGTH) {
            send();
        }
    }

    private void send() {
        lock.renew();
        batch.forEach(BulkRequest::send);
    }
}
