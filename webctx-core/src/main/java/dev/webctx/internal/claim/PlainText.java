package dev.webctx.internal.claim;

import static java.util.stream.Collectors.joining;

import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.Span;
import dev.webctx.kit.markdown.VisibleText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The text that some documents show, one after the other, cut into blocks and tokens. Neither needs its language. */
final class PlainText {
    /** A paragraph that is all bold or all code, such as a setting's name or a signature, heads the text after it. */
    private static final Pattern TERM =
            Pattern.compile(" *+(?:[-*+] |\\d++[.)] )?(?:\\*\\*[^*\\n]{1,200}\\*\\*:?|`[^`\\n]{1,400}`)");

    private static final int LEVEL_OF_A_TERM = 7;

    /** The text of a block or a cell. A row's has bars between its cells. */
    record Run(String text, List<Token> tokens) {}

    /**
     * A block as it is written.
     *
     * @param level from 1 to 6 for a heading, 7 for a term, else 0
     * @param fragment the URL fragment that leads closest to it, or the empty string
     */
    record Part(Block.Kind kind, int level, String fragment, Run whole, List<Run> cells) {}

    private final String text;
    private final BitSet code = new BitSet();
    private final List<Part> parts = new ArrayList<>();

    /** Takes what changes the text, but not its length, before it is cut. */
    PlainText(List<Document> documents, UnaryOperator<String> edit) {
        List<VisibleText> texts = documents.stream().map(Document::text).toList();
        text = edit.apply(String.join("", texts));
        int length = 0;
        for (int i = 0; i < documents.size(); i++) {
            VisibleText visible = texts.get(i);
            int shift = length;
            IntStream.range(0, visible.length()).filter(visible::isCode).forEach(index -> code.set(shift + index));
            for (Block block : documents.get(i).blocks()) {
                add(block, documents.get(i).markdown(), offset -> shift + visible.indexAt(offset));
            }
            length += visible.length();
        }
    }

    /** Takes text that is no markdown. */
    PlainText(String line) {
        text = line;
        parts.add(new Part(Block.Kind.PARAGRAPH, 0, "", run(0, line.length(), ""), List.of()));
    }

    /** Returns the tokens that are in no code block. */
    List<Token> prose() {
        return parts.stream()
                .filter(part -> part.kind != Block.Kind.CODE)
                .flatMap(part -> part.whole.tokens.stream())
                .toList();
    }

    /** Reads the sentences and figures of each block. */
    List<TextBlock> blocks(boolean english) {
        List<TextBlock> blocks = new ArrayList<>();
        for (Part part : parts) {
            blocks.add(new TextBlock(text, part, blocks.isEmpty() ? null : blocks.get(blocks.size() - 1), english));
        }
        return blocks;
    }

    /** Takes what leads from a place in the markdown to that in this text. */
    private void add(Block block, String markdown, IntUnaryOperator shown) {
        List<List<Span>> csv = DelimitedRows.of(block, markdown);
        for (int row = 0; row < csv.size(); row++) {
            addRow(row == 0 ? Block.Kind.HEADER_ROW : Block.Kind.ROW, block.fragment(), csv.get(row), shown);
        }
        int start = shown.applyAsInt(block.start()) + 1;
        int end = shown.applyAsInt(block.end() + 1);
        if (!block.cells().isEmpty()) {
            addRow(block.kind(), block.fragment(), block.cells(), shown);
        } else if (csv.isEmpty() && start < end) {
            Matcher term = TERM.matcher(markdown).region(block.start(), block.end());
            int level = block.kind() == Block.Kind.PARAGRAPH && term.matches() ? LEVEL_OF_A_TERM : block.level();
            parts.add(new Part(block.kind(), level, block.fragment(), run(start, end, ""), List.of()));
        }
    }

    /** Each cell's first token has a line feed before it, which ends a clause. */
    private void addRow(Block.Kind kind, String fragment, List<Span> spans, IntUnaryOperator shown) {
        List<Run> cells = spans.stream()
                .map(cell -> run(shown.applyAsInt(cell.start()), shown.applyAsInt(cell.end()), "\n"))
                .toList();
        Run row = new Run(
                cells.stream().map(Run::text).collect(joining(" | ", "| ", " |")),
                cells.stream().flatMap(cell -> cell.tokens.stream()).toList());
        parts.add(new Part(kind, 0, fragment, row, cells));
    }

    private Run run(int start, int end, String firstGap) {
        return new Run(text.substring(start, end).strip(), Tokenizer.tokens(text, code, start, end, firstGap));
    }
}
