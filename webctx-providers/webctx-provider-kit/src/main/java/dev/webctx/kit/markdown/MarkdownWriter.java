package dev.webctx.kit.markdown;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.internal.writer.BlockWriter;
import dev.webctx.kit.internal.writer.InlineContext;
import dev.webctx.kit.internal.writer.InlineObjects;
import dev.webctx.kit.internal.writer.InlineStyle;
import dev.webctx.kit.internal.writer.InlineWriter;
import dev.webctx.kit.internal.writer.TableWriter;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes a page's markdown and anchors from start to end. Text stays text, whatever it holds: only what would be read as
 * markup is escaped. Not thread-safe.
 *
 * <pre>{@code
 * MarkdownWriter out = new MarkdownWriter().anchor("rota").heading(1, "Rota");
 * out.openBulletItem().text("Monday: ").openSpan(Style.BOLD).text("Ada").closeSpan().closeBlock();
 * Page page = out.toPage(url).build();
 * }</pre>
 *
 * <p>Text gathers in a paragraph, which ends where a block opens or closes. Blocks nest, and spans do. A block that gets
 * no text is left out. A heading or a cell is one line of markdown, so the blocks in it become lines of text, and a code
 * block follows the heading or the table. Writing past {@link #MAX_LENGTH} fails as {@link #checkLength} does.
 */
public final class MarkdownWriter {
    /** The most characters that a page's markdown may have. */
    public static final int MAX_LENGTH = BlockWriter.MAX_LENGTH;

    /** How a span of text looks. */
    public enum Style {
        BOLD,
        ITALIC,
        STRUCK,
        SUPERSCRIPT,
        SUBSCRIPT,
        CODE
    }

    @SuppressWarnings("UnnecessaryLambda") // It is a value on the stacks below.
    private static final Runnable NOTHING = () -> {};

    private final BlockWriter blocks = new BlockWriter();
    private final InlineWriter inline = new InlineWriter();
    private final Slugs slugs = new Slugs();
    private final Deque<Runnable> blockClosers = new ArrayDeque<>();
    private final Deque<Runnable> spanClosers = new ArrayDeque<>();
    private final Runnable closeStyle = inline::close;
    /** Writes the code that a heading or a cell could not hold. */
    private final List<Runnable> deferredCode = new ArrayList<>();
    /** The fragments of each line of this paragraph that was ended by a wrap. */
    private final List<List<String>> wrappedLines = new ArrayList<>();

    private List<String> fragments = new ArrayList<>();
    private TableWriter table = new TableWriter();
    private InlineContext context = InlineContext.PARAGRAPH;

    /** Starts an empty page. */
    public MarkdownWriter() {}

    /**
     * Checks the length of text that is being collected for a page.
     *
     * @throws WebContextException with {@link Reason#TOO_LARGE} if it is past {@link #MAX_LENGTH}
     */
    public static void checkLength(long length) {
        BlockWriter.checkLength(length);
    }

    /** Adds plain text. White space is folded as a browser folds it, and control characters are dropped. */
    public MarkdownWriter text(String text) {
        inline.append(text);
        return this;
    }

    /** Adds a space that parts two code spans, where one in the text would join them. */
    public MarkdownWriter spaceOutsideCode() {
        inline.closeCode();
        inline.space();
        inline.openCode();
        return this;
    }

    /** Breaks the line, if more text follows in this paragraph. */
    public MarkdownWriter lineBreak() {
        inline.lineBreak();
        return this;
    }

    /** Goes on in a new line of the markdown, which shows as a space but can have an anchor. Use it or line breaks. */
    public MarkdownWriter wrap() {
        if (context == InlineContext.PARAGRAPH && inline.last() != '\n') {
            wrappedLines.add(takeFragments());
            return lineBreak();
        }
        return text(" ");
    }

    /** Adds a formula within the text. */
    public MarkdownWriter formula(String tex) {
        inline.appendObject(InlineObjects.formula(tex, "$"));
        return this;
    }

    /** Adds an image by its absolute URL. */
    public MarkdownWriter image(String description, String url) {
        inline.appendObject(InlineObjects.image(description, url));
        return this;
    }

    /** Opens a span, which may go on through several paragraphs. */
    public MarkdownWriter openSpan(Style style) {
        switch (style) {
            case BOLD -> spanClosers.push(context == InlineContext.HEADING ? NOTHING : open(InlineStyle.STRONG, ""));
            case ITALIC -> spanClosers.push(open(InlineStyle.EMPHASIS, ""));
            case STRUCK -> spanClosers.push(open(InlineStyle.DELETED, ""));
            case SUPERSCRIPT -> spanClosers.push(openScript(InlineStyle.SUPERSCRIPT, "^"));
            case SUBSCRIPT -> spanClosers.push(openScript(InlineStyle.SUBSCRIPT, "_"));
            case CODE -> {
                inline.openCode();
                spanClosers.push(inline::closeCode);
            }
        }
        return this;
    }

    /** Opens a span that links to an absolute URL. */
    public MarkdownWriter openLink(String url) {
        spanClosers.push(open(InlineStyle.LINK, InlineObjects.destination(url)));
        return this;
    }

    /** Closes the span or link that was opened last. */
    public MarkdownWriter closeSpan() {
        spanClosers.pop().run();
        return this;
    }

    /** Returns whether the current paragraph, heading or cell has any text. */
    public boolean hasText() {
        return !inline.isEmpty();
    }

    /** Returns the last character of the current text, or a line feed at the start of a line. */
    public char lastCharacter() {
        return inline.last();
    }

    /** Makes a URL's fragment lead to the next paragraph, heading, row or code block that is ended. */
    public MarkdownWriter anchor(String fragment) {
        fragments.add(fragment);
        return this;
    }

    /** Adds the anchor that GitHub would give the next heading, which has this text. */
    public MarkdownWriter anchorFromHeading(String text) {
        String slug = slugs.next(text);
        return slug.isEmpty() ? this : anchor(slug);
    }

    /** Ends the current paragraph, if there is one. */
    public MarkdownWriter endParagraph() {
        if (context != InlineContext.PARAGRAPH) {
            inline.lineBreak();
        } else if (!wrappedLines.isEmpty()) {
            writeWrapped();
        } else if (hasText()) {
            blocks.block(inline.finish(context), takeFragments());
        }
        return this;
    }

    /** Writes a paragraph of plain text. */
    public MarkdownWriter paragraph(String text) {
        return endParagraph().text(text).endParagraph();
    }

    /** Writes a heading of plain text. */
    public MarkdownWriter heading(int level, String text) {
        return openHeading(level).text(text).closeBlock();
    }

    /** Writes a code block that the code cannot break out of. The language may be empty. */
    public MarkdownWriter codeBlock(String code, String language) {
        endParagraph();
        if (context == InlineContext.PARAGRAPH) {
            blocks.code(code, language, takeFragments());
            return this;
        }
        int lineEnd = code.indexOf('\n');
        openSpan(Style.CODE)
                .text(lineEnd < 0 ? code : code.substring(0, lineEnd))
                .closeSpan();
        if (lineEnd >= 0) {
            text(" …");
            deferredCode.add(() -> blocks.code(code, language, List.of()));
        }
        return this;
    }

    /** Writes a formula that stands alone. */
    public MarkdownWriter formulaBlock(String tex) {
        return context == InlineContext.PARAGRAPH
                ? markdown(InlineObjects.formula(tex, "$$"))
                : lineBreak().formula(tex);
    }

    /** Writes a rule, if blocks stand before and after it. */
    public MarkdownWriter rule() {
        endParagraph();
        if (context == InlineContext.PARAGRAPH) {
            blocks.rule();
        }
        return this;
    }

    /** Writes blocks that are markdown already. Nothing is escaped. Not for a heading or a cell. */
    public MarkdownWriter markdown(String markdown) {
        endParagraph();
        blocks.block(markdown, takeFragments());
        return this;
    }

    /**
     * Writes markdown with anchors of its own, whose offsets count from its start.
     *
     * @throws IllegalStateException inside a quote or an item, whose prefixes would move the anchors
     */
    public MarkdownWriter markdown(String markdown, List<Anchor> anchors) {
        endParagraph();
        blocks.embed(markdown, takeFragments(), anchors);
        return this;
    }

    /** Opens a heading. Levels past six become six. */
    public MarkdownWriter openHeading(int level) {
        return openBlock(() -> context = InlineContext.HEADING, () -> {
            String heading = finishLine();
            if (!heading.isEmpty()) {
                blocks.heading(Math.max(1, level), heading, takeFragments());
            }
            writeDeferredCode();
        });
    }

    /** Opens a block quote. */
    public MarkdownWriter openQuote() {
        return openBlock(blocks::openQuote, blocks::close);
    }

    /** Opens an item of a bullet list. Items that follow one another form a list, and one within another is nested. */
    public MarkdownWriter openBulletItem() {
        openBlock(blocks::openBulletItem, blocks::close);
        return context == InlineContext.PARAGRAPH ? this : text("- ");
    }

    /** Opens an item that shows this number. */
    public MarkdownWriter openNumberedItem(int number) {
        openBlock(() -> blocks.openNumberedItem(number), blocks::close);
        return context == InlineContext.PARAGRAPH ? this : text(number + ". ");
    }

    /** Opens a table, which holds rows. Those without text, and such columns, are left out. */
    public MarkdownWriter openTable() {
        return openBlock(NOTHING, () -> {
            table.writeTo(blocks);
            table = new TableWriter();
            writeDeferredCode();
        });
    }

    /** Opens a row, which holds cells. The first is the table's header if its cells are header cells. */
    public MarkdownWriter openRow() {
        return openBlock(NOTHING, () -> table.endRow(takeFragments()));
    }

    /** Opens a cell. One that spans rows is repeated in each, and a row span of zero lasts to the end of the group. */
    public MarkdownWriter openCell(boolean header, int columnSpan, int rowSpan) {
        if (context != InlineContext.PARAGRAPH) {
            blockClosers.push(NOTHING);
            return inline.last() == '\n' ? this : text(" | ");
        }
        endParagraph();
        context = InlineContext.CELL;
        blockClosers.push(() -> table.addCell(finishLine(), header, columnSpan, rowSpan));
        return this;
    }

    /** Ends a group of rows, which no cell spans past. */
    public MarkdownWriter endRowGroup() {
        table.endGroup();
        return this;
    }

    /** Closes the block that was opened last. */
    public MarkdownWriter closeBlock() {
        blockClosers.pop().run();
        return this;
    }

    /** Returns about how long the markdown is so far. */
    public int length() {
        return blocks.length() + table.length() + inline.length();
    }

    /** Closes all open blocks, and returns a builder that has the markdown and its anchors. */
    public Page.Builder toPage(URI url) {
        while (!blockClosers.isEmpty()) {
            closeBlock();
        }
        endParagraph();
        return Page.builder(url, blocks.markdown()).anchors(blocks.anchors());
    }

    /** Returns what {@code content} writes, as one line that may stand beside any other markdown. */
    static String line(Consumer<MarkdownWriter> content) {
        MarkdownWriter out = new MarkdownWriter();
        out.context = InlineContext.UNKNOWN;
        content.accept(out);
        return out.finishLine();
    }

    private Runnable open(InlineStyle style, String target) {
        return inline.open(style, target) ? closeStyle : NOTHING;
    }

    /** Markup of one style cannot nest, so the exponent of an exponent gets a sign. */
    private Runnable openScript(InlineStyle style, String sign) {
        if (inline.open(style, "")) {
            return closeStyle;
        }
        inline.append(sign);
        return NOTHING;
    }

    private MarkdownWriter openBlock(Runnable opener, Runnable closer) {
        endParagraph();
        if (context != InlineContext.PARAGRAPH) {
            blockClosers.push(inline::lineBreak);
            return this;
        }
        opener.run();
        blockClosers.push(() -> {
            endParagraph();
            closer.run();
        });
        return this;
    }

    private String finishLine() {
        String line = inline.finish(context);
        context = InlineContext.PARAGRAPH;
        return line;
    }

    /** The lines are escaped together, since a delimiter in one could pair with one in the next. */
    private void writeWrapped() {
        String[] lines = inline.finish(InlineContext.WRAPPED_PARAGRAPH).split("\n");
        blocks.block(lines[0], wrappedLines.get(0));
        for (int line = 1; line < lines.length; line++) {
            blocks.line(lines[line], line < wrappedLines.size() ? wrappedLines.get(line) : takeFragments());
        }
        wrappedLines.clear();
    }

    private void writeDeferredCode() {
        deferredCode.forEach(Runnable::run);
        deferredCode.clear();
    }

    private List<String> takeFragments() {
        if (fragments.isEmpty()) {
            return List.of();
        }
        List<String> taken = fragments;
        fragments = new ArrayList<>();
        return taken;
    }
}
