package dev.webctx.internal.crawl;

import dev.webctx.api.SiteLink;
import dev.webctx.kit.url.PageUrls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pages in the order of their first mention, each once, up to a limit. Not thread-safe. */
final class PageList {
    private final int limit;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private boolean overflowed;

    /** A page, with the {@code lastmod} that a sitemap gives it or the empty string. */
    record Entry(SiteLink link, String lastmod) {}

    PageList(int limit) {
        this.limit = limit;
    }

    /** Returns a link with the title and the description that it lacks taken from another. */
    static SiteLink merged(SiteLink link, SiteLink other) {
        return SiteLink.of(
                link.url(),
                link.title().or(other::title).orElse(null),
                link.description().or(other::description).orElse(null));
    }

    /** Adds a page and returns true, or else fills in what an earlier mention of it lacked. */
    boolean add(SiteLink link, String lastmod) {
        String key = PageUrls.key(link.url());
        Entry known = entries.get(key);
        if (known != null) {
            entries.put(key, new Entry(merged(known.link, link), known.lastmod.isEmpty() ? lastmod : known.lastmod));
            return false;
        }
        overflowed |= entries.size() == limit;
        return !overflowed && entries.put(key, new Entry(link, lastmod)) == null;
    }

    @Nullable
    Entry entry(String key) {
        return entries.get(key);
    }

    List<SiteLink> links() {
        return entries.values().stream().map(Entry::link).toList();
    }

    /** Returns whether a page has been turned away, so that looking for more is of no use. */
    boolean hasOverflowed() {
        return overflowed;
    }
}
