package dev.webctx.api;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One page of a {@link SiteMap}. Immutable and thread-safe. */
public final class SiteLink {
    private final URI url;
    private final @Nullable String title;
    private final @Nullable String description;

    private SiteLink(URI url, @Nullable String title, @Nullable String description) {
        this.url = requireNonNull(url, "url");
        this.title = Checks.blankToNull(title);
        this.description = Checks.blankToNull(description);
    }

    /** Returns a link of which only the URL is known. */
    public static SiteLink of(URI url) {
        return new SiteLink(url, null, null);
    }

    /** Returns a link. A null or blank title or description is unknown. */
    public static SiteLink of(URI url, @Nullable String title, @Nullable String description) {
        return new SiteLink(url, title, description);
    }

    /** Returns the page's URL. */
    public URI url() {
        return url;
    }

    /** Returns the page's title as plain text, if it is known. */
    public Optional<String> title() {
        return Optional.ofNullable(title);
    }

    /** Returns the page's description as plain text, if it is known. */
    public Optional<String> description() {
        return Optional.ofNullable(description);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SiteLink link
                && url.equals(link.url)
                && Objects.equals(title, link.title)
                && Objects.equals(description, link.description);
    }

    @Override
    public int hashCode() {
        return Objects.hash(url, title, description);
    }

    @Override
    public String toString() {
        return title == null ? url.toString() : url + " (" + title + ")";
    }
}
