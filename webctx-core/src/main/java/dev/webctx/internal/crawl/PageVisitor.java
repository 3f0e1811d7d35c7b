package dev.webctx.internal.crawl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.cache.CacheRules;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.crawl.UrlOutcome.Kind;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.read.ReadPath;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.PageNotes;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.internal.robots.RobotsTxt;
import dev.webctx.kit.markdown.MarkdownLinkList;
import dev.webctx.kit.response.BotChallenge;
import dev.webctx.kit.response.MediaTypes;
import dev.webctx.kit.response.PageStatus;
import dev.webctx.kit.response.RetryAfter;
import dev.webctx.kit.response.RobotsDirectives;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.PageLinks;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.Rung;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Takes one URL of a crawl down the read path. It stops at each redirect, since the next URL must pass the crawl's rules and
 * robots.txt, and has validators of its own. Thread-safe.
 */
final class PageVisitor {
    private static final String ACCEPT = "text/html, application/xhtml+xml, */*;q=0.1";
    private static final int SURVEY_PAGE_BYTES = 4 << 20;
    private static final Pattern HEADER_VALUE = Pattern.compile("[ -~]+");
    private static final Pattern SCRIPT_STYLE_OR_FEED =
            Pattern.compile(".*(?:(?:java|ecma)script|/css|/wasm|(?:rss|atom)\\+xml)");

    private final CrawlCall crawl;
    private final CrawlPlan plan;
    private final Function<URI, RobotsTxt> robots;
    private final boolean opening;
    // For a request, and again for a conversion.
    private final Duration timeout;
    private final RequestPipeline pipeline;

    /** Creates a visitor for one call: for the few requests that open a site, or for the crawl proper. */
    PageVisitor(CrawlCall crawl, CrawlPlan plan, Function<URI, RobotsTxt> robots, boolean opening) {
        this.crawl = crawl;
        this.plan = plan;
        this.robots = robots;
        this.opening = opening;
        this.pipeline = crawl.runner().pipeline;
        // A survey can do without any one page, and leaves time for the others.
        this.timeout = opening && plan.isSurvey()
                ? crawl.call().remaining().dividedBy(2).plusMillis(1)
                : plan.options()
                        .readOptions()
                        .timeout()
                        .orElse(crawl.call().limits().timeout());
    }

    /**
     * Returns the outcome of the URL where the redirects end. If one is not followed, it is {@link Kind#OUT_OF_SCOPE} and has
     * the target as its URL. If a request gets no response, it has the starting URL.
     *
     * @param lastmod what a sitemap gives the starting URL, or the empty string
     * @param redirects takes a redirect's source and target, and gives the URL to request, or null to stop there
     */
    UrlOutcome visit(URI start, String lastmod, BiFunction<URI, URI, @Nullable URI> redirects) {
        int limit = pipeline.services().limits().redirects();
        URI url = start;
        try {
            for (int hops = 0; hops <= limit; hops++) {
                UrlOutcome outcome = step(start, url, hops == 0 ? lastmod : "");
                if (outcome.kind() != Kind.MOVED) {
                    return outcome;
                }
                URI named = Urls.withoutUserInfo(outcome.url());
                URI target = crawl.isBrowserOn() ? HashRoutes.pageUrl(named) : Urls.withoutFragment(named);
                URI next = redirects.apply(url, target);
                if (next == null) {
                    String shown = Urls.origin(target) + target.getRawPath();
                    return UrlOutcome.refused(
                            linkTo(target),
                            Kind.OUT_OF_SCOPE,
                            "It redirects to " + shown + ", which is outside the crawl");
                }
                url = next;
            }
            throw Failures.tooManyRedirects(limit);
        } catch (WebContextException failure) {
            return UrlOutcome.failed(linkTo(start), failure);
        }
    }

    /** Returns {@link Kind#MOVED} with its target for a redirect. */
    private UrlOutcome step(URI start, URI url, String lastmod) {
        crawl.context().scope().require(url);
        RobotsTxt rules = robots.apply(url);
        if (!rules.allows(url)) {
            return forbidden(linkTo(url), rules);
        }
        String key = PageUrls.key(linkTo(url).url());
        KnownPage copy = plan.known().find(key);
        if (copy != null && (copy.current() || (!lastmod.isEmpty() && lastmod.equals(copy.sitemapLastmod())))) {
            return unchanged(key, copy, null);
        }
        Duration delay = opening ? crawl.openingDelay(rules.crawlDelay()) : rules.crawlDelay();
        CallContext page = crawl.context().part(crawl.context().deadline());
        return pipeline.holdingBodies(page, own -> {
            UrlOutcome fetched = download(url, copy, own.paced(crawl.runner().pace(delay)));
            Response response = fetched.response();
            if (response == null) {
                return fetched;
            }
            return copy != null && response.status() == 304
                    ? unchanged(key, copy, response)
                    : read(start, url, response, plan.known().contains(key), own);
        });
    }

