package dev.webctx.site.internal.map;

import static java.util.Comparator.comparing;

import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.common.response.PageStatus;
import dev.webctx.common.url.Urls;
import dev.webctx.site.internal.OrderedWork;
import dev.webctx.site.internal.OwnOrigin;
import dev.webctx.site.internal.Patience;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the pages that a site names in its sitemaps and llms.txt files, without requesting any of them. */
public final class PublishedPages extends OrderedWork<URI, PublishedPages.Contents> {
    /** Low, since each sitemap may take 50 MB. */
    private static final int CONCURRENCY = 2;

    private static final int LOOKAHEAD = 8;
    private static final int MAX_FILES = 1000;
    private static final List<String> RARER_NAMES = List.of("sitemap_index.xml", "sitemap.xml.gz", "sitemap.txt");

    private final Site site;
    private final int limit;
    private final Call call;
    private final Listing listing;
    private final Listing described;
    private final Set<URI> known = new HashSet<>();
    private final Set<URI> guesses = new HashSet<>();

    /** What one file names: pages of the site, and further files. */
    record Contents(Listing pages, List<URI> files) {}

    private PublishedPages(Site site, int limit, Call call) {
        super(call, site.robots().crawlDelay().isZero() ? CONCURRENCY : 1, LOOKAHEAD);
        this.site = site;
        this.limit = limit;
        this.call = call;
        this.listing = new Listing(limit);
        this.described = new Listing(limit);
    }

    /** Returns the first page, then the pages of the sitemaps, then those that only an llms.txt names. */
    public static Listing of(Site site, int limit, Call call) {
        return new PublishedPages(site, limit, call).list();
    }

    private Listing list() {
        site.firstPage()
                .flatMap(page -> site.listable(page.describe(page.url())))
                .ifPresent(listing::add);
        site.folders().forEach(folder -> guess(folder.resolve("llms.txt")));
        declared().forEach(this::follow);
        site.folders().forEach(folder -> guess(folder.resolve("sitemap.xml")));
        readFiles();
        if (!site.isCoveredBy(listing.links())) {
            RARER_NAMES.forEach(name -> guess(site.folder().resolve(name)));
            readFiles();
        }
        // A sitemap gives a page's real address, where llms.txt often gives its markdown twin's.
        listing.addAll(described);
        return listing;
    }

    private Stream<URI> declared() {
        Stream<URI> askedFor =
                Stream.of(site.url()).filter(url -> PageUrls.extension(url).matches("xml|gz|txt"));
        Stream<URI> byPage = site.firstPage().stream()
                .flatMap(page -> Stream.concat(
                        page.related("sitemap").stream(),
                        page.related("describedby").stream().filter(LlmsTxt::isAt)));
        Stream<URI> byRobots = site.robots().sitemaps().stream()
                .filter(address -> !address.isEmpty())
                .flatMap(address -> Urls.resolve(site.folder().resolve("/"), address).stream());
        return Stream.of(askedFor, byPage, byRobots).flatMap(files -> files);
    }

    private void readFiles() {
        if (!guesses.containsAll(work(Patience.forOneStage(call)))) {
            listing.truncate();
        }
    }

    private void guess(URI file) {
        if (site.allows(file) && known.add(file)) {
            guesses.add(file);
            enqueue(file);
        }
    }

    private void follow(URI named) {
        site.own(named).filter(file -> !known.contains(file)).ifPresent(file -> {
            if (known.size() < MAX_FILES) {
                known.add(file);
                enqueue(file);
            } else {
                listing.truncate();
            }
        });
    }

    @Override
    protected Contents perform(URI file) {
        int maxBytes = LlmsTxt.isAt(file) ? LlmsTxt.MAX_BYTES : call.limits().sitemapBytes();
        Response response = OwnOrigin.fetch(
                file,
                url -> Request.get(url).siteFile().maxBytes(maxBytes).timeout(Patience.forOneFile(call)),
                target -> true,
                call);
        Contents contents = new Contents(new Listing(limit), new ArrayList<>());
        if (!response.isSuccess()) {
            throw PageStatus.failure(response.status());
        }
        if (LlmsTxt.isAt(file)) {
            readLlmsTxt(response, contents);
        } else {
            readSitemap(response, contents);
        }
        return contents;
    }

    private void readLlmsTxt(Response response, Contents contents) {
        for (SiteLink link : LlmsTxt.links(response.url(), response.text())) {
            if (LlmsTxt.isAt(link.url()) && site.contains(link.url())) {
                contents.files.add(link.url());
            }
            site.listable(link).ifPresent(contents.pages::add);
        }
    }

    private void readSitemap(Response response, Contents contents) {
        SitemapReader.Entries entries = new SitemapReader.Entries() {
            @Override
            public boolean page(String address) {
                Urls.resolve(response.url(), address)
                        .map(SiteLink::of)
                        .flatMap(site::listable)
                        .ifPresent(contents.pages::add);
                return !contents.pages.hasOverflowed();
            }

            @Override
            public boolean sitemap(String address) {
                Urls.resolve(response.url(), address).flatMap(site::own).ifPresent(contents.files::add);
                return contents.files.size() < LOOKAHEAD * MAX_FILES;
            }
        };
        if (!SitemapReader.read(response.body(), entries, call)) {
            contents.pages.truncate();
        }
    }

    @Override
    protected void take(URI file, Contents contents) {
        (LlmsTxt.isAt(file) ? described : listing).addAll(contents.pages);
        contents.files.stream()
                .sorted(comparing(named -> !site.contains(named)))
                .forEach(this::follow);
    }

    @Override
    protected void failed(URI file, WebContextException failure) {
        boolean ranOut = failure.isTemporary() || failure.reason() == Reason.TIMEOUT;
        if (failure.reason() == Reason.TOO_LARGE || (ranOut && !guesses.contains(file))) {
            listing.truncate();
        }
    }

    @Override
    protected int wanted() {
        return listing.hasOverflowed() ? 0 : LOOKAHEAD;
    }
}
