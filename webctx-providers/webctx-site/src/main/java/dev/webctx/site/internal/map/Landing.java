package dev.webctx.site.internal.map;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.response.PageStatus;
import dev.webctx.common.url.Urls;
import dev.webctx.site.internal.Patience;
import dev.webctx.site.internal.robots.RobotsTxt;
import dev.webctx.spi.Call;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a URL leads once redirects and signpost pages have been followed. A failure there is kept, not thrown: a site
 * without a first page may still publish a sitemap.
 */
record Landing(
        URI url,
        RobotsTxt robots,
        @Nullable HtmlPage page,
        @Nullable WebContextException failure) {
    /** Follows the URL as far as the rules of each origin on the way allow. */
    static Landing from(URI start, Function<URI, RobotsTxt> robotsOf, Call call) {
        Map<String, RobotsTxt> known = new ConcurrentHashMap<>();
        Function<URI, RobotsTxt> rules = url -> known.computeIfAbsent(Urls.origin(url), origin -> robotsOf.apply(url));
        Landing reached = new Landing(start, rules.apply(start), null, null);
        try {
            URI next = start;
            for (int hops = 0; hops <= call.limits().redirects(); hops++) {
                reached = visit(next, rules, call);
                Optional<URI> forward = Optional.ofNullable(reached.page).flatMap(HtmlPage::forward);
                if (forward.isEmpty()) {
                    return reached;
                }
                next = Urls.withoutUserInfo(forward.get());
            }
            throw new WebContextException(
                    Reason.FAILED, "The site's pages forward to each other in a loop; check the URL");
        } catch (WebContextException failure) {
            return new Landing(reached.url, reached.robots, null, failure);
        }
    }

    private static Landing visit(URI url, Function<URI, RobotsTxt> rules, Call call) {
        AtomicReference<URI> last = new AtomicReference<>(url);
        Predicate<URI> allowed = target -> {
            last.set(Urls.withoutUserInfo(Urls.withoutFragment(target)));
            return rules.apply(target).allows(target);
        };
        Response response = allowed.test(url)
                ? call.fetch(HtmlPage.request(url).followOnly(allowed).timeout(Patience.forOneFile(call)))
                : null;
        URI end = requireNonNull(last.get());
        RobotsTxt robots = rules.apply(end);
        if (response == null || !robots.allows(end)) {
            return new Landing(end, robots, null, forbidden(robots));
        }
        return PageStatus.failure(response)
                .map(failure -> new Landing(end, robots, null, failure))
                .orElseGet(() -> new Landing(end, robots, HtmlPage.of(response).orElse(null), null));
    }

    private static WebContextException forbidden(RobotsTxt robots) {
        return robots.isUnreachable()
                ? WebContextException.temporary(
                        Reason.FAILED,
                        "The site's robots.txt met a server error, which forbids a crawl; try again later")
                : new WebContextException(
                        Reason.REFUSED, "The site's robots.txt forbids a crawl here; read single pages instead");
    }
}
