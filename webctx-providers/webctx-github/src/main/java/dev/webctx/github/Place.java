package dev.webctx.github;

import dev.webctx.common.url.PercentEncoding;
import dev.webctx.common.url.Urls;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/**
 * A file or folder at a branch, tag or commit.
 *
 * @param path from the repository's root, and empty for the root itself
 */
record Place(String repository, String ref, String path) {
    /** Takes the first segment for the ref. If the branch has a slash that is wrong, but gives the same URLs. */
    static Place guess(Address address) {
        List<String> segments = address.segments();
        int length = address.path().matches("refs/(?:heads|tags)/.+") ? 3 : 1;
        return new Place(
                address.repository(),
                String.join("/", segments.subList(0, length)),
                String.join("/", segments.subList(length, segments.size())));
    }

    /** Returns the same place split after a longer ref, if the path starts with the rest of that ref. */
    Optional<Place> splitAfter(String longerRef) {
        String whole = shortRef() + "/" + path + "/";
        return whole.startsWith(longerRef + "/")
                        && longerRef.length() > shortRef().length()
                ? Optional.of(new Place(
                        repository,
                        longerRef,
                        whole.substring(longerRef.length() + 1).replaceFirst("/$", "")))
                : Optional.empty();
    }

    String shortRef() {
        return ref.replaceFirst("^refs/(?:heads|tags)/", "");
    }

    Place child(String name) {
        return new Place(repository, ref, path.isEmpty() ? name : path + "/" + name);
    }

    String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    String title() {
        return repository + (path.isEmpty() ? "" : ": " + path);
    }

    String rawPath() {
        return Address.encodePath("/" + repository + "/" + ref + "/" + path);
    }

    /** Returns the path below the repository in the API, which takes no trailing slash and no {@code HEAD}. */
    String contentsPath() {
        return "/contents" + (path.isEmpty() ? "" : "/" + Address.encodePath(path))
                + (ref.equals("HEAD") ? "" : "?ref=" + PercentEncoding.encode(shortRef()));
    }

    /** Returns the page on github.com, where the view is {@code blob} or {@code tree}. */
    URI onGitHub(String view) {
        return URI.create(
                "https://github.com" + Address.encodePath("/" + repository + "/" + view + "/" + ref + "/" + path));
    }

    /** Resolves a link in this file as GitHub does: a leading slash is the repository's root, and an image is raw. */
    Optional<URI> resolve(String target, boolean image) {
        boolean fromRoot = target.startsWith("/") && !target.startsWith("//");
        Place from = fromRoot ? new Place(repository, ref, "") : this;
        URI base = image ? URI.create(RawHost.STANDARD + from.rawPath()) : from.onGitHub("blob");
        return Urls.resolve(base, fromRoot ? "." + target : target);
    }
}
