package dev.webctx.kit.markdown;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.text.Characters;

/**
 * Writes a run of neighbouring passages as markdown that stands by itself. A run that begins inside a list loses the
 * indentation of the items around it, which would otherwise turn it into code.
 */
final class ExcerptWriter {
    private static final int CODE_INDENT = 4;
    private static final Pattern MARKS_BEFORE_HEADING = Pattern.compile("(?: |[-+*] |\\d{1,9}[.)] ){1,40}(?=#)");

    private final String markdown;
    private final List<Anchor> waiting;
    private final StringBuilder out = new StringBuilder();
    private final List<Anchor> moved = new ArrayList<>();
    private int lineStart;
    private int indent;

    private ExcerptWriter(String markdown, List<Anchor> anchors) {
        this.markdown = markdown;
        this.waiting = anchors;
    }

    static String markdown(Document document, List<Passage> run) {
        return new ExcerptWriter(document.markdown(), List.of()).write(run);
    }

    /** The page has the run's anchors, beginning with the one in effect where it starts. */
    static Page page(Document document, List<Passage> run) {
        int start = run.get(0).start();
        int first = Math.max(0, Math.min(document.anchorsBefore(start), document.anchorsBefore(start + 1) - 1));
        List<Anchor> anchors = document.page().anchors();
        ExcerptWriter writer = new ExcerptWriter(document.markdown(), anchors.subList(first, anchors.size()));
        String markdown = writer.write(run);
        writer.moved.removeIf(anchor -> anchor.offset() >= markdown.length());
        return document.page().toBuilder()
                .markdown(markdown)
                .anchors(writer.moved)
                .build();
    }

    private String write(List<Passage> run) {
        Passage first = run.get(0);
        indent = first.prefix().isEmpty() ? indentOf(first) : leadingSpaces(first.prefix(), 0);
        Passage last = run.get(run.size() - 1);
        if (indent == 0 && waiting.isEmpty() && !hasMarksBeforeHeading(run)) {
            return first.prefix()
                    .concat(markdown.substring(first.start(), last.end()))
                    .concat(last.suffix())
                    .stripTrailing();
        }
        moveAnchorsUpTo(first.start());
        append(first.prefix(), 0, first.prefix().length(), false);
        int copied = first.start();
        for (Passage passage : run) {
            append(markdown, copied, passage.start(), true);
            int from = passage.isHeading() ? endOfMarks(passage) : passage.start();
            if (from > passage.start()) {
                indent = from - passage.start();
            } else if (passage.prefix().isEmpty() && out.length() == lineStart) {
                indent = Math.min(indent, indentOf(passage));
            }
            append(markdown, from, passage.end(), true);
            copied = passage.end();
        }
        append(last.suffix(), 0, last.suffix().length(), false);
        return out.toString().stripTrailing();
    }

    private boolean hasMarksBeforeHeading(List<Passage> run) {
        return run.stream().anyMatch(passage -> passage.isHeading() && markdown.charAt(passage.start()) != '#');
    }

    private int endOfMarks(Passage heading) {
        Matcher marks = MARKS_BEFORE_HEADING.matcher(markdown).region(heading.start(), heading.end());
        return marks.lookingAt() ? marks.end() : heading.start();
    }

    /** Code without fences is code only by its last four spaces. */
    private int indentOf(Passage passage) {
        boolean indentedCode = passage.block().kind() == Block.Kind.CODE
                && passage.block().leaf().fence() == null;
        return Math.max(0, leadingSpaces(markdown, passage.start()) - (indentedCode ? CODE_INDENT : 0));
    }

    private void append(String source, int start, int end, boolean isMarkdown) {
        String text = source.substring(start, end);
        int from = 0;

        while (from < text.length()) {
            int lineBreak = text.indexOf('\n', from);
            int to = lineBreak < 0 ? text.length() : lineBreak + 1;
            if (isMarkdown) {
                moveAnchorsUpTo(start + from);
            }
            int dropped = out.length() == lineStart ? Math.min(indent, leadingSpaces(text, from)) : 0;
            out.append(text.substring(from + dropped, to));
            lineStart = lineBreak < 0 ? lineStart : out.length();
            from = to;
        }
    }

    private void moveAnchorsUpTo(int offset) {
        while (moved.size() < waiting.size() && waiting.get(moved.size()).offset() <= offset) {
            moved.add(new Anchor(lineStart, waiting.get(moved.size()).fragment()));
        }
    }

    private static int leadingSpaces(String text, int from) {
        return Characters.skip(' ', text, from, text.length()) - from;
    }
}
