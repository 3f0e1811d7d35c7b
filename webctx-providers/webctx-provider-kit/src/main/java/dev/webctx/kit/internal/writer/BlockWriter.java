package dev.webctx.kit.internal.writer;

import dev.webctx.api.Anchor;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes a document block by block, with its anchors. It keeps track of the quotes and list items that the next block
 * lies in; such a container is written only once it holds a block. Not thread-safe.
 */
public final class BlockWriter {
    /** Containers beyond this depth are flattened, or each line's prefix would grow with the page. */
    private static final int MAX_DEPTH = 16;

    public static final int MAX_LENGTH = 20_000_000;
    private static final int MAX_HEADING_LEVEL = 6;
    private static final int PIECE_LENGTH = 4096;
    private static final int QUOTE = -2;
    private static final int BULLET = -1;

    /** The page so far, in pieces, since a builder that grows to its size copies it several times. */
    private final List<String> pieces = new ArrayList<>();

    private final List<Container> open = new ArrayList<>();
    private final List<Anchor> anchors = new ArrayList<>();
    private final Set<String> anchored = new HashSet<>();
    /** The containers of the last block written. */
    private List<Container> previous = List.of();

    private StringBuilder out = new StringBuilder();
    private int lengthOfPieces;
    private int flattened;
    private boolean pendingRule;
    private boolean afterTable;

    private static final class Container {
        final int number;
        String marker = "";
        String indent = "";

        Container(int number) {
            this.number = number;
        }

        boolean isItem() {
            return number != QUOTE;
        }
    }

    /**
     * Checks the length of markdown that is being collected for a document.
     *
     * @throws WebContextException with {@link Reason#TOO_LARGE} if no document may be that long
     */
    public static void checkLength(long length) {
        if (length > MAX_LENGTH) {
            throw new WebContextException(
                    Reason.TOO_LARGE, "The page's markdown would pass 20 million characters; read a smaller page");
        }
    }

    /** Opens a block quote. */
    public void openQuote() {
        open(QUOTE);
    }

    /** Opens an item of a bullet list. Items that follow one another form a list. */
    public void openBulletItem() {
        open(BULLET);
    }

    /** Opens an item that shows this number. */
    public void openNumberedItem(int number) {
        open(Math.max(0, Math.min(number, 999_999_999)));
    }

    /** Closes the quote or item that was opened last. */
    public void close() {
        if (flattened > 0) {
            flattened--;
        } else {
            open.remove(open.size() - 1);
        }
    }

    /** Asks for a rule, which is written only between two blocks. */
    public void rule() {
        pendingRule = open.isEmpty() && length() > 0;
    }

    /** Writes a heading whose text was written for {@link InlineContext#HEADING}. Levels past six become six. */
    public void heading(int level, String markdown, List<String> fragments) {
        block("#".repeat(Math.min(level, MAX_HEADING_LEVEL)) + " " + markdown, fragments);
    }

    /** Writes a fenced code block. The language may be empty. */
    public void code(String code, String language, List<String> fragments) {
        block(CodeFences.block(code, language), fragments);
    }

    /**
     * Writes finished markdown that has anchors of its own, whose offsets count from its start.
     *
     * @throws IllegalStateException inside a quote or an item, whose prefixes would move the anchors
     */
    public void embed(String markdown, List<String> fragments, List<Anchor> ownAnchors) {
        if (!open.isEmpty()) {
            throw new IllegalStateException("Markdown with anchors cannot stand inside a quote or an item");
        }
        block(markdown, fragments);
        int start = length() - markdown.length();
        for (Anchor anchor : ownAnchors) {
            if (anchored.add(anchor.fragment())) {
                anchors.add(new Anchor(start + anchor.offset(), anchor.fragment()));
            }
        }
    }

