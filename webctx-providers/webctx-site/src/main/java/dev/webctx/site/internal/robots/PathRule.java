package dev.webctx.site.internal.robots;

import static java.util.Comparator.comparingInt;

import dev.webctx.common.url.PercentEncoding;
import java.net.URI;
import java.util.Comparator;

/** An {@code Allow} or {@code Disallow} line: a path prefix, where {@code *} is any run and a last {@code $} the end. */
record PathRule(String pattern, boolean allows) {
    /** The longest pattern decides, and {@code Allow} wins a tie. */
    static final Comparator<PathRule> PRECEDENCE = comparingInt((PathRule rule) -> rule.pattern.length())
            .thenComparing(PathRule::allows)
            .reversed();

    static PathRule of(String written, boolean allows) {
        return new PathRule(oneSpelling(written).replaceAll("\\$(?!$)", "%24"), allows);
    }

    /** Returns a URL's path and query in the form that patterns match, with its own stars and dollars escaped. */
    static String target(URI url) {
        String query = url.getRawQuery() == null ? "" : "?" + url.getRawQuery();
        return oneSpelling(url.getRawPath() + query).replace("*", "%2A").replace("$", "%24");
    }

    /** Takes each piece between stars at its first place, so that no pattern makes it backtrack. */
    boolean matches(String target) {
        String text = target + "$";
        int star = pattern.indexOf('*');
        int matched = star < 0 ? pattern.length() : star;
        if (!text.regionMatches(0, pattern, 0, matched)) {
            return false;
        }
        while (star >= 0) {
            int next = pattern.indexOf('*', star + 1);
            String piece = pattern.substring(star + 1, next < 0 ? pattern.length() : next);
            int found = text.indexOf(piece, matched);
            if (found < 0) {
                return false;
            }
            matched = found + piece.length();
            star = next;
        }
        return true;
    }

    private static String oneSpelling(String path) {
        return PercentEncoding.normalize(PercentEncoding.repair(path));
    }
}
