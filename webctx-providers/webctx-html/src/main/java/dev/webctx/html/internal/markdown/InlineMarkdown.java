package dev.webctx.html.internal.markdown;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;

/** Writes one finished {@link InlineText}: its marks, its code spans and its text. */
final class InlineMarkdown {
    private final String text;
    private final BitSet code;
    private final Iterator<String> objects;
    private final Place place;
    private final StringBuilder out;

    InlineMarkdown(String text, BitSet code, List<String> objects, Place place) {
        this.text = text;
        this.code = code;
        this.objects = objects.iterator();
        this.place = place;
        this.out = new StringBuilder(text.length() + 16);
    }

    String write(List<Mark> wanted) {
        List<Mark> marks = wanted.isEmpty() ? wanted : Delimiters.spellable(text, code, wanted);
        Escapes escapes = new Escapes(text, place, !marks.isEmpty() || objects.hasNext());
        int at = 0;
        boolean inLink = false;
        for (Mark mark : marks) {
            writeStretch(at, mark.position(), escapes, inLink);
            at = mark.position();
            inLink = mark.span().style == Style.LINK ? mark.opens() : inLink;
            out.append(mark.markup());
        }
        writeStretch(at, text.length(), escapes, false);
        return place == Place.CELL ? out.toString().replace("|", "\\|") : out.toString();
    }

    private void writeStretch(int start, int end, Escapes escapes, boolean inLink) {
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

    private void writeText(int start, int end, Escapes escapes, boolean inLink) {
        boolean startsLine = out.isEmpty();
        int from = start;
        for (int at = start; at < end; at++) {
            char c = text.charAt(at);
            if (c == '\n' || c == InlineText.OBJECT) {
                escapes.write(from, at, startsLine, inLink, out);
                out.append(c == '\n' ? place.lineBreak : objects.next());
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
            String fence = "`".repeat(Backticks.longestRun(content) + 1);
            String padding = content.startsWith("`") || content.endsWith("`") ? " " : "";
            out.append(fence).append(padding).append(content).append(padding).append(fence);
            out.append(spaced.endsWith(" ") ? " " : "");
        }
    }
}
