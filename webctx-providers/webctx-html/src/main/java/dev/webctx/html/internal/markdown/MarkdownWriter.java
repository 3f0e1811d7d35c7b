package dev.webctx.html.internal.markdown;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.common.markdown.writer.BlockWriter;
import dev.webctx.common.markdown.writer.InlineContext;
import dev.webctx.common.markdown.writer.InlineStyle;
import dev.webctx.common.markdown.writer.InlineWriter;
import dev.webctx.common.markdown.writer.TableWriter;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the chosen nodes of a page in one walk. */
public final class MarkdownWriter implements PageTree.Visitor {
    private final PageTree tree;
    private final BitSet chosen;
    private final LinkTargets targets;
    private final ReadOptions options;
    private final BlockWriter lines = new BlockWriter();
    private final Lists lists = new Lists(lines);
    private final InlineWriter inline = new InlineWriter();
    private final PendingAnchors fragments = new PendingAnchors();
    private final Deque<PageNode> styled = new ArrayDeque<>();
    /** Code that a heading or a cell cannot hold, which follows it. */
    private final List<PageNode> deferredCode = new ArrayList<>();

    private TableWriter table = new TableWriter();
    /** The heading or cell being written, in which blocks become mere line breaks. */
    private @Nullable PageNode flat;

    private int nextChosen = -1;
    private int signatures;

    private MarkdownWriter(PageTree tree, BitSet chosen, LinkTargets targets, ReadOptions options) {
        this.tree = tree;
        this.chosen = chosen;
        this.targets = targets;
        this.options = options;
    }

    /** Returns a page with the markdown and anchors of the nodes whose indexes are chosen. */
    public static Page.Builder write(URI url, PageTree tree, BitSet chosen, LinkTargets targets, ReadOptions options) {
        MarkdownWriter writer = new MarkdownWriter(tree, chosen, targets, options);
        tree.walk(writer);
        return Page.builder(url, writer.lines.markdown()).anchors(writer.lines.anchors());
    }

    @Override
    public boolean enter(PageNode node) {
        NodeKind kind = node.kind();
        if (kind.isBlock()) {
            endLine();
        }
        if (kind != NodeKind.LINE_BREAK && !holdsChosen(node)) {
            skip(node);
            return false;
        }
        fragments.add(node);
        if (!kind.isBlock()) {
            enterInline(node);
        } else if (flat != null) {
            enterFlattened(node);
        } else {
            enterBlock(node);
        }
        return true;
    }

    @Override
    public void leave(PageNode node) {
        if (node.equals(styled.peek())) {
            styled.pop();
            inline.close();
        }
        if (node.kind() == NodeKind.CODE || node.kind() == NodeKind.SIGNATURE) {
            inline.closeCode();
            signatures -= node.kind() == NodeKind.SIGNATURE ? 1 : 0;
        }
        if (node.equals(flat)) {
            leaveFlat(node);
        } else if (node.kind().isBlock()) {
            endLine();
            if (flat == null) {
                leaveBlock(node);
            }
        }
    }

    private boolean holdsChosen(PageNode node) {
        if (nextChosen < node.index()) {
            int next = chosen.nextSetBit(node.index());
            nextChosen = next < 0 ? Integer.MAX_VALUE : next;
        }
        return nextChosen < node.end();
    }

    private void skip(PageNode node) {
        if (node.words() > 0) {
            inline.space();
            if (inline.isEmpty()) {
                fragments.take();
            }
        } else if (node.end() == node.index() + 1) {
            // An empty element may be the anchor of what follows.
            fragments.add(node);
        }
    }

    private void enterInline(PageNode node) {
        switch (node.kind()) {
            case TEXT -> writeText(node);
            case MATH -> inline.appendObject(Leaves.formula(node, "$"));
            case IMAGE -> writeImage(node);
            case LINE_BREAK -> {
                if (inline.lineBreak() && flat == null) {
                    endLine();
                }
            }
            case LINK -> openLink(node);
            case CODE -> inline.openCode();
            case EMPHASIS -> open(node, InlineStyle.EMPHASIS, "");
            case STRONG -> open(node, InlineStyle.STRONG, "");
            case DELETED -> open(node, InlineStyle.DELETED, "");
            case SUPERSCRIPT -> open(node, InlineStyle.SUPERSCRIPT, "");
            case SUBSCRIPT -> open(node, InlineStyle.SUBSCRIPT, "");
            default -> {}
        }
    }

