package dev.webctx.api;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.util.List;

/** The pages under a URL. Immutable and thread-safe. */
public final class SiteMap {
    private final URI url;
    private final List<SiteLink> links;
    private final boolean truncated;

    private SiteMap(URI url, List<SiteLink> links, boolean truncated) {
        this.url = requireNonNull(url, "url");
        this.links = List.copyOf(links);
        this.truncated = truncated;
    }

    /** Returns a map, for a mapper or a test. */
    public static SiteMap of(URI url, List<SiteLink> links, boolean truncated) {
        return new SiteMap(url, links, truncated);
    }

    /** Returns the URL that the links lie under: the one asked for, or where the site has moved it. */
    public URI url() {
        return url;
    }

    /** Returns each page once, in an order that is the same for the same site. */
    public List<SiteLink> links() {
        return links;
    }

    /** Returns whether a limit on count, size or time ended the map early. */
    public boolean truncated() {
        return truncated;
    }

    @Override
    public String toString() {
        return "SiteMap[" + url + ", " + links.size() + " links" + (truncated ? ", truncated]" : "]");
    }
}
