package dev.webctx.internal.crawl;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.SkipReason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.crawl.UrlOutcome.Kind;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.spi.PageLinks;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which redirects a job follows, and what the end of them means for the URL that it asked for. A stored page
 * needs more care than a new one: it is reported as moved only once its new address has given a real page, since its
 * copy is then deleted. Thread-safe.
 */
final class JobEvaluator {
    private static final Pattern SIGN_IN_TEXT = Pattern.compile(
            "(?iu)(?:log|sign)[ -]?[io]n|anmelden|(?:se )?conne(?:xion|cter)|iniciar sesión|inloggen|войти|ログイン|登录");

    private final CrawlState state;
    private final Site site;
    private final ListedPages listed;
    private final LinkFilter links;
    private final CrawlCall crawl;

    /**
     * What a job came to.
     *
     * @param outcomes to report, of which only the last may be a page
     * @param found the URLs to visit next
     * @param canonical the job for another URL that the page names as its own
     */
    record Evaluation(
            List<UrlOutcome> outcomes,
            List<CrawlJob> found,
            @Nullable CrawlJob canonical) {
        static Evaluation of(UrlOutcome... outcomes) {
            return new Evaluation(List.of(outcomes), List.of(), null);
        }
    }

    JobEvaluator(CrawlState state, CrawlCall crawl) {
        this.state = state;
        this.site = state.site;
        this.listed = state.listed;
        this.links = new LinkFilter(state, crawl);
        this.crawl = crawl;
    }

    /** Returns the outcome of a job that is not to be requested, or null if it is. */
    @Nullable
    UrlOutcome withoutRequest(CrawlJob job) {
        if (!state.patterns.allow(job.url())) {
            return excluded(job);
        }
        if (listed.rulesOut(job.key())) {
            // A page that was renamed still answers, with the text of its successor.
            return UrlOutcome.moved(job.link());
        }
        SkipReason refusal = state.isStored(job) ? crawl.refusal(job.url(), listed.contains(job.key())) : null;
        if (refusal != null) {
            // A list that could not be read may have vouched for the page, whose copy is then kept.
            boolean mayBeListed = listed.gap().isPresent() && crawl.refusal(job.url(), true) == null;
            return skip(
                    job, refusal, mayBeListed ? Kind.OUT_OF_SCOPE : Kind.EXCLUDED, "The URL names an action or a view");
        }
        if (state.fileNames.isRuledOut(job.url()) && !state.isStored(job)) {
            return failed(job, PageVisitor.notADocument(job.link()));
        }
        return state.plan.isSurvey() && PageUrls.namesAnAttachment(job.url())
                ? UrlOutcome.of(job.link(), Kind.NOT_REQUESTED, null)
                : null;
    }

    /** Returns the URL to request for a redirect, or null if it is not followed. */
    @Nullable
    URI follow(CrawlJob job, URI from, URI target) {
        // A server behind a proxy may redirect to its other scheme, which is mended unless that would loop.
        URI mended = site.own(target);
        URI own = mended == null || (mended.equals(from) && !mended.equals(target)) ? null : mended;
        if (own != null && PageUrls.key(own).equals(job.key())) {
            return own;
        }
        if (crawl.refusal(target, false) != null) {
            return null;
        }
        SiteLink link = own == null ? null : links.wanted(SiteLink.of(UrlCredentials.strip(own)), false);
        if (link != null && (owns(job, PageUrls.key(link.url())) || state.isStored(job))) {
            return own;
        }
        return state.isStored(job) && crawl.isInScope(target) && !PageUrls.looksLikeSignIn(target) ? target : null;
    }

    /** Takes the outcome at the end of the job's redirects. */
    Evaluation evaluate(CrawlJob job, UrlOutcome reached) {
        // A download may redirect to a signed address, which must not be stored and would not last.
        boolean signed = reached.isPage() && !reached.url().equals(job.url()) && UrlCredentials.holds(reached.url());
        UrlOutcome end = signed ? reached.at(job.link()) : reached;
        String key = PageUrls.key(end.url());
        if (PageUrls.namesABinary(job.url()) && isNew(job)) {
            state.fileNames.note(job.url(), end.isPage());
            if (end.links() == null && end.kind() != Kind.OUT_OF_SCOPE) {
                return Evaluation.of(failed(job, PageVisitor.notADocument(job.link())));
            }
        }
        if (key.equals(job.key())) {
            return end.links() == null ? Evaluation.of(failed(job, end)) : evaluateDocument(job, end, key);
        }
        return evaluateRedirected(job, end, key);
    }

    private Evaluation evaluateRedirected(CrawlJob job, UrlOutcome end, String key) {
        boolean isStored = state.isStored(job);
        boolean answered = isStored ? end.isPage() : end.links() != null;
        SiteLink endLink = links.wanted(SiteLink.of(end.url()), false);
        if (answered && endLink != null && owns(job, key)) {
            return evaluateDocument(job, end, key);
        }
        if (answered || (end.kind() == Kind.OUT_OF_SCOPE && endLink != null && !isStored)) {
            return new Evaluation(
                    isStored ? List.of(UrlOutcome.moved(job.link())) : List.of(),
                    endLink == null ? List.of() : List.of(CrawlJob.of(endLink, job.depth())),
                    null);
        }
        return Evaluation.of(failed(job, strayed(job.link(), end)));
    }

