package dev.webctx.site.internal.sitemap;

import static java.util.Comparator.comparing;

import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.concurrent.OrderedJobRunner;
import dev.webctx.kit.markdown.MarkdownLinkList;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.LinkPolicy;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.site.internal.SameOrigin;
import dev.webctx.site.internal.TimeShares;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.SiteListing;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The pages that a site names in its sitemaps and llms.txt files. None of them is requested. */
public final class PublishedPages extends OrderedJobRunner<URI, PublishedPages.Contents> {
    /** Low, since each sitemap may take 50 MB. */
    private static final int CONCURRENCY = 2;

    private static final int LOOKAHEAD = 8;
    private static final int MAX_FILES = 1000;
    private static final int MAX_FAILURES_IN_A_ROW = 10;
    private static final List<String> RARER_NAMES = List.of("sitemap_index.xml", "sitemap.xml.gz", "sitemap.txt");

    private final SiteListing listing;
    private final SiteArea area;
    private final Call call;
    private final Set<URI> files = new HashSet<>();
    private final Set<URI> guesses = new HashSet<>();
    private int pages;
    private int failuresInARow;
    private boolean full;

    /**
     * What one file names: wanted pages of the site, and further files. It is not whole if it is damaged or too large.
     *
     * @param pages each with its {@code lastmod}, or the empty string
     */
    record Contents(Map<SiteLink, String> pages, List<URI> files, boolean whole) {}

    private PublishedPages(SiteListing listing, Call call) {
        super(call, CONCURRENCY, LOOKAHEAD);
        this.listing = listing;
        this.area = SiteArea.under(listing.url());
        this.call = call;
    }

    /** Reads the site's lists, until the listing is full. */
    public static void read(SiteListing listing, Call call) {
        new PublishedPages(listing, call).readAll();
    }

    private void readAll() {
        listing.folders().forEach(folder -> guess(folder.resolve("llms.txt")));
        if (PageUrls.extension(listing.url()).matches("xml|gz|txt")) {
            follow(listing.url());
        }
        listing.declaredLists().stream()
                .filter(list -> !PageUrls.isWikiApi(list))
                .forEach(this::follow);
        listing.folders().forEach(folder -> guess(folder.resolve("sitemap.xml")));
        readQueued();
        if (pages == 0) {
            RARER_NAMES.forEach(name -> guess(area.folder().resolve(name)));
            readQueued();
        }
    }

    private void readQueued() {
        List<URI> unread = runFor(TimeShares.forOneStage(call));
        if (!unread.isEmpty() && !full) {
            noteGap(unread.get(0), "was not read in time");
        }
    }

    private void guess(URI file) {
        if (listing.allows(file) && files.add(file)) {
            guesses.add(file);
            enqueue(file);
        }
    }

    private void follow(URI named) {
        URI file = PageUrls.moveTo(listing.url(), named);
        if (!area.isSameSite(named) || files.contains(file) || LinkPolicy.acts(file)) {
            return;
        }
        if (files.size() < MAX_FILES) {
            files.add(file);
            enqueue(file);
        } else {
            noteGap(file, "is past the limit of " + MAX_FILES + " lists");
        }
    }

    @Override
    protected Contents perform(URI file) {
        int maxBytes =
                isLlmsTxt(file) ? MarkdownLinkList.MAX_BYTES : call.limits().sitemapBytes();
        Response response = SameOrigin.fetchList(file, url -> Request.get(url).maxBytes(maxBytes), call);
        return isLlmsTxt(file) ? readLlmsTxt(response) : SitemapReader.read(response, listing, call);
    }

    private Contents readLlmsTxt(Response response) {
        Map<SiteLink, String> found = new LinkedHashMap<>();
        List<URI> named = new ArrayList<>();
        for (SiteLink link : MarkdownLinkList.of(response.url(), response.text(), call::checkDeadline)) {
            if (isLlmsTxt(link.url()) && area.contains(link.url())) {
                named.add(link.url());
            } else if (listing.wants(link.url())) {
                found.put(link, "");
            }
        }
        return new Contents(found, named, true);
    }

    @Override
    protected void onResult(URI file, Contents contents) {
        failuresInARow = 0;
        contents.pages.forEach((page, lastmod) -> {
            if (isLlmsTxt(file)) {
                listing.suggest(page);
            } else if (!full) {
                full = !listing.add(page, lastmod);
            }
            // Some sites' sitemap.xml names only the home page, and the real one has another name.
            pages += PageUrls.key(page.url()).equals(PageUrls.key(area.folder())) ? 0 : 1;
        });
        if (!contents.whole && !full) {
            noteGap(file, "is damaged or too large, and was read only in part");
        }
        contents.files.stream()
                .sorted(comparing(named -> !area.contains(named)))
                .forEach(this::follow);
    }

    /** Many sites answer 403 for a file that they lack, so that counts only for one that the site itself named. */
    @Override
    protected void onFailure(URI file, WebContextException failure) {
        boolean temporary = failure.isTemporary() || failure.reason() == Reason.TIMEOUT;
        failuresInARow = temporary ? failuresInARow + 1 : 0;
        boolean denied = failure.reason() == Reason.BLOCKED && !guesses.contains(file);
        if (temporary || denied || failure.reason() == Reason.TOO_LARGE) {
            noteGap(file, "could not be read: " + failure.getMessage());
        }
    }

    @Override
    protected int resultsWanted() {
        return full || failuresInARow >= MAX_FAILURES_IN_A_ROW ? 0 : LOOKAHEAD;
    }

    private void noteGap(URI file, String problem) {
        call.reportIncomplete("The list of pages at " + Texts.abbreviate(file.getRawPath(), 200) + " " + problem);
    }

    private static boolean isLlmsTxt(URI url) {
        return PageUrls.fileName(url).equals("llms.txt");
    }
}
