package dev.webctx.site.internal;

import dev.webctx.common.url.SiteArea;
import dev.webctx.common.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.function.Function;
import java.util.function.Predicate;

/** Requests that stay on one origin, wherever the site's redirects point. */
public final class OwnOrigin {
    private OwnOrigin() {}

    /**
     * Fetches a URL, following only redirects that stay on its origin and pass a test. A redirect to the site's other
     * scheme or to its {@code www.} twin, as servers behind a proxy send, is tried once on the URL's own origin.
     */
    public static Response fetch(URI url, Function<URI, Request> request, Predicate<URI> follows, Call call) {
        Predicate<URI> stays = target -> Urls.origin(target).equals(Urls.origin(url)) && follows.test(target);
        Response response = call.fetch(request.apply(url).followOnly(stays));
        return response.header("Location")
                .filter(location -> response.status() / 100 == 3)
                .flatMap(location -> Urls.resolve(response.url(), location))
                .filter(SiteArea.under(url)::isSameSite)
                .map(target -> move(target, url))
                .filter(target -> stays.test(target) && !target.equals(response.url()))
                .map(target -> call.fetch(request.apply(target).followOnly(stays)))
                .orElse(response);
    }

    /** Returns a URL's path and query on the origin of another. */
    public static URI move(URI url, URI destination) {
        String query = url.getRawQuery() == null ? "" : "?" + url.getRawQuery();
        return URI.create(Urls.origin(destination) + url.getRawPath() + query);
    }
}
