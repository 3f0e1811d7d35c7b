package dev.webctx.site.internal.map;

import dev.webctx.common.url.UrlIdentity;
import dev.webctx.common.url.Urls;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a URL alone tells about a page. */
public final class PageUrls {
    private static final int MAX_LENGTH = 2048;
    private static final int MAX_REPEATED_SEGMENTS = 3;
    private static final Pattern ALIAS = Pattern.compile("(/index(\\.html?|\\.php)?)?(\\.mdx?)?(?=\\?|$)");
    private static final Set<String> SITE_FILES = Set.of("robots.txt", "llms.txt", "llms-full.txt");
    private static final Set<String> ASSET_TYPES = Set.of("""
            css js mjs map json xml rss atom inv wasm png jpg jpeg gif svg webp avif ico bmp tif tiff woff woff2 otf
            ttf eot mp3 mp4 m4a webm ogg wav mov avi zip gz tgz bz2 xz zst tar 7z rar jar whl deb rpm dmg pkg exe msi
            apk iso epub""".split("\\s"));

    private PageUrls() {}

    /** Returns what all spellings of a page share: a folder, its index file and its markdown twin are one page. */
    public static String key(URI url) {
        String origin = Urls.origin(url);
        return origin
                + ALIAS.matcher(UrlIdentity.ofPage(url).substring(origin.length()))
                        .replaceFirst("");
    }

    /** Rules out assets, and the ever longer paths that relative links make on a site that answers to any path. */
    public static boolean mayBePage(URI url) {
        List<String> segments = List.of(url.getRawPath().split("/"));
        return url.toString().length() < MAX_LENGTH
                && !SITE_FILES.contains(fileName(url))
                && !ASSET_TYPES.contains(extension(url))
                && segments.size() - new HashSet<>(segments).size() <= MAX_REPEATED_SEGMENTS;
    }

    static String fileName(URI url) {
        String path = url.getRawPath();
        return path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }

    static String extension(URI url) {
        String name = fileName(url);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }
}
