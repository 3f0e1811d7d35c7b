package dev.webctx.site.internal.map;

import dev.webctx.api.SiteLink;
import dev.webctx.common.text.Texts;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pages in the order of their first mention, each once, up to a limit. Not thread-safe. */
public final class Listing {
    private static final int MAX_TITLE = 300;
    private static final int MAX_DESCRIPTION = 500;

    private final int limit;
    private final Map<String, SiteLink> links = new LinkedHashMap<>();
    private boolean truncated;

    Listing(int limit) {
        this.limit = limit;
    }

    /** Returns a link whose title and description are each one line of bounded length. */
    static SiteLink link(URI url, String title, String description) {
        return SiteLink.of(
                url,
                Texts.abbreviate(Texts.oneLine(title), MAX_TITLE),
                Texts.abbreviate(Texts.oneLine(description), MAX_DESCRIPTION));
    }

    /** Adds a page and returns true, or else fills in what an earlier mention of it lacked. */
    boolean add(SiteLink link) {
        String key = PageUrls.key(link.url());
        SiteLink known = links.get(key);
        if (known != null) {
            links.put(
                    key,
                    SiteLink.of(
                            known.url(),
                            known.title().or(link::title).orElse(null),
                            known.description().or(link::description).orElse(null)));
            return false;
        }
        if (room() == 0) {
            truncated = true;
            return false;
        }
        links.put(key, link);
        return true;
    }

    /** Adds the pages of another listing, and is truncated if that was. */
    public void addAll(Listing other) {
        other.links.values().forEach(this::add);
        truncated |= other.truncated;
    }

    /** Returns the pages. */
    public List<SiteLink> links() {
        return List.copyOf(links.values());
    }

    /** Returns whether pages may be missing because of a limit on count, size or time. */
    public boolean isTruncated() {
        return truncated;
    }

    /** Returns whether a page has been turned away, so that looking for more is of no use. */
    public boolean hasOverflowed() {
        return truncated && room() == 0;
    }

    int room() {
        return limit - links.size();
    }

    void truncate() {
        truncated = true;
    }
}
