package dev.webctx.html.internal.markdown;

/** The place in a line's plain text where a span opens or closes. */
record Mark(int position, Span span, boolean opens) {
    /** A styled stretch of text, shared by its two marks. */
    static final class Span {
        final Style style;
        final String target;
        boolean dropped;

        Span(Style style, String target) {
            this.style = style;
            this.target = target;
        }
    }

    String markup() {
        if (opens) {
            return span.style.opener;
        }
        return span.style == Style.LINK ? "](" + span.target + ")" : span.style.closer;
    }
}
