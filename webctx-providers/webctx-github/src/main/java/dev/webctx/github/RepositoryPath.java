package dev.webctx.github;

import dev.webctx.kit.format.SourceLanguages;
import dev.webctx.kit.url.PercentEncoding;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/**
 * A file or folder at a branch, tag or commit.
 *
 * @param path from the repository's root, and empty for the root itself
 */
record RepositoryPath(String repository, String ref, String path) {
    static final String RAW_HOST = "https://raw.githubusercontent.com";

    /** Takes the first segment for the ref. If the branch has a slash that is wrong, but gives the same URLs. */
    static RepositoryPath guess(GitHubUrl target) {
        List<String> segments = target.segments();
        int length = target.path().matches("refs/(?:heads|tags)/.+") ? 3 : 1;
        return new RepositoryPath(
                target.repository(),
                String.join("/", segments.subList(0, length)),
                String.join("/", segments.subList(length, segments.size())));
    }

    /** Returns the same location, split after a longer ref, if the path starts with the rest of that ref. */
    Optional<RepositoryPath> splitAfter(String longerRef) {
        String whole = shortRef() + "/" + path + "/";
        if (!whole.startsWith(longerRef + "/")
                || longerRef.length() <= shortRef().length()) {
            return Optional.empty();
        }
        String rest = whole.substring(longerRef.length() + 1).replaceFirst("/$", "");
        return Optional.of(new RepositoryPath(repository, longerRef, rest));
    }

    String shortRef() {
        return ref.replaceFirst("^refs/(?:heads|tags)/", "");
    }

    RepositoryPath child(String name) {
        return new RepositoryPath(repository, ref, path.isEmpty() ? name : path + "/" + name);
    }

    String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    String extension() {
        return SourceLanguages.extension(name());
    }

    String title() {
        return repository + (path.isEmpty() ? "" : ": " + path);
    }

    String rawPath() {
        return GitHubUrl.encodePath("/" + repository + "/" + ref + "/" + path);
    }

    /** Returns the path below the repository in the API, which takes no trailing slash and no {@code HEAD}. */
    String contentsPath() {
        return "/contents" + (path.isEmpty() ? "" : "/" + GitHubUrl.encodePath(path))
                + (ref.equals("HEAD") ? "" : "?ref=" + PercentEncoding.encode(shortRef()));
    }

    /** Returns the page on github.com, where the view is {@code blob} or {@code tree}. */
    URI onGitHub(String view) {
        return URI.create(
                "https://github.com" + GitHubUrl.encodePath("/" + repository + "/" + view + "/" + ref + "/" + path));
    }

    /** Resolves a link in this file as GitHub does: a leading slash is the repository's root, and an image is raw. */
    Optional<URI> resolve(String target, boolean image) {
        boolean fromRoot = target.startsWith("/") && !target.startsWith("//");
        RepositoryPath from = fromRoot ? new RepositoryPath(repository, ref, "") : this;
        URI base = image ? URI.create(RAW_HOST + from.rawPath()) : from.onGitHub("blob");
        return Urls.resolve(base, fromRoot ? "." + target : target);
    }
}
