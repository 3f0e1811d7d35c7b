package dev.webctx.kit.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.CustomBlock;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.commonmark.text.Characters;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lines of a table as GitHub writes it, and leaves its cells to be cut when they are asked for. Commonmark's
 * extension makes every cell at once, which fills the heap on a long sheet.
 */
final class TableParser extends AbstractBlockParser {
    private static final Pattern DASHES = Pattern.compile(":?-++:?");

    /** A table, whose source spans are its header, the line of dashes, and its rows. */
    static final class Table extends CustomBlock {
        final int columns;

        private Table(int columns) {
            this.columns = columns;
        }
    }

    private final Table table;
    private boolean ended;

    private TableParser(int columns) {
        table = new Table(columns);
    }

    /** Starts a table at a line of dashes under a paragraph's last line, which becomes its header. */
    static @Nullable BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
        CharSequence rest = state.getLine().getContent();
        if (state.isBlank() || "|:-".indexOf(rest.charAt(state.getNextNonSpaceIndex())) < 0) {
            return BlockStart.none();
        }
        String line =
                rest.subSequence(state.getNextNonSpaceIndex(), rest.length()).toString();
        List<SourceLine> above = matched.getParagraphLines().getLines();
        String header =
                above.isEmpty() ? "" : above.get(above.size() - 1).getContent().toString();
        if (!header.contains("|") || !line.contains("|") || !line.matches("[|:\\- \\t]++")) {
            return BlockStart.none();
        }
        List<Span> columns = cells(line, new Span(0, line.length()), Integer.MAX_VALUE);
        boolean starts = !columns.isEmpty()
                && columns.stream()
                        .allMatch(cell -> DASHES.matcher(line)
                                .region(cell.start(), cell.end())
                                .matches())
                && cells(header, new Span(0, header.length()), columns.size() + 1)
                                .size()
                        <= columns.size();
        return starts
                ? BlockStart.of(new TableParser(columns.size()))
                        .atIndex(state.getIndex())
                        .replaceParagraphLines(1)
                : BlockStart.none();
    }

    /** Returns the first cells of a row, without the space around each. */
    static List<Span> cells(String text, Span line, int most) {
        Span row = trimmed(text, line.start(), line.end());
        List<Span> cells = new ArrayList<>();
        int from = text.startsWith("|", row.start()) ? row.start() + 1 : row.start();
        for (int at = from; at < row.end() && cells.size() < most; at++) {
            if (text.charAt(at) == '|' && text.charAt(at - 1) != '\\') {
                cells.add(trimmed(text, from, at));
                from = at + 1;
            }
        }
        if (from < row.end() && cells.size() < most) {
            cells.add(trimmed(text, from, row.end()));
        }
        return cells;
    }

    @Override
    public Table getBlock() {
        return table;
    }

    @Override
    public boolean canHaveLazyContinuationLines() {
        return !ended;
    }

    @Override
    public @Nullable BlockContinue tryContinue(ParserState state) {
        CharSequence line = state.getLine().getContent();
        int first = state.getNextNonSpaceIndex();
        int pipe = Characters.find('|', line, first);
        // A pipe alone on its line is no row.
        ended = pipe == first && Characters.skipSpaceTab(line, pipe + 1, line.length()) == line.length();
        return pipe < 0 || ended ? BlockContinue.none() : BlockContinue.atIndex(state.getIndex());
    }

    private static Span trimmed(String text, int start, int end) {
        int from = Characters.skipSpaceTab(text, start, end);
        return new Span(from, Characters.skipSpaceTabBackwards(text, end - 1, from) + 1);
    }
}