    /** Writes a paragraph or other finished markdown, whose first line the fragments lead to. */
    public void block(String markdown, List<String> fragments) {
        if (pendingRule) {
            out.append("\n\n---");
            previous = List.of();
            pendingRule = false;
        }
        int shared = 0;
        while (shared < open.size() && !open.get(shared).marker.isEmpty()) {
            shared++;
        }
        if (length() > 0) {
            out.append('\n');
            if (!followsTightly(shared)) {
                out.append(indent(shared).stripTrailing()).append('\n');
            }
        }
        anchor(fragments);
        out.append(indent(shared));
        for (int depth = shared; depth < open.size(); depth++) {
            out.append(start(open.get(depth), depth == shared ? previousAt(depth) : null));
        }
        previous = open.isEmpty() ? List.of() : List.copyOf(open);
        afterTable = markdown.startsWith("|");
        appendIndented(markdown);
    }

    /** Adds a line to the last block. */
    public void line(String markdown, List<String> fragments) {
        out.append('\n');
        anchor(fragments);
        out.append(indent(open.size()));
        appendIndented(markdown);
    }

    /** Returns the length of the markdown so far. */
    public int length() {
        return lengthOfPieces + out.length();
    }

    /** Returns the document, without a line break at its end. */
    public String markdown() {
        endPiece();
        return String.join("", pieces);
    }

    /** Returns the anchors in the order of their lines. A fragment that was given twice leads to its first line. */
    public List<Anchor> anchors() {
        return anchors;
    }

    private void open(int number) {
        if (open.size() == MAX_DEPTH) {
            flattened++;
        } else {
            open.add(new Container(number));
        }
    }

    /** Returns whether the block starts an item that needs no blank line above it. */
    private boolean followsTightly(int shared) {
        if (shared == open.size() || !open.get(shared).isItem()) {
            return false;
        }
        int number = open.get(shared).number;
        Container sibling = previousAt(shared);
        if (sibling != null) {
            return number == BULLET ? sibling.number == BULLET : sibling.number >= 0 && sibling.number + 1 == number;
        }
        // Only these can interrupt the paragraph of the item around them. A table would take them for its next row.
        return shared > 0 && !afterTable && open.get(shared - 1).isItem() && (number == BULLET || number == 1);
    }

    private @Nullable Container previousAt(int depth) {
        return depth < previous.size() ? previous.get(depth) : null;
    }

    private static String start(Container container, @Nullable Container sibling) {
        if (container.number < 0) {
            container.marker = container.isItem() ? "- " : "> ";
        } else {
            // Markdown counts on from a list's first number, so a jump needs a new list, and that another delimiter.
            boolean follows = sibling != null && sibling.number >= 0;
            boolean jumps = sibling != null && follows && sibling.number + 1 != container.number;
            boolean hadParenthesis = sibling != null && sibling.marker.endsWith(") ");
            container.marker = container.number + (hadParenthesis == jumps ? ". " : ") ");
        }
        container.indent = container.isItem() ? " ".repeat(container.marker.length()) : container.marker;
        return container.marker;
    }

    private String indent(int depth) {
        String indent = "";
        for (int i = 0; i < depth; i++) {
            indent = indent.concat(open.get(i).indent);
        }
        return indent;
    }

    private void appendIndented(String markdown) {
        int start = 0;
        int end = open.isEmpty() ? -1 : markdown.indexOf('\n');
        String indent = end < 0 ? "" : indent(open.size());
        for (; end >= 0; end = markdown.indexOf('\n', start)) {
            out.append(markdown, start, end + 1);
            start = end + 1;
            out.append(markdown.startsWith("\n", start) ? indent.stripTrailing() : indent);
            checkLength(length());
        }
        checkLength((long) length() + markdown.length() - start);
        if (out.length() + markdown.length() - start > PIECE_LENGTH) {
            endPiece();
            pieces.add(markdown.substring(start));
            lengthOfPieces += markdown.length() - start;
        } else {
            out.append(markdown.substring(start));
        }
    }

    private void endPiece() {
        pieces.add(out.toString());
        lengthOfPieces += out.length();
        out = new StringBuilder(PIECE_LENGTH);
    }

    private void anchor(List<String> fragments) {
        for (String fragment : fragments) {
            if (anchored.add(fragment)) {
                anchors.add(new Anchor(length(), fragment));
            }
        }
    }
}