    private void enterBlock(PageNode node) {
        switch (node.kind()) {
            case CODE_BLOCK -> lines.code(node.text(), node.target(), fragments.take());
            case DISPLAY_MATH -> lines.block(Leaves.formula(node, "$$"), fragments.take());
            case RULE -> lines.rule();
            case HEADING, CELL -> flat = node;
            case LABEL -> open(node, InlineStyle.STRONG, "");
            case SIGNATURE -> openSignature();
            case QUOTE -> lines.openQuote();
            case BULLET_LIST, NUMBERED_LIST -> lists.openList(node, tree);
            case ITEM -> lists.openItem(node);
            default -> {}
        }
    }

    private void leaveBlock(PageNode node) {
        switch (node.kind()) {
            case QUOTE -> lines.close();
            case BULLET_LIST, NUMBERED_LIST -> lists.closeList();
            case ITEM -> lists.closeItem(node);
            case ROW -> {
                table.endRow(fragments.take());
                if (node.end() == node.parentOrSelf().end()) {
                    table.endGroup();
                }
            }
            case TABLE -> {
                table.writeTo(lines);
                table = new TableWriter();
                writeDeferredCode();
            }
            default -> {}
        }
    }

    private void enterFlattened(PageNode node) {
        switch (node.kind()) {
            case CODE_BLOCK -> {
                int lineEnd = node.text().indexOf('\n');
                inline.openCode();
                inline.append(lineEnd < 0 ? node.text() : node.text().substring(0, lineEnd));
                inline.closeCode();
                if (lineEnd >= 0) {
                    inline.append(" …");
                    deferredCode.add(node);
                }
            }
            case DISPLAY_MATH -> inline.appendObject(Leaves.formula(node, "$"));
            case SIGNATURE -> openSignature();
            default -> {}
        }
    }

    private void leaveFlat(PageNode node) {
        flat = null;
        ElementInfo markup = node.info();
        if (node.kind() == NodeKind.CELL) {
            boolean header = markup.tag().equals("th")
                    || node.parentOrSelf().parentOrSelf().info().tag().equals("thead");
            table.addCell(
                    inline.finish(InlineContext.CELL),
                    header,
                    markup.number("colspan", 1),
                    markup.number("rowspan", 1));
            return;
        }
        String heading = inline.finish(InlineContext.HEADING);
        if (!heading.isEmpty()) {
            lines.heading(node.level(), heading, fragments.take());
        }
        writeDeferredCode();
    }

    private void writeDeferredCode() {
        deferredCode.forEach(code -> lines.code(code.text(), code.target(), List.of()));
        deferredCode.clear();
    }

    private void endLine() {
        if (flat != null) {
            inline.lineBreak();
        } else if (!inline.isEmpty()) {
            lines.block(inline.finish(InlineContext.PARAGRAPH), fragments.take());
        }
    }

    private void writeText(PageNode text) {
        if (startsNewWord(text)) {
            inline.space();
        }
        inline.append(text.text());
    }

    /** Style sheets set sibling elements apart, as in {@code <span>Ada</span><span>May 4</span>}. */
    private boolean startsNewWord(PageNode text) {
        if (text.words() == 0 || text.parentOrSelf().index() != text.index() - 1 || text.isIn(Region.CODE)) {
            return false;
        }
        char last = inline.last();
        return (Character.isLowerCase(last) || Character.isDigit(last))
                && Character.isUpperCase(text.text().charAt(0))
                && (text.parentOrSelf().kind() == NodeKind.SPAN
                        || text.parentOrSelf().kind() == NodeKind.LINK)
                && !tree.node(text.index() - 2).parentOrSelf().contains(text);
    }

    private void writeImage(PageNode image) {
        String destination = options.images() && !image.target().isEmpty() ? targets.destination(image.target()) : "";
        if (!destination.isEmpty()) {
            inline.appendObject(Leaves.image(image, destination));
        } else if (flat != null && flat.kind() == NodeKind.CELL && flat.words() == 0) {
            // A tick or a cross may be all that the cell says.
            inline.append(image.text());
        }
    }

    private void openLink(PageNode link) {
        String href = link.info().attribute("href");
        boolean pointsAtItself = link.isIn(Region.HEADING) && href.startsWith("#");
        String destination = options.links() && signatures == 0 && !pointsAtItself ? targets.destination(href) : "";
        if (!destination.isEmpty()) {
            open(link, InlineStyle.LINK, destination);
        }
    }

    private void openSignature() {
        signatures++;
        inline.openCode();
    }

    private void open(PageNode node, InlineStyle style, String target) {
        boolean redundant = style == InlineStyle.STRONG && flat != null && flat.kind() == NodeKind.HEADING;
        if (!redundant && inline.open(style, target)) {
            styled.push(node);
        }
    }
}
