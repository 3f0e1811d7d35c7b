package dev.webctx.kit.markdown;

import static java.util.Objects.requireNonNull;

import dev.webctx.kit.text.ForwardSearch;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.InlineParserContext;
import org.commonmark.parser.Parser;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/**
 * Has commonmark parse a document's blocks within a budget. It hands the parser one line at a time, and charges for the
 * line and for the blocks that the line is in. For one parse.
 */
final class BoundedBlockParser extends Reader {
    private static final int MAX_DEPTH = 100;
    // What commonmark's objects were measured to take.
    private static final int BYTES_PER_LINE = 30;
    private static final int BYTES_PER_ENCLOSING_BLOCK = 36;
    private static final int BYTES_PER_BLOCK = 180;
    private static final int BYTES_PER_PARAGRAPH_LINE = 70;
    private static final int BYTES_PER_INLINE_RUN = 250;

    /** The blocks of a document with nothing inside them, and the parser for what is inside. */
    record Tree(Node root, BoundedInlineParser inlines) {}

    private final String markdown;
    private final ParseBudget budget;
    private final ForwardSearch lineEnds;
    private final ForwardSearch definitionMarks;
    private @Nullable ParserState state;
    private @Nullable InlineParserContext definitions;
    private int position;

    /** The block that was last seen open at each depth. */
    private Node[] openBlocks = {};

    private BoundedBlockParser(String markdown, ParseBudget budget) {
        this.markdown = markdown;
        this.budget = budget;
        this.lineEnds = new ForwardSearch(markdown, List.of("\n", "\r"));
        this.definitionMarks = new ForwardSearch(markdown, List.of("]:"));
    }

    static Tree parse(String markdown, ParseBudget budget) {
        try (BoundedBlockParser source = new BoundedBlockParser(markdown, budget)) {
            Node root = Parser.builder()
                    .customBlockParserFactory((state, matched) -> source.observe(state))
                    .customBlockParserFactory(TableParser::tryStart)
                    .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                    .maxOpenBlockParsers(MAX_DEPTH)
                    .inlineParserFactory(source::deferring)
                    .build()
                    .parseReader(source);
            return new Tree(root, new BoundedInlineParser(requireNonNull(source.definitions)));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Returns the lines of a paragraph's or a heading's content. */
    static List<SourceSpan> contentOf(Node block) {
        return block.getFirstChild() == null ? List.of() : block.getFirstChild().getSourceSpans();
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        if (position == markdown.length()) {
            return -1;
        }
        int lineEnd = lineEnds.from(position);
        lineEnd += markdown.startsWith("\r\n", lineEnd) ? 1 : 0;
        int end = Math.min(Math.min(lineEnd + 1, markdown.length()), position + length);
        int count = end - position;
        markdown.getChars(position, end, buffer, offset);
        long bytes = BYTES_PER_LINE + bytesOfPreviousLine() + count;
        // The parser makes a paragraph's link definitions where they cannot be counted.
        for (int at = definitionMarks.from(position); at < end; at = definitionMarks.from(at + 1)) {
            bytes += 2 * BYTES_PER_BLOCK;
        }
        position = end;
        budget.allocate(bytes);
        return count;
    }

    @Override
    public void close() {}

    /** Starts no block. A block parser factory is the only one to whom the parser shows its state. */
    private @Nullable BlockStart observe(ParserState current) {
        state = current;
        return BlockStart.none();
    }

    /** Only notes where a block's content stands, since most content is never asked for. */
    private InlineParser deferring(InlineParserContext context) {
        definitions = context;
        return (lines, block) -> {
            budget.allocate(BYTES_PER_INLINE_RUN);
            Text content = new Text("");
            content.setSourceSpans(lines.getSourceSpans());
            block.appendChild(content);
        };
    }

    private long bytesOfPreviousLine() {
        if (state == null) {
            // The parser has met only paragraphs so far, and every other line may start one.
            return BYTES_PER_ENCLOSING_BLOCK + BYTES_PER_PARAGRAPH_LINE + BYTES_PER_BLOCK / 2;
        }
        Node innermost = state.getActiveBlockParser().getBlock();
        int depth = 0;
        for (Node block = innermost; block.getParent() != null; block = block.getParent()) {
            depth++;
        }
        long bytes = (long) BYTES_PER_ENCLOSING_BLOCK * depth;
        openBlocks = openBlocks.length < depth ? Arrays.copyOf(openBlocks, depth) : openBlocks;
        for (Node block = innermost; depth > 0 && !block.equals(openBlocks[--depth]); block = block.getParent()) {
            openBlocks[depth] = block;
            bytes += BYTES_PER_BLOCK;
        }
        boolean keepsLine = innermost instanceof Paragraph || innermost instanceof TableParser.Table;
        return bytes + (keepsLine ? BYTES_PER_PARAGRAPH_LINE : 0);
    }
}
