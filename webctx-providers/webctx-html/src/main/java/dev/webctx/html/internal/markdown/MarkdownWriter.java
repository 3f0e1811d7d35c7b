package dev.webctx.html.internal.markdown;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.html.internal.tree.Box;
import dev.webctx.html.internal.tree.Kind;
import dev.webctx.html.internal.tree.Markup;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the chosen boxes of a page in one walk. */
public final class MarkdownWriter implements PageTree.Visitor {
    private final PageTree tree;
    private final BitSet chosen;
    private final LinkTargets targets;
    private final ReadOptions options;
    private final Lines lines = new Lines();
    private final Lists lists = new Lists(lines);
    private final InlineText inline = new InlineText();
    private final Fragments fragments = new Fragments();
    private final Deque<Box> styled = new ArrayDeque<>();
    /** Code that a heading or a cell cannot hold, which follows it. */
    private final List<Box> deferredCode = new ArrayList<>();

    private TableGrid table = new TableGrid();
    /** The heading or cell being written, in which blocks become mere line breaks. */
    private @Nullable Box flat;

    private int nextChosen = -1;
    private int signatures;

    private MarkdownWriter(PageTree tree, BitSet chosen, LinkTargets targets, ReadOptions options) {
        this.tree = tree;
        this.chosen = chosen;
        this.targets = targets;
        this.options = options;
    }

    /** Returns a page with the markdown and anchors of the boxes whose indexes are chosen. */
    public static Page.Builder write(URI url, PageTree tree, BitSet chosen, LinkTargets targets, ReadOptions options) {
        MarkdownWriter writer = new MarkdownWriter(tree, chosen, targets, options);
        tree.walk(writer);
        return Page.builder(url, writer.lines.markdown()).anchors(writer.lines.anchors());
    }

    @Override
    public boolean enter(Box box) {
        Kind kind = box.kind();
        if (kind.isBlock()) {
            endLine();
        }
        if (kind != Kind.LINE_BREAK && !holdsChosen(box)) {
            skip(box);
            return false;
        }
        fragments.add(box);
        if (!kind.isBlock()) {
            enterInline(box);
        } else if (flat != null) {
            enterFlattened(box);
        } else {
            enterBlock(box);
        }
        return true;
    }

    @Override
    public void leave(Box box) {
        if (box.equals(styled.peek())) {
            styled.pop();
            inline.close();
        }
        if (box.kind() == Kind.CODE || box.kind() == Kind.SIGNATURE) {
            inline.closeCode();
            signatures -= box.kind() == Kind.SIGNATURE ? 1 : 0;
        }
        if (box.equals(flat)) {
            leaveFlat(box);
        } else if (box.kind().isBlock()) {
            endLine();
            if (flat == null) {
                leaveBlock(box);
            }
        }
    }

    private boolean holdsChosen(Box box) {
        if (nextChosen < box.index()) {
            int next = chosen.nextSetBit(box.index());
            nextChosen = next < 0 ? Integer.MAX_VALUE : next;
        }
        return nextChosen < box.end();
    }

    private void skip(Box box) {
        if (box.words() > 0) {
            inline.space();
            if (inline.isEmpty()) {
                fragments.take();
            }
        } else if (box.end() == box.index() + 1) {
            // An empty element may be the anchor of what follows.
            fragments.add(box);
        }
    }

    private void enterInline(Box box) {
        switch (box.kind()) {
            case TEXT -> writeText(box);
            case MATH -> inline.appendObject(Leaves.formula(box, "$"));
            case IMAGE -> writeImage(box);
            case LINE_BREAK -> {
                if (inline.lineBreak() && flat == null) {
                    endLine();
                }
            }
            case LINK -> openLink(box);
            case CODE -> inline.openCode();
            case EMPHASIS -> open(box, Style.EMPHASIS, "");
            case STRONG -> open(box, Style.STRONG, "");
            case DELETED -> open(box, Style.DELETED, "");
            case SUPERSCRIPT -> open(box, Style.SUPERSCRIPT, "");
            case SUBSCRIPT -> open(box, Style.SUBSCRIPT, "");
            default -> {}
        }
    }

