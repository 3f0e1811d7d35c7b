package dev.webctx.kit.internal.writer;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;

/** Writes one finished {@link InlineWriter}: its marks, its code spans and its text. */
final class InlineRenderer {
    private static final int USUAL_MARKUP = 8;

    private final String text;
    private final BitSet code;
    private final Iterator<String> objects;
    private final InlineContext context;
    private final StringBuilder out;
    private final boolean hasSpecial;

    InlineRenderer(String text, BitSet code, List<String> objects, boolean hasSpecial, InlineContext context) {
        this.text = text;
        this.code = code;
        this.objects = objects.iterator();
        this.context = context;
        this.out = new StringBuilder();
        this.hasSpecial = hasSpecial;
    }

    String write(List<StyleMark> wanted) {
        List<StyleMark> marks = wanted.isEmpty() ? wanted : EmphasisFilter.usableMarks(text, code, wanted);
        Escaper escapes = new Escaper(text, context, !marks.isEmpty() || objects.hasNext(), hasSpecial);
        int length = text.length() + USUAL_MARKUP;
        for (StyleMark mark : marks) {
            length += mark.opens() ? mark.span().target.length() + USUAL_MARKUP : 0;
        }
        out.ensureCapacity(length);
        int at = 0;
        boolean inLink = false;
        for (StyleMark mark : marks) {
            writeStretch(at, mark.position(), escapes, inLink);
            at = mark.position();
            inLink = mark.span().style == InlineStyle.LINK ? mark.opens() : inLink;
            mark.appendTo(out);
        }
        writeStretch(at, text.length(), escapes, false);
        return context == InlineContext.CELL ? out.toString().replace("|", "\\|") : out.toString();
    }

    private void writeStretch(int start, int end, Escaper escapes, boolean inLink) {
        // A copy of the range, since a search of the whole set would run on past the end each time.
        BitSet inCode = code.isEmpty() ? code : code.get(start, end);
        int at = start;
        while (at < end) {
            int next = inCode.nextSetBit(at - start);
            int codeStart = next < 0 ? end : start + next;
            writeText(at, codeStart, escapes, inLink);
            at = next < 0 ? end : start + inCode.nextClearBit(next);
            if (next >= 0) {
                writeCode(text.substring(codeStart, at));
            }
        }
    }

    private void writeText(int start, int end, Escaper escapes, boolean inLink) {
        boolean startsLine = out.isEmpty();
        int from = start;
        for (int at = start; at < end && hasSpecial; at++) {
            char c = text.charAt(at);
            if (c == '\n' || c == InlineWriter.OBJECT) {
                escapes.write(from, at, startsLine, inLink, out);
                out.append(c == '\n' ? context.lineBreak : objects.next());
                startsLine = c == '\n';
                from = at + 1;
            }
        }
        escapes.write(from, end, startsLine, inLink, out);
    }

    private void writeCode(String spaced) {
        String content = spaced.strip();
        out.append(spaced.startsWith(" ") ? " " : "");
        if (!content.isEmpty()) {
            CodeFences.appendSpan(content, out);
            out.append(spaced.endsWith(" ") ? " " : "");
        }
    }
}
