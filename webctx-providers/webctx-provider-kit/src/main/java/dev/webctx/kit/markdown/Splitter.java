package dev.webctx.kit.markdown;

import dev.webctx.kit.text.Sentences;
import dev.webctx.kit.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the places where a document may be cut: between blocks, and within a block only if it is too large. */
final class Splitter {
    // Parts are smaller than whole blocks may be, so that a focus can find the right rows, lines or items.
    private static final int PART_LENGTH = 600;
    // No tokenizer packs more characters than this into a token, on average, so longer text need not be counted.
    private static final int MAX_CHARACTERS_PER_TOKEN = 64;
    // Half a row, or of a column's name, misleads. So these are not cut however small an excerpt is.
    private static final int SHORT_ROW = 300;
    private static final Pattern LABEL = Pattern.compile(".{1,40}:\\**");
    private static final int MAX_LANGUAGE_LENGTH = 40;
    private static final int SHORTEST_COLUMN_NAME = 4;
    private static final Pattern CONTAINER_MARKS = Pattern.compile("^(?:[ >]|[-+*] |\\d{1,9}[.)] ){1,40}");
    private static final List<Pattern> BREAKS =
            List.of(Sentences.END, Pattern.compile("\\n"), Pattern.compile("[\\s，、；]"));

    private final Document document;
    private final String markdown;
    private final ChunkSize size;

    /** Whether this is for excerpts, in which even a heading, a row or a line of code may be cut, and parts are joined. */
    private final boolean forExcerpts;

    private final List<Passage> passages = new ArrayList<>();

    private Splitter(Document document, ChunkSize size, boolean forExcerpts) {
        this.document = document;
        this.markdown = document.markdown();
        this.size = size;
        this.forExcerpts = forExcerpts;
    }

    /** A block that is too large falls into its sentences, rows or lines, so that chunks can be filled with them. */
    static List<Passage> forChunks(Document document, ChunkSize size) {
        return new Splitter(document, size, false).split();
    }

    static List<Passage> forExcerpts(Document document, int maxLength) {
        return new Splitter(document, ChunkSize.ofCharacters(Math.max(2, maxLength)), true).split();
    }

    private List<Passage> split() {
        List<Block> blocks = document.blocks();
        int from = 0;
        while (from < blocks.size()) {
            int to = from + 1;
            while (to < blocks.size() && blocks.get(to).kind() == Block.Kind.ROW) {
                to++;
            }
            addWholeOrCut(blocks.subList(from, to));
            from = to;
        }
        return passages;
    }

    /** Takes one block, or all the rows of a table. */
    private void addWholeOrCut(List<Block> blocks) {
        Block block = blocks.get(0);
        Leaf.Fence fence = block.leaf().fence();
        String closing = fence == null || fence.closed() ? "" : "\n" + indentOfFence(block, fence) + fence.marks();
        Passage whole =
                new Passage(block, block.start(), blocks.get(blocks.size() - 1).end(), "", closing);
        boolean neverCut = block.kind() == Block.Kind.CODE ? !size.splitsCode() : block.level() > 0 && !forExcerpts;
        if (neverCut || fits(whole.start(), whole.end())) {
            add(whole);
        } else if (block.kind() == Block.Kind.HEADER_ROW) {
            addRows(blocks);
        } else if (block.kind() == Block.Kind.CODE) {
            addCode(block, fence);
        } else {
            cut(whole.start(), whole.end(), 0, (start, end) -> add(new Passage(block, start, end, "", "")));
        }
    }

    /** The header goes with the first row, so that nothing is a header alone. */
    private void addRows(List<Block> rows) {
        Block header = rows.get(0);
        String repeated = repeatedHeader(rows);
        addLine(new Passage(
                header, header.start(), rows.get(Math.min(1, rows.size() - 1)).end(), "", ""));
        for (Block row : rows.subList(Math.min(2, rows.size()), rows.size())) {
            addLine(new Passage(row, row.start(), row.end(), repeated, ""));
        }
    }

    /** A header that fills half a chunk and outweighs a row would be most of what each says, so its names are shortened. */
    private String repeatedHeader(List<Block> rows) {
        Block header = rows.get(0);
        String whole = markdown.substring(header.start(), header.end()) + "\n";
        int rowLength = (rows.get(rows.size() - 1).end() - header.end()) / rows.size();
        long half = (long) whole.length() * size.maxTokens() / (2L * Math.max(1, size.count(whole)));
        if (2L * size.count(whole) <= size.maxTokens() || whole.length() <= (forExcerpts ? SHORT_ROW : rowLength)) {
            return whole;
        }
        int columns = header.leaf().size();
        // A column also takes two pipes and a dash.
        long nameLength = Math.max(half, forExcerpts ? 0 : rowLength) / columns - 4;
        if (nameLength < SHORTEST_COLUMN_NAME) {
            return "";
        }
        VisibleText names = VisibleText.of(document, List.of(header), false);
        String indent = header.marks().replaceAll("[^>]", " ");
        StringBuilder shortened = new StringBuilder(indent);
        for (Span cell : header.cells()) {
            shortened.append('|').append(MarkdownText.escape(Texts.abbreviate(names.within(cell), (int) nameLength)));
        }
        return shortened + "|\n" + indent + "|-".repeat(columns) + "|\n";
    }

