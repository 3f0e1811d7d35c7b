package dev.webctx.internal.crawl;

import dev.webctx.api.SiteLink;
import dev.webctx.api.SiteMap;
import dev.webctx.api.SkipReason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.robots.RobotsTxt;
import dev.webctx.kit.url.LinkPolicy;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Crawler;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A crawl's way to the network during one call, and the crawler as that call's provider sees it.
 * A survey has another for each of its runs.
 *
 * @param call the provider's view of {@code context}
 */
record CrawlCall(CrawlRunner runner, CallContext context, Call call) implements Crawler {
    /** The provider that events name for a crawl's requests. */
    static final String NAME = "site";

    private static final int OPENING_REQUESTS = 20;
    private static final Duration LONGEST_OPENING = Duration.ofMinutes(1);

    @Override
    public SiteMap map(URI url, int limit) {
        return new SiteMapBuilder(limit, this).build(Urls.require(url.toString()));
    }

    @Override
    public Survey open(URI url, int limit, boolean obeyRobots) {
        CrawlPlan plan = CrawlPlan.survey(Purpose.SEARCH, limit);
        return new CrawlState(Urls.require(url.toString()), plan, obeyRobots, new SkippedUrls(), this);
    }

    @Override
    public Visit visit(URI link) {
        URI url = Urls.require(link.toString());
        Predicate<URI> allowed =
                target -> Urls.origin(target).equals(Urls.origin(url)) && refusal(target, false) == null;
        if (!allowed.test(url)) {
            return UrlOutcome.refused(SiteLink.of(url), UrlOutcome.Kind.EXCLUDED, "The URL names an action or a view");
        }
        return new PageVisitor(this, CrawlPlan.survey(Purpose.SEARCH, 1), target -> robots(target, false), true)
                .visit(url, "", (from, to) -> allowed.test(to) ? to : null);
    }

    @Override
    public Optional<String> run(Survey survey, Duration time, Consumer<Visit> visits) {
        // Making the pass may fetch robots.txt, which takes of the time.
        Deadline end = Deadline.after(time);
        CrawlPass pass = new CrawlPass((CrawlState) survey, visits::accept, pending -> {}, this);
        return pass.run(end.remaining());
    }

    /**
     * Returns the delay to keep between the few requests that open a site. A {@code Crawl-delay} that would spend a
     * minute or the call's time on them applies only to the pages that follow.
     */
    Duration openingDelay(Duration crawlDelay) {
        Duration needed = crawlDelay.multipliedBy(OPENING_REQUESTS);
        boolean fits = needed.compareTo(call.remaining()) < 0 && needed.compareTo(LONGEST_OPENING) <= 0;
        return fits ? crawlDelay : Duration.ZERO;
    }

    /**
     * Returns the rules for a URL, which are {@linkplain RobotsTxt#failure() unreadable} if no response came.
     *
     * @param anew whether to ask the site even if rules are kept
     */
    RobotsTxt robots(URI url, boolean anew) {
        try {
            CallContext paced = context.paced(runner.pace(Duration.ZERO));
            return runner.reader
                    .robots()
                    .rulesFor(url, kept -> !anew && kept.failure().isEmpty(), paced);
        } catch (WebContextException failure) {
            return RobotsTxt.unreadable(failure);
        }
    }

    boolean isInScope(URI url) {
        return context.scope().allows(url);
    }

    /** Returns why the link policy forbids a request for the URL, or null if it does not. */
    @Nullable
    SkipReason refusal(URI url, boolean listed) {
        return LinkPolicy.refusal(url, !listed && context.identity().hasHeadersFor(url))
                .orElse(null);
    }

    boolean isBrowserOn() {
        return runner.pipeline.services().browser().isOn();
    }
}
