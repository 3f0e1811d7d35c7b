package dev.webctx.pdf.markdown;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.common.markdown.MarkdownText;
import dev.webctx.pdf.layout.Block;
import dev.webctx.pdf.layout.Line;
import dev.webctx.pdf.layout.ListMarker;
import dev.webctx.pdf.layout.Run;
import dev.webctx.pdf.markdown.Prose.Part;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Writes blocks as markdown. The first text of each page starts a line, which is that page's anchor. */
public final class MarkdownWriter {
    private static final int DEEPEST_HEADING = 6;
    private static final int DEEPEST_LIST = 6;

    /** A list item that others may be nested in, with the indent of its content. */
    private record OpenItem(float left, String indent) {}

    private final Prose prose;
    private final StringBuilder markdown = new StringBuilder();
    private final List<Anchor> anchors = new ArrayList<>();
    private final Deque<OpenItem> openItems = new ArrayDeque<>();
    private int page;

    private MarkdownWriter(Prose prose) {
        this.prose = prose;
    }

    /** Returns a page that has the markdown and its anchors. */
    public static Page.Builder write(URI url, List<Block> blocks, Runnable checkDeadline) {
        MarkdownWriter writer = new MarkdownWriter(new Prose(new Hyphens(blocks, checkDeadline)));
        for (Block block : blocks) {
            checkDeadline.run();
            writer.write(block);
        }
        return Page.builder(url, writer.markdown.toString()).anchors(writer.anchors);
    }

    private void write(Block block) {
        if (block.kind() != Block.Kind.ITEM) {
            openItems.clear();
        }
        switch (block.kind()) {
            case HEADING ->
                writeProse(block, 0, "\n\n", "#".repeat(Math.min(block.level(), DEEPEST_HEADING)) + " ", "");
            case PARAGRAPH -> writeProse(block, 0, "\n\n", "", "");
            case ITEM -> writeItem(block);
            case CODE -> append("\n\n", block.first().page(), MarkdownText.fence(code(block.lines()), ""));
            case TABLE -> append("\n\n", block.first().page(), table(block.lines()));
        }
    }

    private void writeItem(Block item) {
        Line first = item.first();
        ListMarker marker = ListMarker.of(first).orElseThrow();
        boolean inList = !openItems.isEmpty();
        // Lefts cannot be compared across pages, whose margins may differ, or across columns.
        while (!openItems.isEmpty() && (!isNested(first, openItems.element()) || openItems.size() >= DEEPEST_LIST)) {
            openItems.pop();
        }
        String indent = openItems.isEmpty() ? "" : openItems.element().indent();
        String content = indent + " ".repeat(marker.markdown().length() + 1);
        // A list that starts at another number than one cannot interrupt its parent's text.
        boolean tight = inList && (indent.isEmpty() || marker.markdown().matches("-|1[.)]"));
        writeProse(item, marker.length(), tight ? "\n" : "\n\n", indent + marker.markdown() + " ", content);
        openItems.push(new OpenItem(first.left(), content));
    }

    private boolean isNested(Line line, OpenItem parent) {
        float indent = (line.left() - parent.left()) / line.size();
        return line.page() == page && indent > 0.8f && indent < 6;
    }

    private void writeProse(Block block, int skip, String separator, String opening, String indent) {
        List<Part> parts = prose.join(block.lines(), skip);
        List<String> texts = Escaping.lines(parts.stream().map(Part::text).toList());
        for (int i = 0; i < parts.size(); i++) {
            append(i == 0 ? separator : "\n", parts.get(i).page(), (i == 0 ? opening : indent) + texts.get(i));
        }
    }

    private void append(String separator, int onPage, String text) {
        if (!markdown.isEmpty()) {
            markdown.append(separator);
        }
        if (onPage != page) {
            page = onPage;
            anchors.add(new Anchor(markdown.length(), "page=" + page));
        }
        markdown.append(text);
    }

    private static String code(List<Line> lines) {
        float margin = (float) lines.stream().mapToDouble(Line::left).min().orElseThrow();
        StringBuilder code = new StringBuilder();
        float baseline = lines.get(0).baseline();
        for (Line line : lines) {
            float indent = line.left() - margin;
            code.append(line.baseline() - baseline > 1.9f * line.size() ? "\n" : "")
                    .append(indent > line.pitch() / 2 ? " ".repeat(Run.spaces(indent, line.pitch())) : "")
                    .append(line.text().replace('\u00AD', '-'))
                    .append('\n');
            baseline = line.baseline();
        }
        return code.toString();
    }

    private static String table(List<Line> lines) {
        List<String> rows = lines.stream()
                .map(line -> line.cells().stream()
                        .map(Prose::tidy)
                        .map(Escaping::cell)
                        .collect(joining(" | ", "| ", " |")))
                .collect(toCollection(ArrayList::new));
        rows.add(1, "|" + "---|".repeat(lines.get(0).cells().size()));
        return String.join("\n", rows);
    }
}