    /** The fences go with the first line and the last, so that nothing is an empty block. */
    private void addCode(Block code, Leaf.@Nullable Fence fence) {
        String marks = fence == null ? "" : indentOfFence(code, fence) + fence.marks();
        String opening =
                fence == null ? "" : marks + (fence.info().length() <= MAX_LANGUAGE_LENGTH ? fence.info() : "") + "\n";
        boolean closed = fence != null && fence.closed();
        int last = closed ? markdown.lastIndexOf('\n', code.end() - 1) + 1 : code.end();
        int from = code.start();
        int next = fence == null ? from : nextLine(from, last);
        do {
            next = nextLine(next, last);
            int to = next == last ? code.end() : next - 1;
            String closing = fence == null || (next == last && closed) ? "" : "\n" + marks;
            addLine(
                    new Passage(code, from, to, from == code.start() ? "" : opening, closing),
                    opening,
                    fence == null ? "" : "\n" + marks);
            from = next;
        } while (from < last);
    }

    private void addLine(Passage line) {
        addLine(line, line.prefix(), line.suffix());
    }

    /** A line that is too long for an excerpt is cut too, with these around its inner ends. */
    private void addLine(Passage line, String prefix, String suffix) {
        boolean shortRow = line.block().isRow() && line.end() - line.start() <= 2 * SHORT_ROW;
        if (!forExcerpts || shortRow || fits(line.start(), line.end())) {
            add(line);
            return;
        }
        cut(
                line.start(),
                line.end(),
                BREAKS.size() - 1,
                (start, end) -> add(new Passage(
                        line.block(),
                        start,
                        end,
                        start == line.start() ? line.prefix() : prefix,
                        end == line.end() ? line.suffix() : suffix)));
    }

    private interface Parts {
        void add(int start, int end);
    }

    /** Cuts at every break of one kind, the parts that are still too large at the next, finer kind, and last in halves. */
    private void cut(int start, int end, int kind, Parts parts) {
        int middle = start + (end - start) / 2;
        middle -= middle < end && Character.isLowSurrogate(markdown.charAt(middle)) ? 1 : 0;
        if (middle <= start || fits(start, end)) {
            parts.add(start, end);
        } else if (kind == BREAKS.size()) {
            cut(start, middle, kind, parts);
            cut(middle, end, kind, parts);
        } else {
            Matcher marks = CONTAINER_MARKS.matcher(markdown).region(start, end);
            Matcher found = BREAKS.get(kind).matcher(markdown).region(marks.lookingAt() ? marks.end() : start, end);
            int from = start;
            while (found.find() && found.end() < end) {
                cut(from, found.end(), kind + 1, parts);
                from = found.end();
            }
            cut(from, end, kind + 1, parts);
        }
    }

    private void add(Passage next) {
        int last = passages.size() - 1;
        if (forExcerpts && last >= 0 && joins(passages.get(last), next)) {
            Passage before = passages.get(last);
            passages.set(last, new Passage(before.block(), before.start(), next.end(), before.prefix(), next.suffix()));
        } else {
            passages.add(next);
        }
    }

    /** The parts of one block or table make a passage together, and so do the short items of a list. */
    private boolean joins(Passage before, Passage next) {
        if (next.end() - before.start() > Math.min(PART_LENGTH, size.maxTokens())) {
            return false;
        }
        return next.block().equals(before.block())
                || next.block().kind() == Block.Kind.ROW
                || isLabelOf(before, next)
                || (isInList(before.block())
                        && isInList(next.block())
                        && !document.hasAnchorIn(before.end(), next.end()));
    }

    /** As "Since:" is, which says nothing without its value. */
    private boolean isLabelOf(Passage label, Passage value) {
        return label.block().kind() == Block.Kind.PARAGRAPH
                && value.block().kind() == Block.Kind.PARAGRAPH
                && ":*".indexOf(markdown.charAt(label.end() - 1)) >= 0
                && LABEL.matcher(markdown).region(label.start(), label.end()).matches()
                && !value.isTerm();
    }

    /** An item's first line has a bullet or a number before it, and its other lines are indented. */
    private static boolean isInList(Block block) {
        String marks = block.kind() == Block.Kind.PARAGRAPH ? block.marks() : "";
        int first = 0;
        while (first < marks.length() && (marks.charAt(first) == ' ' || marks.charAt(first) == '>')) {
            first++;
        }
        return first < marks.length() ? marks.charAt(first) > ' ' : first > 1 && marks.isBlank();
    }

    private String indentOfFence(Block code, Leaf.Fence fence) {
        return markdown.substring(code.start(), markdown.indexOf(fence.marks(), code.start()))
                .replaceAll("[^>]", " ");
    }

    private boolean fits(int start, int end) {
        return end - start <= (long) size.maxTokens() * MAX_CHARACTERS_PER_TOKEN
                && size.count(markdown, start, end) <= size.maxTokens();
    }

    private int nextLine(int index, int end) {
        int lineBreak = markdown.indexOf('\n', index);
        return lineBreak < 0 ? end : Math.min(end, lineBreak + 1);
    }
}
