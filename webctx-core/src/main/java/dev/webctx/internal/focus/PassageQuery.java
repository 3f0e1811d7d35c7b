package dev.webctx.internal.focus;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;

/**
 * What a reader wants of a page.
 *
 * @param focus words to match, or blank
 * @param fragment the section to put first, not percent-encoded, or empty
 * @param from the passage to begin with where nothing else decides
 */
public record PassageQuery(String focus, String fragment, int from) {
    /** Returns the section that a URL points to, without a text directive. */
    public static String fragmentOf(URI url) {
        return requireNonNullElse(url.getFragment(), "").split(":~:", 2)[0];
    }
}
