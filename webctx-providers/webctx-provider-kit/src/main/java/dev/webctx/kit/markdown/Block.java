package dev.webctx.kit.markdown;

import dev.webctx.kit.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A heading, a paragraph, a code block or a table's row of a {@link Document}. Lists and quotes are no blocks: their
 * marks stand at the start of the lines of the blocks in them. Immutable and thread-safe, and equal only to itself.
 */
public final class Block {
    /** What a block is. */
    public enum Kind {
        HEADING,
        PARAGRAPH,
        CODE,
        /** A table's first row, with the line of dashes under it. */
        HEADER_ROW,
        ROW,
        HTML,
        /** A horizontal rule. */
        RULE,
        /** A line such as {@code [label]: https://example.com/}, which shows nothing. */
        DEFINITION
    }

    /** A heading's words, the id that it gives itself by ending in <code>{#id}</code> if any, and its words as one line. */
    record Title(String words, String customId, String line) {
        Title(String words, String customId) {
            this(words, customId, Texts.oneLine(words));
        }
    }

    private static final int MAX_HEADING_LENGTH = 300;
    private static final Pattern CUSTOM_ID = Pattern.compile("\\{:? ?#([^\\s{}]++) ?}$");

    private final Document document;
    private final Leaf leaf;
    private final int quotes;
    private final @Nullable Block heading;
    private final @Nullable Block header;

    /** Found on first use. Two threads may both do that, with the same result. */
    private @Nullable Title title;

    /** Makes the block that follows {@code previous}. */
    Block(Document document, Leaf leaf, @Nullable Block previous) {
        this.document = document;
        this.leaf = leaf;
        quotes = quotesAt(document.markdown(), leaf.range());
        Block above = previous == null || previous.level() > 0 ? previous : previous.heading;
        while (above != null && ends(above)) {
            above = above.heading;
        }
        heading = above;
        header = leaf.kind() == Kind.ROW && previous != null ? previous.header().orElse(previous) : null;
    }

    /** Returns what it is. */
    public Kind kind() {
        return leaf.kind();
    }

    /** Returns the index in the markdown at which its first line starts. */
    public int start() {
        return leaf.range().start();
    }

    /** Returns the index in the markdown at which its last line ends. */
    public int end() {
        return leaf.range().end();
    }

    /** Returns from 1 to 6 for a heading, else 0. */
    public int level() {
        return kind() == Kind.HEADING ? leaf.size() : 0;
    }

    /** Returns the heading that it stands under. That of a heading is of a higher level. */
    public Optional<Block> heading() {
        return Optional.ofNullable(heading);
    }

    /** Returns the text of the headings that it stands under, outermost first. A heading is the last of its own. */
    public List<String> headings() {
        List<String> path = new ArrayList<>();
        for (Block above = level() > 0 ? this : heading; above != null; above = above.heading) {
            path.add(0, Texts.abbreviate(above.text(), MAX_HEADING_LENGTH));
        }
        return path;
    }

    /** Returns the header of the table, if this is a {@link Kind#ROW}. */
    public Optional<Block> header() {
        return Optional.ofNullable(header);
    }

    /** Returns where a row's cells stand, by column and with the empty ones. A row may have fewer than its header. */
    public List<Span> cells() {
        return isRow() ? TableParser.cells(document.markdown(), leaf.content().get(0), leaf.size()) : List.of();
    }

    /** Returns what it shows, as plain text. A heading and a row are one line. */
    public String text() {
        if (kind() == Kind.HEADING) {
            return title().line();
        }
        String text = VisibleText.of(document, List.of(this), false).toString();
        return isRow() ? Texts.oneLine(text) : text.strip();
    }

    /** Returns the URL fragment that leads closest to it, or the empty string. */
    public String fragment() {
        return document.fragmentAt(start());
    }

    @Override
    public String toString() {
        return kind() + "[" + start() + ", " + end() + "]";
    }

    Document document() {
        return document;
    }

    Leaf leaf() {
        return leaf;
    }

    /** Returns whether this block ends a heading's section. One in a quote, such as a note's title, ends with the quote. */
    boolean ends(Block earlier) {
        int deeper = quotes - earlier.quotes;
        return deeper < 0 || (deeper == 0 && level() > 0 && (earlier.level() == 0 || level() <= earlier.level()));
    }

    boolean isRow() {
        return kind() == Kind.ROW || kind() == Kind.HEADER_ROW;
    }

    /** Returns the marks of the lists and quotes that stand before its content on its first line. */
    String marks() {
        return leaf.content().isEmpty() || leaf.fence() != null
                ? ""
                : document.markdown().substring(start(), leaf.content().get(0).start());
    }

    /** Returns the lines of each part that holds inline markup: the whole of a paragraph or heading, or each cell. */
    List<List<Span>> inlineContent() {
        if (isRow()) {
            return cells().stream().map(List::of).toList();
        }
        return kind() == Kind.PARAGRAPH || kind() == Kind.HEADING ? List.of(leaf.content()) : List.of();
    }

    Title title() {
        Title known = title;
        if (known == null) {
            String words = Nodes.words(document.inlines(leaf.content(), document.newBudget()));
            Matcher custom = CUSTOM_ID.matcher(words);
            known = words.endsWith("}") && custom.find()
                    ? new Title(words.substring(0, custom.start()), custom.group(1))
                    : new Title(words, "");
            title = known;
        }
        return known;
    }

    private static int quotesAt(String markdown, Span range) {
        int quotes = 0;
        for (int at = range.start(); at < range.end() && " >".indexOf(markdown.charAt(at)) >= 0; at++) {
            quotes += markdown.charAt(at) == '>' ? 1 : 0;
        }
        return quotes;
    }
}
