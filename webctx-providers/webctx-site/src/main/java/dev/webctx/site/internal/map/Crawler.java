package dev.webctx.site.internal.map;

import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.common.response.PageStatus;
import dev.webctx.site.internal.OrderedWork;
import dev.webctx.site.internal.OwnOrigin;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows a site's links breadth first, as its robots.txt allows. Good for one crawl. */
public final class Crawler extends OrderedWork<SiteLink, Crawler.Visit> {
    private static final int CONCURRENCY = 6;
    private static final int LOOKAHEAD = 64;
    private static final int SPARE_LINKS = 1000;
    private static final int MAX_PAGE_BYTES = 4 << 20;
    private static final int LARGE_PAGE_BYTES = 256 << 10;
    private static final Duration PAGE_TIMEOUT = Duration.ofSeconds(15);
    private static final Pattern READABLE_TYPE = Pattern.compile("|text/(plain|(x-)?markdown)|application/pdf");

    private final Site site;
    private final Call call;
    private final @Nullable BiConsumer<SiteLink, List<Passage>> textSink;
    private final Listing listing;
    private final long maxLinks;
    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private final ReentrantLock largePage = new ReentrantLock();
    private Duration time = Duration.ZERO;
    private boolean toldToSlowDown;

    /** What a request brought: a page to list, unless it was a signpost or no page, and the links to follow. */
    record Visit(Optional<SiteLink> page, List<SiteLink> links, List<Passage> text) {
        static Visit ofLeaf(Optional<SiteLink> page) {
            return new Visit(page, List.of(), List.of());
        }
    }

    private Crawler(Site site, int limit, @Nullable BiConsumer<SiteLink, List<Passage>> textSink, Call call) {
        super(call, site.robots().crawlDelay().isZero() ? CONCURRENCY : 1, LOOKAHEAD);
        this.site = site;
        this.call = call;
        this.textSink = textSink;
        this.listing = new Listing(limit);
        this.maxLinks = 2L * limit + SPARE_LINKS;
    }

    /** Returns a crawler that lists up to {@code limit} pages. */
    public static Crawler ofLinks(Site site, int limit, Call call) {
        return new Crawler(site, limit, null, call);
    }

    /** Returns a crawler that also hands over the text of each page that it visits, in order. */
    public static Crawler ofText(Site site, int limit, BiConsumer<SiteLink, List<Passage>> sink, Call call) {
        return new Crawler(site, limit, sink, call);
    }

    /** Crawls from the first page and the seeds. Pages that there was no time to visit are listed by their links' text. */
    public Listing crawl(List<SiteLink> seeds, Duration time) {
        this.time = time;
        site.firstPage().ifPresent(page -> take(SiteLink.of(page.url()), study(page)));
        // A site that is failing would only fail again, and be listed as one page.
        if (site.firstPage().isEmpty()
                && site.failure().filter(Crawler::hidesAPage).isEmpty()) {
            follow(SiteLink.of(site.folder()));
        }
        seeds.forEach(this::follow);
        for (SiteLink unvisited : work(time)) {
            listing.add(unvisited);
            listing.truncate();
        }
        return listing;
    }

    @Override
    protected Visit perform(SiteLink link) {
        if (PageUrls.extension(link.url()).equals("pdf")) {
            return Visit.ofLeaf(Optional.of(link));
        }
        pause();
        Response response = OwnOrigin.fetch(
                link.url(), this::request, target -> site.contains(target) && site.allows(target), call);
        PageStatus.failure(response).ifPresent(failure -> {
            throw failure;
        });
        if (response.body().length < LARGE_PAGE_BYTES) {
            return study(link, response);
        }
        // A parsed page takes ten to twenty times its bytes.
        largePage.lock();
        try {
            call.checkDeadline();
            return study(link, response);
        } finally {
            largePage.unlock();
        }
    }

    private Request request(URI url) {
        return HtmlPage.request(url)
                .maxBytes(Math.min(MAX_PAGE_BYTES, call.limits().pageBytes()))
                .timeout(PAGE_TIMEOUT);
    }

    private void pause() {
        try {
            Thread.sleep(site.robots().crawlDelay().toMillis());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new WebContextException(Reason.TIMEOUT, "The crawl was stopped; allow it more time", interrupted);
        }
    }

    private Visit study(SiteLink link, Response response) {
        return HtmlPage.of(response)
                .map(this::study)
                .orElseGet(() -> Visit.ofLeaf(Optional.of(SiteLink.of(
                                response.url(),
                                link.title().orElse(null),
                                link.description().orElse(null)))
                        .filter(file ->
                                READABLE_TYPE.matcher(response.mediaType()).matches())));
    }

    private Visit study(HtmlPage page) {
        Optional<URI> forward = page.forward();
        if (forward.isPresent()) {
            return new Visit(Optional.empty(), List.of(SiteLink.of(forward.get())), List.of());
        }
        List<SiteLink> links = page.links().stream()
                .filter(link -> site.contains(link.url()) && !seen.contains(PageUrls.key(link.url())))
                .limit(maxLinks)
                .toList();
        SiteLink described = page.describe(listedUrl(page));
        return new Visit(Optional.of(described), links, textSink == null ? List.of() : Passage.allOf(page));
    }

    /** Only a canonical URL that differs in its query is believed: some sites name their home page on every page. */
    private URI listedUrl(HtmlPage page) {
        return page.related("canonical").stream()
                .filter(canonical -> site.contains(canonical)
                        && canonical.getRawPath().equals(page.url().getRawPath()))
                .findFirst()
                .orElse(page.url());
    }

    @Override
    protected void take(SiteLink link, Visit visit) {
        visit.page.flatMap(site::listable).ifPresent(page -> {
            seen.add(PageUrls.key(page.url()));
            if (listing.add(page) && textSink != null) {
                textSink.accept(page, visit.text);
            }
        });
        visit.links.forEach(this::follow);
    }

    @Override
    protected void failed(SiteLink link, WebContextException failure) {
        toldToSlowDown |= failure.reason() == Reason.RATE_LIMITED;
        if (hidesAPage(failure)) {
            listing.add(link);
            listing.truncate();
        }
    }

    /** Returns whether the page is probably there, though its links stay unknown. */
    private static boolean hidesAPage(WebContextException failure) {
        return failure.isTemporary() || failure.reason() == Reason.TIMEOUT || failure.reason() == Reason.TOO_LARGE;
    }

    @Override
    protected int wanted() {
        return toldToSlowDown || site.robots().crawlDelay().compareTo(time) >= 0 ? 0 : listing.room();
    }

    private void follow(SiteLink found) {
        site.listable(found).filter(link -> site.allows(link.url())).ifPresent(link -> {
            if (seen.size() >= maxLinks) {
                listing.truncate();
            } else if (seen.add(PageUrls.key(link.url()))) {
                enqueue(link);
            }
        });
    }
}
