package dev.webctx.site.internal.search;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.WebContextException;
import dev.webctx.ranking.MemoryIndex;
import dev.webctx.site.internal.search.IndexFile.Loaded;
import dev.webctx.spi.Call;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses and loads one site's indexes for one search: those of its manuals, else its llms.txt, else a crawl. */
final class SiteLoader {
    // They may hold pages that are not wanted.
    final List<MemoryIndex> indexes = new ArrayList<>();
    // Why the indexes may lack some of the pages that are wanted.
    final List<String> notes = new ArrayList<>();

    private final SiteSearch search;
    private final URI site;
    private final boolean mayCrawl;
    private final Call call;
    private final Duration reserve;
    private final IndexLocations locations;
    private final List<URI> roots = new ArrayList<>();
    private @Nullable WebContextException fault;

    /**
     * Opens the site.
     *
     * @throws WebContextException if the site cannot be reached
     */
    SiteLoader(SiteSearch search, URI site) {
        this.search = search;
        this.site = site;
        this.mayCrawl = search.query.options().crawlSites();
        this.call = search.call;
        this.reserve = call.remaining().dividedBy(2);
        this.locations = search.cache.locations(site, call);
    }

    /**
     * Loads the indexes, which are none if the site offers nothing to search.
     *
     * @throws WebContextException if the site denies access, or its index cannot be used and nothing replaces it
     */
    void load() {
        if (addManuals() || addLlmsTxt()) {
            if (fault != null) {
                note("was searched only in part. " + fault.getMessage());
            }
        } else if (mayCrawl) {
            addCrawl();
        } else if (locations.denial() != null) {
            throw locations.denial();
        } else if (fault != null) {
            throw fault;
        }
    }

    boolean wants(URI page) {
        return locations.area().contains(page) && call.isInScope(page);
    }

    /** Returns whether the site has a manual with an index. */
    private boolean addManuals() {
        Optional<Loaded> own = firstWithPages(locations.own());
        own.ifPresent(this::add);
        try {
            addOtherManuals(search.cache.manuals(site, mayCrawl, call, () -> findOtherManuals(own.orElse(null))));
        } catch (WebContextException failure) {
            if (roots.isEmpty()) {
                throw failure;
            }
            note("was searched only in part. " + failure.getMessage());
        }
        if (own.isEmpty() && !roots.isEmpty()) {
            List<String> paths = roots.stream().map(URI::getRawPath).toList();
            note("was searched only under " + String.join(", ", paths) + "; name another part of it to search that");
        }
        return !roots.isEmpty();
    }

    private ManualFinder.Result findOtherManuals(@Nullable Loaded own) {
        ManualFinder finder = new ManualFinder(locations.area(), mayCrawl);
        if (own != null) {
            finder.skip(own.root(), requireNonNull(own.index()).urls());
        }
        return finder.find(locations.links(), call);
    }

    private void addOtherManuals(ManualFinder.Result others) {
        for (List<IndexFile> files : others.manuals()) {
            if (!roots.isEmpty() && call.remaining().compareTo(reserve) < 0) {
                note(
                        "has more manuals than could be loaded in time. The next search in this process goes on with them");
                return;
            }
            try {
                firstWithPages(files).ifPresent(this::add);
            } catch (WebContextException failure) {
                fault = failure;
            }
        }
        if (roots.isEmpty() && fault != null && fault.isTemporary()) {
            throw fault;
        }
        if (!others.complete()) {
            note("has more than the " + ManualFinder.MAX_MANUALS
                    + " manuals that a search takes; name the one to search");
        }
    }

    /** An llms.txt is often a short selection, so it stands in for a crawl only where it has all the query's words. */
    private boolean addLlmsTxt() {
        if (mayCrawl && search.cache.hasCrawl(site, call)) {
            return false;
        }
        Loaded list = firstWithPages(locations.llmsTxt()).orElse(null);
        if (list == null || (mayCrawl && !search.query.hasFullMatch(requireNonNull(list.index()), this::wants))) {
            return false;
        }
        add(list);
        note("was searched only by the titles and descriptions in its llms.txt");
        return true;
    }

    private void addCrawl() {
        CrawledSite.Snapshot crawl = search.cache.crawl(site, call);
        crawl.indexes().forEach(this::add);
        if (crawl.gap() != null) {
            note(crawl.gap());
        }
    }

    private Optional<Loaded> firstWithPages(List<IndexFile> files) {
        for (IndexFile file : files) {
            Loaded loaded = search.cache.file(file, call);
            fault = fault == null ? loaded.fault() : fault;
            if (loaded.index() != null && loaded.index().urls().stream().anyMatch(locations.area()::contains)) {
                return Optional.of(loaded);
            }
        }
        return Optional.empty();
    }

    private void add(Loaded file) {
        roots.add(file.root());
        add(requireNonNull(file.index()));
        if (file.truncated()) {
            note("was searched only in part, since its index does not fit in memory");
        }
    }

    private void add(MemoryIndex index) {
        if (search.bytesLeft.addAndGet(-index.bytes()) >= 0) {
            indexes.add(index);
        } else {
            search.bytesLeft.addAndGet(index.bytes());
            note("was not searched in full, since the indexes do not fit in memory together; name fewer sites");
        }
    }

    private void note(String predicate) {
        notes.add(site + " " + predicate);
    }
}
