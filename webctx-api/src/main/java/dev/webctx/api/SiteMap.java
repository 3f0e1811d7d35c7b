package dev.webctx.api;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The pages under a URL. Immutable and thread-safe. */
public final class SiteMap {
    private final URI url;
    private final List<SiteLink> links;
    private final @Nullable String truncationReason;

    private SiteMap(URI url, List<SiteLink> links, @Nullable String truncationReason) {
        this.url = requireNonNull(url, "url");
        this.links = List.copyOf(links);
        this.truncationReason = truncationReason;
    }

    /** Returns a map, for a mapper or a test. */
    public static SiteMap of(URI url, List<SiteLink> links, boolean truncated) {
        return new SiteMap(url, links, truncated ? "The mapper stopped at a limit on count, size or time" : null);
    }

    /** Returns a map that may lack pages, with one line that says why. */
    public static SiteMap partial(URI url, List<SiteLink> links, String reason) {
        return new SiteMap(url, links, requireNonNull(reason, "reason"));
    }

    /** Returns the URL that the links lie under: the one asked for, or where the site has moved it. */
    public URI url() {
        return url;
    }

    /** Returns each page once, in an order that is the same for the same site. */
    public List<SiteLink> links() {
        return links;
    }

    /** Returns whether pages may be missing, because of a limit on count, size or time, or a part of the site that failed. */
    public boolean truncated() {
        return truncationReason != null;
    }

    /** Returns why the map is {@linkplain #truncated() truncated}, in one line. */
    public Optional<String> truncationReason() {
        return Optional.ofNullable(truncationReason);
    }

    @Override
    public String toString() {
        return "SiteMap[" + url + ", " + links.size() + " links" + (truncated() ? ", truncated]" : "]");
    }
}
