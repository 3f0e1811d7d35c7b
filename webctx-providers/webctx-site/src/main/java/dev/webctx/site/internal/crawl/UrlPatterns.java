package dev.webctx.site.internal.crawl;

import dev.webctx.api.CrawlOptions;
import dev.webctx.site.internal.robots.PathPattern;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** The include and exclude patterns of a crawl. Immutable. */
final class UrlPatterns {
    private final List<PathPattern> included;
    private final List<PathPattern> excluded;

    UrlPatterns(CrawlOptions options) {
        included = compile(options.include());
        excluded = compile(options.exclude());
    }

    boolean allow(URI url) {
        if (included.isEmpty() && excluded.isEmpty()) {
            return true;
        }
        String target = PathPattern.target(url);
        return (included.isEmpty() || included.stream().anyMatch(pattern -> pattern.matches(target)))
                && excluded.stream().noneMatch(pattern -> pattern.matches(target));
    }

    private static List<PathPattern> compile(List<String> written) {
        List<PathPattern> patterns = new ArrayList<>();
        for (String pattern : written) {
            String literal = pattern.replace("$", "%24");
            if (literal.contains("*")) {
                patterns.add(PathPattern.of(literal + "$"));
            } else {
                String path = literal.replaceFirst("/$", "");
                List.of("$", "/", "?").forEach(end -> patterns.add(PathPattern.of(path + end)));
            }
        }
        return patterns;
    }
}
