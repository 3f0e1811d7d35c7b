package dev.webctx.internal.guard;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.url.Urls;
import java.net.URI;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The URLs that one call may touch: a context's scope, narrowed by a task's.
 *
 * @param test takes URLs from {@link Urls}
 * @param sites the origins that it names, where a search should look; none if it is the whole web
 * @param description for a message or a prompt
 */
public record UrlScope(Predicate<URI> test, List<URI> sites, String description) {
    public boolean allows(URI url) {
        return test.test(url);
    }

    public void require(URI url) {
        if (!allows(url)) {
            String what = Urls.hasUserInfo(url) ? "A URL with user info" : Urls.origin(url);
            throw new WebContextException(Reason.REFUSED, what + " is outside the scope; use only " + description);
        }
    }

    /** Returns what both allow. */
    public UrlScope and(UrlScope other) {
        if (sites.isEmpty() || other.sites.isEmpty()) {
            UrlScope narrower = sites.isEmpty() ? other : this;
            return new UrlScope(test.and(other.test), narrower.sites, narrower.description);
        }
        Predicate<URI> both = test.and(other.test);
        List<URI> common = Stream.concat(sites.stream(), other.sites.stream())
                .filter(both)
                .distinct()
                .toList();
        return new UrlScope(
                both, common.isEmpty() ? other.sites : common, other.description + ", within " + description);
    }
}
