package dev.webctx.kit.internal.writer;

/** The place in a line's plain text where a span opens or closes. */
record StyleMark(int position, Span span, boolean opens) {
    /** A styled stretch of text, shared by its two marks. */
    static final class Span {
        final InlineStyle style;
        final String target;
        boolean dropped;

        /** Struck-out text says the opposite without its marks, so where tildes would not work it gets tags. */
        boolean asTags;

        Span(InlineStyle style, String target) {
            this.style = style;
            this.target = target;
        }
    }

    void appendTo(StringBuilder out) {
        if (span.asTags) {
            out.append(opens ? "<del>" : "</del>");
        } else if (span.style == InlineStyle.LINK && !opens) {
            out.append("](").append(span.target).append(')');
        } else {
            out.append(opens ? span.style.opener : span.style.closer);
        }
    }
}
