package dev.webctx.github;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.kit.url.Hosts;
import dev.webctx.kit.url.PercentEncoding;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A github.com URL, parsed into what it names.
 *
 * @param repository owner and name with a slash between them, or the empty string for a gist
 * @param segments the decoded path after the word that tells the kind
 */
record GitHubUrl(URI url, Kind kind, String repository, List<String> segments) {
    /** The kinds of URL that are read. Each has a pattern for the path below the repository. */
    enum Kind {
        REPOSITORY("()"),
        FILE("(?:blob|raw|blame)/([^/]+/.+)"),
        FOLDER("(?:tree|blob)/(.+)"),
        ISSUE("issues/(\\d{1,12})"),
        PULL("pull/(\\d{1,12})"),
        PULL_FILES("pull/(\\d{1,12})/(?:files|changes)"),
        COMMIT("(?:commit|pull/\\d+/commits)/([0-9a-fA-F]{4,64})"),
        COMPARISON("compare/(?!.*(?:\\.diff|\\.patch)$|.*[^.]\\.\\.[^.])(.+)"),
        RELEASE("releases/(latest|tag/.+)"),
        RELEASES("releases()"),
        GIST("(?:[\\w-]+/(?=[0-9a-f]{20}|\\d+$))?([0-9a-f]{20,32}(?:/[0-9a-f]{40})?|\\d+)");

        private final Pattern path;

        Kind(String path) {
            this.path = Pattern.compile(path);
        }
    }

    /** First segments that GitHub keeps for its own pages, so that what follows is no repository. */
    private static final Set<String> RESERVED_OWNERS = Set.of("""
            about account advisories apps codespaces collections contact copilot customer-stories dashboard education
            enterprise enterprises events explore features gist issues join login marketplace mcp models new
            notifications open-source organizations orgs partners pricing pulls readme resources search security
            sessions settings site solutions sponsors stars team topics trending trust-center user-attachments users
            """.split("\\s+"));

    private static final Pattern REPOSITORY_PATH = Pattern.compile("(\\w[\\w-]*)/([\\w.-]+?)(?:(?:\\.git)?|/(.*))");
    private static final Pattern OTHER_TAB = Pattern.compile("(?:^|&)tab=(?!readme)");

    /** Returns what the URL names, or nothing if it is not one that this reader takes. */
    static Optional<GitHubUrl> parse(URI url) {
        String host = Hosts.withoutWww(Urls.host(url));
        if (url.getPort() != -1 || !(host.equals("github.com") || host.equals("gist.github.com"))) {
            return Optional.empty();
        }
        List<String> segments = split(PercentEncoding.decode(url.getRawPath()));
        // An encoded slash can hide these, and they would lead an API request out of the repository.
        if (segments.contains("..") || segments.contains(".")) {
            return Optional.empty();
        }
        String path = String.join("/", segments);
        return host.equals("github.com") ? inRepository(url, path) : match(url, Kind.GIST, "", path);
    }

    /** Returns the decoded fragment, or the empty string. */
    String fragment() {
        return PercentEncoding.decode(requireNonNullElse(url.getRawFragment(), ""));
    }

    /** Returns the number in a fragment such as {@code gistcomment-7}, if it has this prefix. */
    Optional<String> commentId(String prefix) {
        return Optional.of(fragment())
                .filter(all -> all.matches(prefix + "\\d{1,19}"))
                .map(all -> all.substring(prefix.length()));
    }

    /** Returns the URL of the whole page, whatever the fragment picks. */
    URI withoutFragment() {
        return Urls.withoutFragment(url);
    }

    /** Returns the segments with slashes between them. */
    String path() {
        return String.join("/", segments);
    }

    /** Percent-encodes each segment of a path. */
    static String encodePath(String path) {
        return PercentEncoding.encodeAllBut("-._~/", path);
    }

    private static Optional<GitHubUrl> inRepository(URI url, String path) {
        Matcher parts = REPOSITORY_PATH.matcher(path);
        if (!parts.matches()
                || RESERVED_OWNERS.contains(parts.group(1).toLowerCase(Locale.ROOT))
                || parts.group(2).matches("\\.+")
                || OTHER_TAB.matcher(requireNonNullElse(url.getRawQuery(), "")).find()) {
            return Optional.empty();
        }
        String repository = parts.group(1) + "/" + parts.group(2);
        String below = requireNonNullElse(parts.group(3), "");
        return Stream.of(Kind.values())
                .filter(kind -> kind != Kind.GIST)
                .flatMap(kind -> match(url, kind, repository, below).stream())
                .findFirst();
    }

    private static Optional<GitHubUrl> match(URI url, Kind kind, String repository, String path) {
        Matcher matcher = kind.path.matcher(path);
        return matcher.matches()
                ? Optional.of(new GitHubUrl(url, kind, repository, split(matcher.group(1))))
                : Optional.empty();
    }

    private static List<String> split(String path) {
        return Stream.of(path.split("/")).filter(segment -> !segment.isEmpty()).toList();
    }
}
