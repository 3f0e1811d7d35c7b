package dev.webctx.internal.index;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.guard.AddressGuard;
import dev.webctx.internal.index.state.PageSource;
import dev.webctx.internal.index.state.SiteState;
import java.net.URI;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives a site's pages only to a context that could have fetched them itself. Thread-safe. */
public final class SiteAccess {
    private final AddressGuard guard;
    private final Predicate<URI> hasHeaders;

    /** Takes the context's guard, and the test of whether the context sends headers to a URL's origin. */
    public SiteAccess(AddressGuard guard, Predicate<URI> hasHeaders) {
        this.guard = guard;
        this.hasHeaders = hasHeaders;
    }

    /** Returns how this context reaches a page that it has just fetched. It may look the host up. */
    PageSource sourceOf(URI page) {
        return PageSource.of(page, guard.reachesAsPrivate(page), hasHeaders.test(page));
    }

    /** Returns why this context may not see the site, or null if it may. */
    @Nullable
    WebContextException refusal(SiteState site) {
        for (PageSource source : site.sources()) {
            if (source.isPrivate() && !guard.allowsPrivate(source.folder())) {
                return new WebContextException(
                        Reason.REFUSED,
                        "The indexed site came from a private address; to use it, allow that address"
                                + " (--allow-private, or allowPrivateAddresses in Java)");
            }
            if (source.withHeaders() && !hasHeaders.test(source.folder())) {
                return new WebContextException(
                        Reason.REFUSED,
                        "The indexed site was fetched with headers; to use it, give the context headers for its origin");
            }
        }
        return null;
    }
}