    /** Returns an outcome that holds the response, unless that is a redirect or is no document. */
    private UrlOutcome download(URI url, @Nullable KnownPage copy, CallContext context) {
        AtomicReference<@Nullable UrlOutcome> instead = new AtomicReference<>();
        Request request = request(url, copy).followOnly(target -> {
            // As in a browser, a route outlasts a redirect that has no fragment.
            instead.set(redirectTo(target.getRawFragment() == null ? HashRoutes.withRouteOf(url, target) : target));
            return false;
        });
        CallContext documents = context.accepting(type -> {
            boolean isAsset = !MediaTypes.mayBeDocument(type)
                    || SCRIPT_STYLE_OR_FEED.matcher(type).matches()
                    || (PageUrls.namesABinary(url) && !type.contains("html"));
            if (isAsset) {
                instead.set(notADocument(linkTo(url)));
            }
            return !isAsset;
        });
        try {
            Response response = pipeline.call(CrawlCall.NAME, documents, call -> call.fetch(request));
            return requireNonNullElse(
                    instead.get(), UrlOutcome.of(linkTo(url), Kind.PAGE, null).with(null, response));
        } catch (WebContextException failure) {
            return Optional.ofNullable(instead.get()).orElseThrow(() -> failure);
        }
    }

    private Request request(URI url, @Nullable KnownPage copy) {
        Request request = Request.get(url).header("Accept", ACCEPT).timeout(timeout);
        if (copy == null) {
            int maxBytes = pipeline.services().limits().pageBytes();
            return plan.isSurvey() ? request.maxBytes(Math.min(SURVEY_PAGE_BYTES, maxBytes)) : request;
        }
        if (HEADER_VALUE.matcher(copy.etag()).matches()) {
            return request.header("If-None-Match", copy.etag());
        }
        return HEADER_VALUE.matcher(copy.lastModified()).matches()
                ? request.header("If-Modified-Since", copy.lastModified())
                : request;
    }

    private UrlOutcome read(URI start, URI url, Response response, boolean isStored, CallContext context) {
        SiteLink link = linkTo(HashRoutes.withRouteOf(url, response.url()));
        WebContextException refusal = PageStatus.failure(response).orElse(null);
        // The ladder decides which refusals a hosted reader may overcome.
        if (refusal != null && !(plan.options().hostedReaders() && refusal.reason() == Reason.BLOCKED)) {
            WebContextException failure =
                    RetryAfter.addTo(refusal, response, crawl.call().clock());
            return BotChallenge.isDeclaredBy(response)
                    ? UrlOutcome.of(link, Kind.CHALLENGED, failure)
                    : UrlOutcome.failed(link, failure);
        }
        if (!crawl.isBrowserOn() && HashRoutes.isPickedByScript(url, response)) {
            // Only a stored page has a route now, and its copy is kept.
            throw new WebContextException(
                    Reason.NEEDS_JAVASCRIPT, "The page is a route of an app; turn the browser on (--browser)");
        }
        PageNotes notes = new PageNotes();
        Reading read;
        try {
            // The readers get the URL that was asked for, since a site may answer a dead link with its home page.
            read = convert(HashRoutes.withRouteOf(url, start), response, context.noting(notes));
        } catch (WebContextException failure) {
            return refusal == null && isAsset(link, notes)
                    ? notADocument(link)
                    : withoutText(link, failure, notes, response);
        }
        if (read.redirect().isPresent()) {
            return notes.links() == null || notes.gaveUpWith() != null
                    ? redirectTo(read.redirect().get())
                    : UrlOutcome.refused(link, Kind.EXCLUDED, "The page only shows another one; read it by itself")
                            .with(notes.links(), response);
        }
        return refusal == null && isAsset(link, notes)
                ? notADocument(link)
                : withText(link, read.page().orElseThrow(), response, isStored, context.noting(notes));
    }

    private static boolean isAsset(SiteLink link, PageNotes notes) {
        return notes.links() == null && PageUrls.namesAnAsset(link.url());
    }

    private UrlOutcome withText(SiteLink link, Page page, Response response, boolean isStored, CallContext context) {
        PageNotes notes = requireNonNull(context.notes());
        WebContextException missing = notes.missingData();
        // The stored copy is better than a page that lacks its data.
        return isStored && missing != null && missing.isTemporary()
                ? UrlOutcome.failed(link, missing)
                : converted(link, page, notes.links(), response, context);
    }