    /** Returns what it means for a link that its redirects have ended at another URL, with no page. */
    static UrlOutcome strayed(SiteLink link, UrlOutcome end) {
        if (PageUrls.looksLikeSignIn(end.url()) && !PageUrls.looksLikeSignIn(link.url())) {
            var failure = new WebContextException(Reason.BLOCKED, "It redirects to a sign-in; use another source");
            return UrlOutcome.failed(link, failure);
        }
        if (end.kind() == Kind.FORBIDDEN) {
            return UrlOutcome.refused(link, Kind.OUT_OF_SCOPE, "It redirects to a URL that robots.txt forbids");
        }
        return end.links() == null
                ? end.at(link)
                : UrlOutcome.refused(
                        link, Kind.OUT_OF_SCOPE, "It redirects to a page with no text, which may be a sign-in");
    }

    /** Counts what is no failure. What was a page once, or is the start, has failed even so. */
    private UrlOutcome failed(CrawlJob job, UrlOutcome end) {
        WebContextException failure = requireNonNull(end.failure());
        boolean isNew = isNew(job);
        SkipReason reason = switch (end.kind()) {
            case FORBIDDEN -> SkipReason.ROBOTS_TXT;
            case EXCLUDED -> SkipReason.NOT_A_DOCUMENT;
            case OUT_OF_SCOPE -> isNew ? SkipReason.OUTSIDE : null;
            case BLOCKED -> isNew && leadsToSignIn(job.link()) ? SkipReason.SIGN_IN : null;
            default -> isNew && failure.reason() == Reason.UNSUPPORTED ? SkipReason.UNSUPPORTED : null;
        };
        if (reason == null) {
            return end.at(job.link());
        }
        state.skipped.add(job.key(), reason);
        boolean keepsKind = end.kind() == Kind.FORBIDDEN || end.kind() == Kind.OUT_OF_SCOPE;
        return UrlOutcome.of(job.link(), keepsKind ? end.kind() : Kind.EXCLUDED, failure);
    }

    private Evaluation evaluateDocument(CrawlJob job, UrlOutcome document, String key) {
        PageLinks declared = requireNonNull(document.links());
        List<CrawlJob> found =
                listed.isComplete() ? List.of() : links.jobsFor(document.url(), declared, job.depth() + 1);
        UrlOutcome leftOut = leftOut(job, document, declared);
        SiteLink named = PageList.merged(document.link(), job.link());
        if (leftOut != null || !document.isPage()) {
            return new Evaluation(List.of(leftOut != null ? leftOut : document.at(named)), found, null);
        }
        SiteLink canonical = document.content()
                .flatMap(Page::canonicalUrl)
                .map(url -> links.wanted(SiteLink.of(url), false))
                .orElse(null);
        CrawlJob other = canonical == null ? null : CrawlJob.of(canonical, job.depth());
        if (other != null && other.key().equals(key)) {
            named = PageList.merged(other.link(), named);
        }
        UrlOutcome page = listed.titled(document.at(named), key).with(stateOf(document, key, found));
        URI storedUrl = state.plan.known().url(job.key());
        List<UrlOutcome> outcomes = storedUrl == null || storedUrl.equals(page.url())
                ? List.of(page)
                : List.of(UrlOutcome.moved(SiteLink.of(storedUrl)), page);
        return new Evaluation(outcomes, found, other);
    }

    private @Nullable UrlOutcome leftOut(CrawlJob job, UrlOutcome document, PageLinks declared) {
        if (!PageUrls.mayBePage(document.url())) {
            return PageVisitor.notADocument(job.link());
        }
        if (!state.patterns.allow(document.url())) {
            return excluded(job);
        }
        // An intranet says noindex on every page, and the user who names one wants them all the same.
        boolean noIndex = declared.noIndex() && !site.firstLinks().noIndex() && state.plan.purpose() != Purpose.MAP;
        return noIndex ? skip(job, SkipReason.NOINDEX, Kind.NOINDEX, "The page says noindex; read it by itself") : null;
    }

    private KnownPage stateOf(UrlOutcome page, String key, List<CrawlJob> found) {
        KnownPage read = requireNonNull(page.state());
        PageLinks declared = requireNonNull(page.links());
        boolean isFirst = key.equals(PageUrls.key(site.first.url()));
        List<URI> targets = Stream.concat(
                        found.stream().map(CrawlJob::url), isFirst ? declared.lists().stream() : Stream.empty())
                .distinct()
                .toList();
        // What the first page forbids decides about the others, so the next crawl must see it and not a 304.
        // Nor may a 304 hide what a complete list now says about a page.
        boolean mustBeSeen = (isFirst && (declared.noIndex() || declared.noFollow())) || listed.isComplete();
        return new KnownPage(
                mustBeSeen ? "" : read.etag(),
                mustBeSeen ? "" : read.lastModified(),
                // A page that an interrupted run confirmed was not asked again, so a newer lastmod must still count.
                read.current() ? read.sitemapLastmod() : listed.lastmod(key),
                read.textDigest(),
                page.kind() == Kind.UNCHANGED ? read.links() : targets,
                false);
    }

    private static boolean leadsToSignIn(SiteLink link) {
        return PageUrls.looksLikeSignIn(link.url())
                || link.title().filter(SIGN_IN_TEXT.asMatchPredicate()).isPresent();
    }

    private boolean isNew(CrawlJob job) {
        return !state.isStored(job) && job.depth() > 0;
    }

    private UrlOutcome excluded(CrawlJob job) {
        String message = "The crawl's include and exclude patterns leave this page out; change them,"
                + " or start from a URL that they allow";
        return skip(job, SkipReason.EXCLUDED, Kind.EXCLUDED, message);
    }

    private UrlOutcome skip(CrawlJob job, SkipReason reason, Kind kind, String message) {
        state.skipped.add(job.key(), reason);
        return UrlOutcome.refused(job.link(), kind, message);
    }

    /** A stored page is left to its own job, so that it gets an outcome under its own URL. */
    private boolean owns(CrawlJob job, String key) {
        return key.equals(job.key()) || (!state.plan.known().contains(key) && state.claim(key, job.key()));
    }
}
