package dev.webctx.internal.crawl;

import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.PageUrls;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes one map: the first page, the pages that the site lists, and those that only links lead to. */
final class SiteMapBuilder {
    private static final Duration LONGEST_RESERVE = Duration.ofSeconds(3);

    private final CrawlCall crawl;
    private final int limit;
    private final PageList pages;
    private @Nullable String gap;

    SiteMapBuilder(int limit, CrawlCall crawl) {
        this.crawl = crawl;
        this.limit = limit;
        this.pages = new PageList(limit);
    }

    SiteMap build(URI url) {
        CrawlState state = new CrawlState(url, CrawlPlan.survey(Purpose.MAP, limit), true, new SkippedUrls(), crawl);
        state.readLists(crawl);
        UrlOutcome first = state.site.first;
        PageList listed = state.listed.pages;
        if (first.links() != null
                && PageUrls.mayBePage(first.url())
                && !state.listed.rulesOut(PageUrls.key(first.url()))) {
            pages.add(first.link(), "");
        }
        addUnvisited(listed.links());
        String cut = null;
        if (!listed.hasOverflowed() && !pages.hasOverflowed()) {
            cut = new CrawlPass(state, this::take, pending -> {}, crawl)
                    .run(timeToCrawl())
                    .orElse(null);
            addUnvisited(state.unvisited());
        }
        if (pages.links().isEmpty() && first.failure() != null) {
            throw first.failure();
        }
        if (cut == null && (listed.hasOverflowed() || pages.hasOverflowed())) {
            cut = "Stopped at the limit of " + limit + " pages";
        }
        noteGap(first);
        cut = cut == null ? gap : cut;
        return cut == null
                ? SiteMap.of(state.url(), pages.links(), false)
                : SiteMap.partial(state.url(), pages.links(), cut);
    }

    /** Whether /sdk/node.js is a page, only its response tells. */
    private void addUnvisited(List<SiteLink> links) {
        links.stream()
                .filter(page -> !PageUrls.namesAnAsset(page.url()))
                .takeWhile(page -> !pages.hasOverflowed())
                .forEach(page -> pages.add(page, ""));
    }

    /** Leaves even a busy machine time to put the map together. */
    private Duration timeToCrawl() {
        Duration remaining = crawl.call().remaining();
        return remaining.minus(Collections.min(List.of(remaining.dividedBy(4), LONGEST_RESERVE)));
    }

    private void take(UrlOutcome outcome) {
        noteGap(outcome);
        if (outcome.exists() && outcome.kind() != UrlOutcome.Kind.CHALLENGED) {
            pages.add(outcome.link(), "");
        }
    }

    /** Notes the first page that is probably there, though its links stay unknown. */
    private void noteGap(UrlOutcome outcome) {
        WebContextException failure = outcome.failure();
        boolean unrendered = crawl.isBrowserOn() && outcome.links() != null && outcome.kind() == UrlOutcome.Kind.FAILED;
        if (gap == null
                && failure != null
                && (outcome.hidesAPage() || (unrendered && failure.reason() != Reason.EMPTY))) {
            String page = outcome.url().getRawPath() + HashRoutes.suffix(outcome.url());
            gap = "The links of " + Texts.abbreviate(page, 200) + " are unknown: " + failure.getMessage();
        }
    }
}