    /** On a thread of its own, so that a reader that is stuck costs one page and not the crawl. */
    private Reading convert(URI url, Response response, CallContext context) {
        Deadline deadline = context.deadline().within(timeout);
        CrawlOptions options = plan.options();
        ReadPath reader = crawl.runner().reader;
        Supplier<Reading> ladder = () ->
                reader.convert(url, response, options.readOptions(), context.part(deadline), options.hostedReaders());
        return pipeline.services().workers().start(deadline, ladder).result();
    }

    private static UrlOutcome withoutText(
            SiteLink link, WebContextException failure, PageNotes notes, Response response) {
        if (failure.reason() == Reason.BLOCKED
                && (notes.gaveUpWith() == Reason.BLOCKED || BotChallenge.isDeclaredBy(response))) {
            return UrlOutcome.of(link, Kind.CHALLENGED, failure);
        }
        Page empty = notes.made();
        UrlOutcome failed = UrlOutcome.failed(empty == null ? link : linkTo(link.url(), empty), failure);
        return failed.with(failed.kind() == Kind.FAILED ? notes.links() : null, response);
    }

    private UrlOutcome converted(
            SiteLink asked, Page page, @Nullable PageLinks noted, Response response, CallContext context) {
        Rung rung = crawl.runner().reader.rungOf(page);
        boolean rendered = rung == Rung.BROWSER;
        boolean hosted = rung == Rung.HOSTED;
        // A script may have led to another path of the site.
        URI url = rendered ? linkTo(page.finalUrl()).url() : asked.url();
        if (rendered && !robots.apply(url).allows(url)) {
            return forbidden(SiteLink.of(url), robots.apply(url));
        }
        PageLinks links = noted != null && !hosted ? noted : linksOfText(url, page, hosted, response, context);
        // The response's validators prove nothing about a page from the browser or a hosted reader.
        boolean validates = !rendered && !hosted;
        String etag = validates ? response.header("ETag").orElse("") : "";
        String lastModified = validates ? response.header("Last-Modified").orElse("") : "";
        KnownPage state = new KnownPage(etag, lastModified, "", Duplicates.digest(page), List.of(), false);
        // Only HTML has a title of its own, so other documents take the text of their link.
        SiteLink link = noted == null ? SiteLink.of(url) : linkTo(url, page);
        return new UrlOutcome(link, Kind.PAGE, page, state, cacheRules(response), null, links, response);
    }

    private PageLinks linksOfText(URI url, Page page, boolean hosted, Response response, CallContext context) {
        boolean isMarkdown = response.mediaType().endsWith("markdown")
                || PageUrls.extension(url).matches("mdx?");
        String markdown = hosted ? page.markdown() : isMarkdown ? response.text() : "";
        if (markdown.length() > MarkdownLinkList.MAX_BYTES) {
            // Its tree takes as much memory as the reader's did.
            context.awaitConversionTurn(markdown.length());
        }
        RobotsDirectives directives = RobotsDirectives.of(response);
        return PageLinks.of(MarkdownLinkList.of(url, markdown, crawl.call()::checkDeadline))
                .withDirectives(directives.noIndex(), directives.noFollow());
    }

    private UrlOutcome unchanged(String key, KnownPage copy, @Nullable Response notModified) {
        URI url = requireNonNull(plan.known().url(key));
        // The lists that a first page declares are stored among its links.
        PageLinks links = PageLinks.of(copy.links().stream().map(SiteLink::of).toList())
                .withLists(copy.links().stream().filter(PageUrls::namesAList).toList());
        CacheRules rules = notModified == null ? null : cacheRules(notModified);
        return new UrlOutcome(SiteLink.of(url), Kind.UNCHANGED, null, copy, rules, null, links, null);
    }

    private CacheRules cacheRules(Response response) {
        return CacheRules.of(response, crawl.call().clock().instant());
    }

    static UrlOutcome forbidden(SiteLink link, RobotsTxt rules) {
        String message = "The site's robots.txt forbids a crawl here; read single pages instead";
        return rules.failure()
                .map(unreadable -> UrlOutcome.of(link, Kind.ROBOTS_UNREADABLE, unreadable))
                .orElseGet(() -> UrlOutcome.refused(link, Kind.FORBIDDEN, message));
    }

    static UrlOutcome notADocument(SiteLink link) {
        var failure = new WebContextException(Reason.UNSUPPORTED, "It is not a document; read it by itself");
        return UrlOutcome.of(link, Kind.EXCLUDED, failure);
    }

    private static UrlOutcome redirectTo(URI target) {
        return UrlOutcome.of(SiteLink.of(Urls.require(target.toString())), Kind.MOVED, null);
    }

    private static SiteLink linkTo(URI url, Page page) {
        return SiteLink.of(url, page.title(), page.description().orElse(null));
    }

    private static SiteLink linkTo(URI url) {
        return SiteLink.of(UrlCredentials.withoutSessionIds(url));
    }
}
