package dev.webctx.site.internal.index;

/**
 * A part of a page that a hit can point to. Each text may be empty.
 *
 * @param text plain, on one line
 * @param definedName the qualified name of the function, class or option that it defines
 */
public record Section(String anchor, String heading, String text, String definedName) {
    /** Returns a heading with the text under it. */
    public static Section of(String anchor, String heading, String text) {
        return new Section(anchor, heading, text, "");
    }
}
