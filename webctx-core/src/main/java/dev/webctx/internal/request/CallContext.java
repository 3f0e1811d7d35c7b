package dev.webctx.internal.request;

import dev.webctx.internal.admission.AdmissionControl;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.settings.BrowserPolicy;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What all requests of one search, read or map share, whichever provider makes them. Thread-safe.
 *
 * @param visited the URLs that the outcome depends on
 * @param acceptedTypes the media types for which a fetched response is not refused at its headers
 * @param lease what the call's bodies count against, within {@link RequestPipeline#holdingBodies}
 * @param notes where to note what a crawl needs of the page, or null outside a crawl
 */
public record CallContext(
        Deadline deadline,
        UrlScope scope,
        Session session,
        Set<URI> visited,
        Predicate<String> acceptedTypes,
        AdmissionControl.@Nullable Lease lease,
        @Nullable Pace pace,
        @Nullable PageNotes notes) {

    CallContext(Deadline deadline, UrlScope scope, Identity identity) {
        this(deadline, scope, new Session(identity), ConcurrentHashMap.newKeySet(), type -> true, null, null, null);
    }

    public Identity identity() {
        return session.identity();
    }

    @Override
    public Set<URI> visited() {
        return Set.copyOf(visited);
    }

    /** Returns a part of this call with a deadline and visited URLs of its own, such as one page of a crawl. */
    public CallContext part(Deadline own) {
        return new CallContext(own, scope, session, ConcurrentHashMap.newKeySet(), acceptedTypes, lease, pace, notes);
    }

    public CallContext accepting(Predicate<String> mediaTypes) {
        return new CallContext(deadline, scope, session, visited, mediaTypes, lease, pace, notes);
    }

    /** Returns this call for requests that wait their turn. */
    public CallContext paced(Pace turns) {
        return new CallContext(deadline, scope, session, visited, acceptedTypes, lease, turns, notes);
    }

    /** Returns this call for converting a crawled page. */
    public CallContext noting(PageNotes taken) {
        return new CallContext(deadline, scope, session, visited, acceptedTypes, lease, pace, taken);
    }

    CallContext holding(AdmissionControl.Lease own) {
        return new CallContext(deadline, scope, session, visited, acceptedTypes, own, pace, notes);
    }

    /**
     * Returns this call for the requests of a page in the browser. Their bodies go on to the browser, so they hold no
     * memory here once they have come, and the conversion turn is given up for as long as the page loads. They carry
     * headers only to the page's own origin, so that no site's script can act for the caller at another.
     */
    public CallContext forRendering(URI page, BrowserPolicy browser) {
        if (lease != null) {
            lease.endConversion();
        }
        UrlScope withAssets = scope.withFilesFrom(browser::allowsAssetsFrom);
        return new CallContext(
                deadline, withAssets, session.confinedTo(page), visited, browser::fetches, null, null, null);
    }

    /** Requires the URL to be in scope, and notes it. */
    public void visit(URI url) {
        scope.require(url);
        visited.add(url);
    }

    /** Waits for a turn to convert a body. Only a call with a lease takes turns. */
    public void awaitConversionTurn(int bodyBytes) {
        if (lease != null) {
            lease.beginConversion(bodyBytes, deadline);
        }
    }
}