    private void enterBlock(Box box) {
        switch (box.kind()) {
            case CODE_BLOCK -> lines.block(Leaves.codeBlock(box), fragments.take());
            case DISPLAY_MATH -> lines.block(Leaves.formula(box, "$$"), fragments.take());
            case RULE -> lines.rule();
            case HEADING, CELL -> flat = box;
            case LABEL -> open(box, Style.STRONG, "");
            case SIGNATURE -> openSignature();
            case QUOTE -> lines.openQuote();
            case BULLET_LIST, NUMBERED_LIST -> lists.openList(box, tree);
            case ITEM -> lists.openItem(box);
            default -> {}
        }
    }

    private void leaveBlock(Box box) {
        switch (box.kind()) {
            case QUOTE -> lines.close();
            case BULLET_LIST, NUMBERED_LIST -> lists.closeList();
            case ITEM -> lists.closeItem(box);
            case ROW -> {
                table.endRow(fragments.take());
                if (box.end() == box.up().end()) {
                    table.endGroup();
                }
            }
            case TABLE -> {
                table.writeTo(lines);
                table = new TableGrid();
                writeDeferredCode();
            }
            default -> {}
        }
    }

    private void enterFlattened(Box box) {
        switch (box.kind()) {
            case CODE_BLOCK -> {
                int lineEnd = box.text().indexOf('\n');
                inline.openCode();
                inline.append(lineEnd < 0 ? box.text() : box.text().substring(0, lineEnd));
                inline.closeCode();
                if (lineEnd >= 0) {
                    inline.append(" …");
                    deferredCode.add(box);
                }
            }
            case DISPLAY_MATH -> inline.appendObject(Leaves.formula(box, "$"));
            case SIGNATURE -> openSignature();
            default -> {}
        }
    }

    private void leaveFlat(Box box) {
        flat = null;
        Markup markup = box.markup();
        if (box.kind() == Kind.CELL) {
            boolean header =
                    markup.tag().equals("th") || box.up().up().markup().tag().equals("thead");
            table.addCell(inline.finish(Place.CELL), header, markup.number("colspan", 1), markup.number("rowspan", 1));
            return;
        }
        String heading = inline.finish(Place.HEADING);
        if (!heading.isEmpty()) {
            lines.block("#".repeat(box.level()) + " " + heading, fragments.take());
        }
        writeDeferredCode();
    }

    private void writeDeferredCode() {
        deferredCode.forEach(code -> lines.block(Leaves.codeBlock(code), List.of()));
        deferredCode.clear();
    }

    private void endLine() {
        if (flat != null) {
            inline.lineBreak();
        } else if (!inline.isEmpty()) {
            lines.block(inline.finish(Place.PARAGRAPH), fragments.take());
        }
    }

    private void writeText(Box text) {
        if (startsNewWord(text)) {
            inline.space();
        }
        inline.append(text.text());
    }

    /** Style sheets set sibling elements apart, as in {@code <span>Ada</span><span>May 4</span>}. */
    private boolean startsNewWord(Box text) {
        if (text.words() == 0 || text.up().index() != text.index() - 1 || text.isIn(Region.CODE)) {
            return false;
        }
        char last = inline.last();
        return (Character.isLowerCase(last) || Character.isDigit(last))
                && Character.isUpperCase(text.text().charAt(0))
                && (text.up().kind() == Kind.SPAN || text.up().kind() == Kind.LINK)
                && !tree.box(text.index() - 2).up().contains(text);
    }

    private void writeImage(Box image) {
        String destination = options.images() && !image.target().isEmpty() ? targets.destination(image.target()) : "";
        if (!destination.isEmpty()) {
            inline.appendObject(Leaves.image(image, destination));
        } else if (flat != null && flat.kind() == Kind.CELL && flat.words() == 0) {
            // A tick or a cross may be all that the cell says.
            inline.append(image.text());
        }
    }

    private void openLink(Box link) {
        String href = link.markup().attribute("href");
        boolean pointsAtItself = link.isIn(Region.HEADING) && href.startsWith("#");
        String destination = options.links() && signatures == 0 && !pointsAtItself ? targets.destination(href) : "";
        if (!destination.isEmpty()) {
            open(link, Style.LINK, destination);
        }
    }

    private void openSignature() {
        signatures++;
        inline.openCode();
    }

    private void open(Box box, Style style, String target) {
        boolean redundant = style == Style.STRONG && flat != null && flat.kind() == Kind.HEADING;
        if (!redundant && inline.open(style, target)) {
            styled.push(box);
        }
    }
}
