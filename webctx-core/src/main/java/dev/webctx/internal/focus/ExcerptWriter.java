package dev.webctx.internal.focus;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a run of neighbouring passages as markdown, and carries the page's anchors over line by line. */
final class ExcerptWriter {
    private final Page page;
    private final StringBuilder out = new StringBuilder();
    private final List<Anchor> anchors = new ArrayList<>();
    private int nextAnchor;
    private int lineStart;
    private int quotes;

    private ExcerptWriter(Page page, int start) {
        this.page = page;
        int after = BinarySearch.countWhile(page.anchors(), anchor -> anchor.offset() <= start);
        nextAnchor = Math.max(0, after - 1);
        while (nextAnchor > 0 && page.anchors().get(nextAnchor - 1).offset() == start) {
            nextAnchor--;
        }
    }

    static Excerpt write(Page page, List<Passage> run) {
        ExcerptWriter writer = new ExcerptWriter(page, run.get(0).start());
        Passage previous = null;
        for (Passage passage : run) {
            if (previous == null || !previous.frame().equals(passage.frame())) {
                writer.beginBlock(previous, passage);
            }
            writer.addLines(passage);
            previous = passage;
        }
        writer.endBlock(run.get(run.size() - 1));
        return new Excerpt(writer.out.toString(), List.copyOf(writer.anchors));
    }

    private void beginBlock(@Nullable Passage previous, Passage first) {
        if (previous != null) {
            endBlock(previous);
            boolean tight = previous.frame().item() && first.frame().item() && first.start() - previous.end() == 1;
            quotes = Math.min(quotes, first.frame().quotes());
            append(tight ? "\n" : "\n\n");
        }
        quotes = first.frame().quotes();
        addAnchorsUpTo(first.frame().start());
        if (previous == null) {
            addAnchorsUpTo(first.start());
        }
        append(first.frame().open());
    }

    private void endBlock(Passage last) {
        boolean code = !last.frame().close().isEmpty();
        int shortest = code ? out.length() - 1 : 0;
        while (out.length() > shortest
                && (out.charAt(out.length() - 1) == '\n' || (!code && out.charAt(out.length() - 1) == ' '))) {
            out.setLength(out.length() - 1);
        }
        lineStart = out.lastIndexOf("\n") + 1;
        while (!anchors.isEmpty() && anchors.get(anchors.size() - 1).offset() > out.length()) {
            anchors.remove(anchors.size() - 1);
        }
        append(last.frame().close());
    }

    private void addLines(Passage passage) {
        int inPage = passage.start();
        String text = passage.text();
        int from = 0;
        do {
            int lineBreak = text.indexOf('\n', from);
            int to = lineBreak < 0 ? text.length() : lineBreak + 1;
            addAnchorsUpTo(inPage);
            append(text.substring(from, to));
            inPage = lineBreak < 0 ? inPage : page.markdown().indexOf('\n', inPage) + 1;
            from = to;
        } while (from < text.length());
    }

    private void addAnchorsUpTo(int offset) {
        List<Anchor> all = page.anchors();
        while (nextAnchor < all.size() && all.get(nextAnchor).offset() <= offset) {
            anchors.add(new Anchor(lineStart, all.get(nextAnchor++).fragment()));
        }
    }

    private void append(String text) {
        int from = 0;
        while (from < text.length()) {
            if (out.length() == lineStart) {
                out.append("> ".repeat(quotes));
            }
            int lineBreak = text.indexOf('\n', from);
            int to = lineBreak < 0 ? text.length() : lineBreak + 1;
            out.append(text.substring(from, to));
            lineStart = lineBreak < 0 ? lineStart : out.length();
            from = to;
        }
    }
}
