package dev.webctx.internal.crawl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.webctx.api.SiteLink;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.robots.RobotsTxt;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.SiteListing;
import dev.webctx.spi.SiteMapper;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pages that a site lists, as the free {@link SiteMapper}s find them. It no longer changes once it has been read. */
final class ListedPages {
    /** A stale sitemap lists pages that are gone, so more are taken from it than the limit allows. */
    private static final int SPARE_PAGES = 10_000;

    final PageList pages;
    private final int limit;
    private final Set<String> vouched = new HashSet<>();
    private volatile @Nullable String gap;
    private boolean complete;

    ListedPages(CrawlPlan plan) {
        long wanted = (long) plan.options().limit() + (plan.isSurvey() ? 0 : SPARE_PAGES);
        limit = (int) Math.min(Integer.MAX_VALUE, wanted);
        pages = new PageList(limit);
    }

    void read(CrawlState state, CrawlCall crawl) {
        RobotsTxt rules = state.site.firstRules(crawl);
        if (rules.failure().isPresent()) {
            return;
        }
        Listing listing = new Listing(state.site, rules, new LinkFilter(state, crawl));
        CallContext paced = crawl.context().paced(crawl.runner().pace(crawl.openingDelay(rules.crawlDelay())));
        for (SiteMapper mapper : crawl.runner().freeMappers()) {
            try {
                crawl.runner().pipeline.call(mapper, paced, this::noteGap, call -> {
                    mapper.list(listing, call);
                    return listing;
                });
            } catch (RuntimeException fault) {
                noteGap("The site's list of pages could not be read: "
                        + Failures.of(fault).getMessage());
            }
        }
        // A sitemap gives a page's real address, so its pages go first.
        Set<URI> linked = state.site.first.targets().stream().map(SiteLink::url).collect(toSet());
        for (SiteLink suggested : listing.suggested.links()) {
            URI page = state.markdownCopies.list(suggested.url());
            boolean exists = page != null
                    && (vouched.contains(PageUrls.key(page)) || linked.contains(page))
                    && listing.wants(page);
            pages.add(exists ? PageList.merged(SiteLink.of(requireNonNull(page)), suggested) : suggested, "");
        }
    }

    boolean contains(String key) {
        return pages.entry(key) != null;
    }

    /** Returns the {@code lastmod} that the site gives a page, or the empty string. */
    String lastmod(String key) {
        PageList.Entry entry = pages.entry(key);
        return entry == null ? "" : entry.lastmod();
    }

    /** Gives a page the title that a complete list has for it, which for a wiki holds the page's other names. */
    UrlOutcome titled(UrlOutcome outcome, String key) {
        PageList.Entry entry = isComplete() ? pages.entry(key) : null;
        return entry == null
                ? outcome
                : entry.link().title().map(outcome::titled).orElse(outcome);
    }

    /** Returns whether a sitemap lists the page, under a name that is no script's. */
    boolean vouchesFor(String key) {
        return vouched.contains(key);
    }

    /** Returns whether the site has no other pages, so that no link is followed. */
    boolean isComplete() {
        return complete && gap().isEmpty();
    }

    /** Returns whether the list is complete and lacks the page. */
    boolean rulesOut(String key) {
        return isComplete() && !contains(key);
    }

    /** Returns why a list that the site has, or may have, was not read to its end. */
    Optional<String> gap() {
        return pages.hasOverflowed()
                ? Optional.of("Only the first " + limit + " pages of the site's lists were tried; raise the limit")
                : Optional.ofNullable(gap);
    }

    private void noteGap(String reason) {
        gap = requireNonNullElse(gap, reason);
    }

    private final class Listing implements SiteListing {
        private final Site site;
        private final RobotsTxt rules;
        private final LinkFilter filter;
        private final PageList suggested = new PageList(limit == Integer.MAX_VALUE ? limit : limit + 1);

        Listing(Site site, RobotsTxt rules, LinkFilter filter) {
            this.site = site;
            this.rules = rules;
            this.filter = filter;
        }

        @Override
        public URI url() {
            return site.url;
        }

        @Override
        public List<URI> folders() {
            return site.folders();
        }

        @Override
        public List<URI> declaredLists() {
            Stream<URI> ofRobots = rules.sitemaps().stream().flatMap(address -> Urls.parse(address).stream());
            return Stream.concat(site.firstLinks().lists().stream(), ofRobots).toList();
        }

        @Override
        public boolean allows(URI url) {
            return rules.allows(url);
        }

        @Override
        public int limit() {
            return limit;
        }

        @Override
        public boolean wants(URI url) {
            return filter.wanted(SiteLink.of(url), true) != null;
        }

        @Override
        public boolean add(SiteLink page, String lastmod) {
            SiteLink link = filter.wanted(page, true);
            if (link != null && pages.add(link, lastmod) && !PageUrls.namesAnAsset(link.url())) {
                vouched.add(PageUrls.key(link.url()));
            }
            return !pages.hasOverflowed();
        }

        @Override
        public void suggest(SiteLink page) {
            Optional.ofNullable(filter.wanted(page, true)).ifPresent(link -> suggested.add(link, ""));
        }

        @Override
        public void complete() {
            complete = true;
        }
    }
}
