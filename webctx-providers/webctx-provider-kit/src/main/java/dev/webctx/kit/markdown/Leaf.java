package dev.webctx.kit.markdown;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.jspecify.annotations.Nullable;

/**
 * What the parser found of one {@link Block}. It holds only places in the markdown, so that no tree outlives the parse.
 *
 * @param range from the start of its first line, with the marks of the lists and quotes around it
 * @param content its lines without those marks, and without the block's own, such as fences
 * @param size a heading's level, or the number of a table's columns
 * @param target where a definition leads, else the empty string
 */
record Leaf(
        Block.Kind kind,
        Span range,
        List<Span> content,
        int size,
        @Nullable Fence fence,
        String target) {
    /** The marks that open a code block, what follows them, and whether the block has a closing fence. */
    record Fence(String marks, String info, boolean closed) {}

    /** Returns the leaves of a node of {@link BoundedBlockParser}: a table's rows, and none for what only holds blocks. */
    static List<Leaf> of(Node node) {
        boolean holdsBlocks = node.getFirstChild() instanceof org.commonmark.node.Block;
        List<SourceSpan> lines = holdsBlocks || node instanceof Text ? List.of() : node.getSourceSpans();
        if (lines.isEmpty()) {
            return List.of();
        }
        if (node instanceof TableParser.Table table) {
            return rows(lines, table.columns);
        }
        Span range = range(lines);
        if (node instanceof Paragraph || node instanceof Heading) {
            int level = node instanceof Heading heading ? heading.getLevel() : 0;
            Block.Kind kind = level > 0 ? Block.Kind.HEADING : Block.Kind.PARAGRAPH;
            return List.of(new Leaf(kind, range, spans(BoundedBlockParser.contentOf(node)), level, null, ""));
        }
        if (node instanceof FencedCodeBlock code) {
            boolean closed = code.getClosingFenceLength() != null;
            Fence fence =
                    new Fence(code.getFenceCharacter().repeat(code.getOpeningFenceLength()), code.getInfo(), closed);
            return List.of(new Leaf(
                    Block.Kind.CODE, range, spans(lines.subList(1, lines.size() - (closed ? 1 : 0))), 0, fence, ""));
        }
        return ofOther(node, range);
    }

    /** Returns this leaf at the places that its text has after some edits. */
    Leaf movedBy(Edits edits) {
        List<Span> moved = new ArrayList<>(content.size());
        content.forEach(line -> moved.add(edits.move(line)));
        return new Leaf(kind, edits.move(range), moved, size, fence, target);
    }

    private static List<Leaf> ofOther(Node node, Span range) {
        if (node instanceof IndentedCodeBlock || node instanceof HtmlBlock) {
            Block.Kind kind = node instanceof HtmlBlock ? Block.Kind.HTML : Block.Kind.CODE;
            return List.of(new Leaf(kind, range, spans(node.getSourceSpans()), 0, null, ""));
        }
        if (node instanceof LinkReferenceDefinition definition) {
            return List.of(new Leaf(Block.Kind.DEFINITION, range, List.of(), 0, null, definition.getDestination()));
        }
        if (node instanceof ThematicBreak) {
            return List.of(new Leaf(Block.Kind.RULE, range, List.of(), 0, null, ""));
        }
        // An empty item or quote has no block in it to stand for its line.
        boolean empty = (node instanceof ListItem || node instanceof BlockQuote) && node.getFirstChild() == null;
        return empty ? List.of(new Leaf(Block.Kind.PARAGRAPH, range, List.of(), 0, null, "")) : List.of();
    }

    /** The header's range takes in the line of dashes under it. */
    private static List<Leaf> rows(List<SourceSpan> lines, int columns) {
        List<Leaf> rows = new ArrayList<>(lines.size());
        rows.add(new Leaf(
                Block.Kind.HEADER_ROW, range(lines.subList(0, 2)), spans(lines.subList(0, 1)), columns, null, ""));
        for (SourceSpan line : lines.subList(2, lines.size())) {
            rows.add(new Leaf(Block.Kind.ROW, range(List.of(line)), spans(List.of(line)), columns, null, ""));
        }
        return rows;
    }

    private static Span range(List<SourceSpan> lines) {
        SourceSpan first = lines.get(0);
        SourceSpan last = lines.get(lines.size() - 1);
        return new Span(first.getInputIndex() - first.getColumnIndex(), last.getInputIndex() + last.getLength());
    }

    private static List<Span> spans(List<SourceSpan> lines) {
        if (lines.size() == 1) {
            return List.of(span(lines.get(0)));
        }
        List<Span> spans = new ArrayList<>(lines.size());
        lines.forEach(line -> spans.add(span(line)));
        return spans;
    }

    private static Span span(SourceSpan line) {
        return new Span(line.getInputIndex(), line.getInputIndex() + line.getLength());
    }
}
