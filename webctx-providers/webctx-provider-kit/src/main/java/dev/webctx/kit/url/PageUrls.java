package dev.webctx.kit.url;

import dev.webctx.api.SkipReason;
import dev.webctx.kit.text.Words;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a URL alone tells about a page. */
public final class PageUrls {
    private static final int MAX_LENGTH = 2048;
    private static final int MAX_REPEATED_SEGMENTS = 3;
    private static final int MAX_NESTED_QUERIES = 1;
    /** The start of a query inside a parameter's value, escaped any number of times. */
    private static final Pattern NESTED_QUERY = Pattern.compile("(?i)(?:\\?|%(?:25)*+3F)[\\w.-]++(?:=|%(?:25)*+3D)");

    private static final List<String> MARKDOWN_SUFFIXES = List.of(".md", ".mdx");
    private static final List<String> INDEX_FILES = List.of("/index", "/index.html", "/index.htm", "/index.php");
    private static final Pattern LIST_OF_PAGES =
            Pattern.compile("(?:llms(?:-full)?|robots)\\.txt|.*sitemap.*\\.(?:xml|txt|gz)");
    private static final Set<String> BINARY_TYPES = Words.setOf("""
            inv wasm png jpg jpeg gif svg webp avif ico bmp tif tiff woff woff2 otf ttf eot mp3 mp4 m4a webm ogg wav mov
            avi zip gz tgz bz2 xz zst tar 7z rar jar whl deb rpm dmg pkg exe msi apk iso""");
    private static final Pattern ASSET = Pattern.compile(
            ".*\\.(?:css|m?js|map|rss|atom)|.*(?:feed|rss|atom|index|opensearch|manifest).*\\.(?:xml|json)");
    private static final Pattern ATTACHMENT = Pattern.compile("pdf|(?:doc|xls|ppt)[xm]?|od[tsp]|rtf|epub|mht(?:ml)?");
    private static final Pattern CACHE_BUSTER = Pattern.compile("(?<=[?&])_=\\d{9,}+(?:&|$)");
    private static final Pattern SIGN_IN = Pattern.compile(
            "(?i)^(?:login|sso|auth|accounts?)\\.|/(?:log[_-]?[io]n|sign[_-]?in|sso|saml2?|oauth2?|auth(?:orize)?)\\b");

    private PageUrls() {}

    /** Returns what all spellings of a page share: a folder, its index file and its markdown twin are one page. */
    public static String key(URI url) {
        String origin = Urls.origin(url);
        String identity = UrlIdentity.ofPage(url);
        int query = identity.indexOf('?');
        int pathEnd = query < 0 ? identity.length() : query;
        String path = identity.substring(origin.length(), pathEnd);
        return origin
                + withoutSuffix(withoutSuffix(path, MARKDOWN_SUFFIXES), INDEX_FILES)
                + identity.substring(pathEnd)
                + PercentEncoding.normalize(HashRoutes.suffix(url));
    }

    /**
     * Rules out lists of pages, and URLs that only grow: the paths that relative links make on a site that answers to any path,
     * and the queries that a link such as {@code ?next=THIS_URL} makes on every page.
     */
    public static boolean mayBePage(URI url) {
        List<String> segments = List.of(url.getRawPath().split("/"));
        return url.toString().length() < MAX_LENGTH
                && !namesAList(url)
                && segments.size() - new HashSet<>(segments).size() <= MAX_REPEATED_SEGMENTS
                && (url.getRawQuery() == null
                        || NESTED_QUERY.matcher(url.getRawQuery()).results().count() <= MAX_NESTED_QUERIES);
    }

    /** Returns whether the name is a script's, a style sheet's or a feed's. A page may have it too: {@code /sdk/node.js}. */
    public static boolean namesAnAsset(URI url) {
        return ASSET.matcher(fileName(url)).matches();
    }

    /** Returns whether the name is an image's, a recording's, an archive's or the like. */
    public static boolean namesABinary(URI url) {
        return BINARY_TYPES.contains(extension(url));
    }

    /** Returns whether the name is a PDF's or an Office file's. */
    public static boolean namesAnAttachment(URI url) {
        return ATTACHMENT.matcher(extension(url)).matches();
    }

    /** Returns whether a URL names a site's file for robots: a sitemap, an llms.txt, robots.txt or a wiki's API. */
    public static boolean namesAList(URI url) {
        return LIST_OF_PAGES.matcher(fileName(url)).matches() || isWikiApi(url);
    }

    /** Returns whether a URL is the one by which each page of a MediaWiki names its API. */
    public static boolean isWikiApi(URI url) {
        return "action=rsd".equals(url.getRawQuery()) && fileName(url).equals("api.php");
    }

    /** Returns the URL without a {@code _=TIME}, which is only there to get past caches. */
    public static URI withoutCacheBuster(URI url) {
        Matcher buster = CACHE_BUSTER.matcher(url.toString());
        return url.getRawQuery() != null && buster.find()
                ? URI.create(buster.replaceFirst("").replaceFirst("[?&]$", ""))
                : url;
    }

    /** Returns a URL's path and query on the origin of another. */
    public static URI moveTo(URI destination, URI url) {
        if (url.getRawFragment() == null
                && url.getScheme().equals(destination.getScheme())
                && url.getRawAuthority().equals(destination.getRawAuthority())) {
            return url;
        }
        String query = url.getRawQuery() == null ? "" : "?" + url.getRawQuery();
        return URI.create(Urls.origin(destination) + url.getRawPath() + query);
    }

    /** Returns the last segment of the path, in lower case. */
    public static String fileName(URI url) {
        String path = url.getRawPath();
        return path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }

    /** Returns what follows the file name's last dot, in lower case, or the empty string. */
    public static String extension(URI url) {
        String name = fileName(url);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    /** Judges the target of a redirect that may not be looked at, or cannot be judged by its content. */
    public static boolean looksLikeSignIn(URI url) {
        return LinkPolicy.refusal(url, false).equals(Optional.of(SkipReason.SIGN_IN))
                || SIGN_IN.matcher(Urls.host(url) + url.getRawPath() + HashRoutes.suffix(url))
                        .find();
    }

    private static String withoutSuffix(String path, List<String> suffixes) {
        for (String suffix : suffixes) {
            if (path.endsWith(suffix)) {
                return path.substring(0, path.length() - suffix.length());
            }
        }
        return path;
    }
}
