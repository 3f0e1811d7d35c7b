package dev.webctx.internal.crawl;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.SiteLink;
import dev.webctx.api.SkipReason;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.LinkPolicy;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.spi.PageLinks;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which links a crawl follows, and counts those that it passes over. For one run. Thread-safe. */
final class LinkFilter {
    /** A site's menu stands on each of its pages, so most links have been judged before. */
    private static final int MAX_REMEMBERED = 50_000;

    private static final Pattern VIEW_SEGMENT =
            Pattern.compile("/(?:edit|history|diff|revisions|blame|raw|print|delete|remove)(?=/.)");
    private static final Verdict ELSEWHERE = new Verdict(null, "", null, null);

    private final CrawlState state;
    private final Site site;
    private final CrawlCall crawl;
    private final Map<String, Verdict> verdicts = new ConcurrentHashMap<>();

    /**
     * What a URL alone says.
     *
     * @param url as the crawl spells it, or null if it is not the site's or is out of scope
     * @param viewOf the path of the page whose editor or history it may be, as {@code /edit/X} is of {@code /X}
     */
    private record Verdict(
            @Nullable URI url,
            String key,
            @Nullable SkipReason refusal,
            @Nullable String viewOf) {}

    LinkFilter(CrawlState state, CrawlCall crawl) {
        this.state = state;
        this.site = state.site;
        this.crawl = crawl;
    }

    /** Returns jobs for the links of a page that pass the link policy. The patterns and robots.txt have their say later. */
    List<CrawlJob> jobsFor(URI page, PageLinks found, int depth) {
        boolean noFollow = found.noFollow() && !site.firstLinks().noFollow();
        found.passedOver().forEach((url, reason) -> {
            Verdict verdict = verdict(url);
            skip(verdict, requireNonNullElse(verdict.refusal, reason));
        });
        boolean signedIn = crawl.context().identity().hasHeadersFor(page);
        List<CrawlJob> jobs = new ArrayList<>();
        for (SiteLink link : found.links()) {
            Verdict verdict = verdict(link.url());
            if (verdict.refusal != null) {
                skip(verdict, verdict.refusal);
            } else if (noFollow || page.getRawPath().equals(verdict.viewOf)) {
                skip(verdict, noFollow ? SkipReason.NOFOLLOW : SkipReason.VIEW);
            } else if (signedIn
                    && LinkPolicy.saysThatItActs(link.url(), link.title().orElse(""))) {
                skip(verdict, SkipReason.ACTION);
            } else if (verdict.url != null && state.fileNames.isRuledOut(verdict.url)) {
                skip(verdict, SkipReason.NOT_A_DOCUMENT);
            } else if (verdict.url != null) {
                jobs.add(new CrawlJob(respelled(link, verdict.url), verdict.key, depth, 0, false));
            }
        }
        return jobs;
    }

    /** Returns the link as the crawl spells it, or null if it is not wanted, which is counted if the link is the site's. */
    @Nullable
    SiteLink wanted(SiteLink link, boolean listed) {
        Verdict verdict = judge(link.url(), listed);
        SkipReason refusal =
                verdict.url == null || state.patterns.allow(verdict.url) ? verdict.refusal : SkipReason.EXCLUDED;
        if (refusal != null) {
            skip(verdict, refusal);
        }
        return verdict.url == null || refusal != null ? null : respelled(link, verdict.url);
    }

    private void skip(Verdict verdict, SkipReason reason) {
        if (verdict.url != null && !state.frontier.hasSeen(verdict.key)) {
            state.skipped.add(verdict.key, reason);
        }
    }

    private Verdict verdict(URI target) {
        if (verdicts.size() > MAX_REMEMBERED) {
            verdicts.clear();
        }
        return verdicts.computeIfAbsent(target.toString(), written -> judge(target, false));
    }

    private Verdict judge(URI target, boolean listed) {
        URI own = site.own(target);
        URI url = own == null ? null : PageUrls.withoutCacheBuster(UrlCredentials.withoutSessionIds(own));
        if (url == null || !site.contains(url) || !crawl.isInScope(url) || PageUrls.namesAList(url)) {
            return ELSEWHERE;
        }
        SkipReason refusal = crawl.refusal(url, listed);
        if (refusal == null && UrlCredentials.holds(url)) {
            refusal = SkipReason.CREDENTIAL;
        } else if (refusal == null
                && (!PageUrls.mayBePage(url) || (state.plan.isSurvey() && PageUrls.namesABinary(url)))) {
            refusal = SkipReason.NOT_A_DOCUMENT;
        }
        Matcher view = VIEW_SEGMENT.matcher(url.getRawPath());
        return new Verdict(url, PageUrls.key(url), refusal, view.find() ? view.replaceFirst("") : null);
    }

    /** The text of a link to a route does not name the page that is left without the route. */
    private static SiteLink respelled(SiteLink link, URI url) {
        return HashRoutes.hasRoute(link.url()) && !HashRoutes.hasRoute(url)
                ? SiteLink.of(url)
                : SiteLink.of(url, link.title().orElse(null), link.description().orElse(null));
    }
}
