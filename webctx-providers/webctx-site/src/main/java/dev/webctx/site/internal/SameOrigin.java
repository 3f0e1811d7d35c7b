package dev.webctx.site.internal;

import dev.webctx.kit.response.PageStatus;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.function.Function;
import java.util.function.Predicate;

/** Keeps requests on one origin, wherever the site's redirects point. */
public final class SameOrigin {
    private SameOrigin() {}

    /** Fetches a list of pages, which the call can do without, and fails unless the site gives it. */
    public static Response fetchList(URI url, Function<URI, Request> request, Call call) {
        Response response = fetchFile(url, file -> request.apply(file).timeout(TimeShares.forOneFile(call)), call);
        if (!response.isSuccess()) {
            throw PageStatus.failure(response.status());
        }
        return response;
    }

    /**
     * Fetches a site's file, following only redirects that stay on its origin. A redirect to the site's other scheme or
     * to its {@code www.} twin, as servers behind a proxy send, is tried once on the URL's own origin.
     */
    public static Response fetchFile(URI url, Function<URI, Request> request, Call call) {
        Predicate<URI> stays = target -> Urls.origin(target).equals(Urls.origin(url));
        Response response = call.fetch(request.apply(url).siteFile().followOnly(stays));
        String location = response.header("Location").orElse(null);
        if (location == null || response.status() / 100 != 3) {
            return response;
        }
        URI target = Urls.resolve(response.url(), location).orElse(null);
        if (target == null || !SiteArea.under(url).isSameSite(target)) {
            return response;
        }
        URI moved = PageUrls.moveTo(url, target);
        return moved.equals(response.url())
                ? response
                : call.fetch(request.apply(moved).siteFile().followOnly(stays));
    }
}
