package dev.webctx.site.internal.sitemap;

import dev.webctx.api.SiteLink;
import dev.webctx.site.internal.crawl.PageUrls;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pages in the order of their first mention, each once, up to a limit. Not thread-safe. */
public final class PageList {
    private final int limit;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private boolean overflowed;

    /** A page, with the {@code lastmod} that a sitemap gives it or the empty string. */
    public record Entry(SiteLink link, String lastmod) {}

    /** Creates an empty list. */
    public PageList(int limit) {
        this.limit = limit;
    }

    /** Adds a page and returns true, or else fills in what an earlier mention of it lacked. */
    public boolean add(SiteLink link) {
        return add(link, "");
    }

    boolean add(SiteLink link, String lastmod) {
        return add(PageUrls.key(link.url()), new Entry(link, lastmod));
    }

    private boolean add(String key, Entry entry) {
        Entry known = entries.get(key);
        if (known != null) {
            SiteLink merged = SiteLink.of(
                    known.link.url(),
                    known.link.title().or(entry.link::title).orElse(null),
                    known.link.description().or(entry.link::description).orElse(null));
            entries.put(key, new Entry(merged, known.lastmod.isEmpty() ? entry.lastmod : known.lastmod));
            return false;
        }
        if (entries.size() == limit) {
            overflowed = true;
            return false;
        }
        entries.put(key, entry);
        return true;
    }

    /** Adds the pages of another list, and has overflowed if that one has. */
    public void addAll(PageList other) {
        other.entries.forEach(this::add);
        overflowed |= other.overflowed;
    }

    /** Returns the pages with their dates. */
    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    /** Returns the pages. */
    public List<SiteLink> links() {
        return entries.values().stream().map(Entry::link).toList();
    }

    /** Returns whether a page has been turned away, so that looking for more is of no use. */
    public boolean hasOverflowed() {
        return overflowed;
    }
}
