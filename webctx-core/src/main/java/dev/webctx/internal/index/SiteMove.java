package dev.webctx.internal.index;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.internal.crawl.CrawlRun;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.state.PageContent;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Judges a start that leads to another place than the stored pages are in. A new version of a manual has most of their
 * paths, and a status site or a parked domain has not.
 *
 * @param from the folder that the stored pages were crawled in
 */
record SiteMove(ContextIndex index, SiteState site, UrlScope scope, CrawlRun.Start start, URI from) {
    private static final int MAX_PAGES_ASKED = 30;
    private static final Pattern HOME = Pattern.compile("(?:index\\.\\w+)?");

    /** Returns whether a stored page lies outside the place that the start now leads to. */
    boolean leavesBehind(URI url) {
        return !Urls.origin(url).equals(Urls.origin(start.folder()))
                || !start.covers().test(url);
    }

    /** Returns the URL that a stored page would have in the new place. */
    URI counterpart(URI url) {
        return URI.create(start.folder() + relative(url));
    }

    /** Returns whether the new place has at least half of the pages, going by an even sample of them. */
    boolean hasHalfOf(Collection<URI> stored) {
        // Format 1 may hold several versions of each page.
        Set<String> paths = new HashSet<>();
        List<URI> all =
                stored.stream().sorted().filter(url -> paths.add(relative(url))).toList();
        int size = Math.min(all.size(), MAX_PAGES_ASKED);
        boolean answersAnything = read(start.folder().resolve("no-such-page-" + UUID.randomUUID())) != null;
        Set<String> texts = new HashSet<>();
        boolean convincing = false;
        for (int i = 0; i < size && 2 * (texts.size() + size - i) >= size; i++) {
            URI url = all.get((int) ((long) i * all.size() / size));
            Page page = read(counterpart(url));
            boolean sameTitle = page != null && page.title().equals(storedTitle(url));
            if (page != null && (sameTitle || !answersAnything) && texts.add(PageComparison.digest(page))) {
                // Every site has a home page.
                convincing |= sameTitle || !HOME.matcher(relative(url)).matches();
            }
            if (convincing && 2 * texts.size() >= size) {
                return true;
            }
        }
        return false;
    }

    /** Format 1 did not record its folder. A page outside the start's is taken to lie as deep as the new place does. */
    private String relative(URI url) {
        URI folder = SiteArea.under(from).contains(url) ? from : start.folder();
        int depth = folder.getRawPath().split("/", -1).length - 1;
        String[] parts = url.getRawPath().split("/", depth + 1);
        String tail = url.toString().substring((Urls.origin(url) + url.getRawPath()).length());
        return (parts.length > depth ? parts[depth] : "") + tail;
    }

    private String storedTitle(URI url) {
        return PageContent.read(index.store.document(site, url).content(), Instant.EPOCH)
                .title();
    }

    /** Returns null unless the URL gives a page of its own. */
    private @Nullable Page read(URI url) {
        ReadOptions options = site.source().options().readOptions().toBuilder()
                .maxAge(Duration.ZERO)
                .obeyRobots(true)
                .build();
        return index.readAt(url, options, scope, List.of());
    }
}
