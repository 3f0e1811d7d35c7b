package dev.webctx.html.internal.markdown;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import dev.webctx.html.internal.parse.LinkTargets;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.markdown.MarkdownWriter.Style;
import dev.webctx.kit.text.Texts;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Writes the chosen nodes of a page in one walk. */
public final class PageTreeWriter implements PageTree.Visitor {
    private static final int MAX_FRAME_TITLE_LENGTH = 200;

    private final PageTree tree;
    private final BitSet chosen;
    private final LinkTargets targets;
    private final ReadOptions options;
    private final MarkdownWriter out = new MarkdownWriter();
    private final ListWriter lists = new ListWriter(out);
    private final PendingAnchors fragments = new PendingAnchors();
    private final WordBoundaries wordBoundaries = new WordBoundaries();
    private final ArrayDeque<PageNode> styled = new ArrayDeque<>();

    /** The heading or cell being written, in which blocks become mere line breaks. */
    private @Nullable PageNode singleLine;

    /** The text that was written last, unless an image or a formula has followed it. */
    private @Nullable PageNode previousText;

    private int nextChosen = -1;
    private int signatures;

    private PageTreeWriter(PageTree tree, BitSet chosen, LinkTargets targets, ReadOptions options) {
        this.tree = tree;
        this.chosen = chosen;
        this.targets = targets;
        this.options = options;
    }

    /** Returns a page with the markdown and anchors of the nodes whose indexes are chosen. */
    public static Page.Builder write(URI url, PageTree tree, BitSet chosen, LinkTargets targets, ReadOptions options) {
        PageTreeWriter writer = new PageTreeWriter(tree, chosen, targets, options);

        tree.walk(writer);
        writer.writeNextPage(NextPage.find(url, tree, targets));
        return writer.out.toPage(url);
    }

    @Override
    public boolean enter(PageNode node) {
        NodeKind kind = node.kind();
        if (kind == NodeKind.TEXT && chosen.get(node.index())) {
            writeText(node);
            return false;
        }
        if (kind.isBlock()) {
            endLine();
        }
        if (kind != NodeKind.LINE_BREAK && !holdsChosen(node)) {
            skip(node);
            return false;
        }
        fragments.add(node);
        if (node.isStruck()) {
            open(node, Style.STRUCK);
        }
        if (!kind.isBlock()) {
            enterInline(node);
        } else if (singleLine != null) {
            enterInSingleLine(node);
        } else {
            enterBlock(node);
        }
        return true;
    }

    @Override
    public void leave(PageNode node) {
        while (node.equals(styled.peek())) {
            styled.pop();
            out.closeSpan();
        }
        if (isSidenote(node)) {
            out.text(")");
        }
        signatures -= node.kind() == NodeKind.SIGNATURE ? 1 : 0;
        if (node.equals(singleLine)) {
            leaveSingleLine(node);
        } else if (node.kind().isBlock()) {
            endLine();
            if (singleLine == null) {
                leaveBlock(node);
            }
        }
    }

    private static boolean isSidenote(PageNode node) {
        return node.kind() == NodeKind.SPAN && node.info().has(Hint.SIDENOTE) && node.words() > 0;
    }

    private boolean holdsChosen(PageNode node) {
        if (nextChosen < node.index() && chosen.get(node.index())) {
            return true;
        }
        if (nextChosen < node.index()) {
            int next = chosen.nextSetBit(node.index());
            nextChosen = next < 0 ? Integer.MAX_VALUE : next;
        }
        return nextChosen < node.end();
    }

    private void skip(PageNode node) {
        if (node.words() > 0) {
            out.text(" ");
            if (!out.hasText()) {
                fragments.take();
            }
        } else if (node.end() == node.index() + 1) {
            // An empty element may be the anchor of what follows.
            fragments.add(node);
        }
    }

    private void enterInline(PageNode node) {
        previousText = node.kind() == NodeKind.MATH || node.kind() == NodeKind.IMAGE ? null : previousText;
        switch (node.kind()) {
            case MATH -> out.formula(node.text());
            case IMAGE -> writeImage(node);
            case LINE_BREAK -> {
                if (out.lastCharacter() == '\n') {
                    endLine();
                }
                out.lineBreak();
            }
            case LINK -> openLink(node);
            case CODE -> open(node, Style.CODE);
            case EMPHASIS -> open(node, Style.ITALIC);
            case STRONG -> open(node, Style.BOLD);
            case DELETED -> open(node, Style.STRUCK);
            case SUPERSCRIPT -> open(node, Style.SUPERSCRIPT);
            case SUBSCRIPT -> open(node, Style.SUBSCRIPT);
            case SPAN -> {
                // A cell of an aligned equation.
                if (node.info().tag().equals("td")) {
                    out.text(" ");
                } else if (isSidenote(node)) {
                    out.text(" (");
                }
            }
            default -> {}
        }
    }

    private void enterBlock(PageNode node) {
        ElementInfo info = node.info();
        switch (node.kind()) {
            case CODE_BLOCK -> anchored().codeBlock(node.text(), node.target());
            case DISPLAY_MATH -> anchored().formulaBlock(node.text());
            case RULE -> out.rule();
            case FRAME -> writeFrame(node);
            case HEADING -> {
                singleLine = node;
                out.openHeading(node.level());
            }
            case CELL -> {
                singleLine = node;
                out.openCell(node.isHeaderCell(), info.number("colspan", 1), info.number("rowspan", 1));
            }
            case ROW -> out.openRow();
            case TABLE -> out.openTable();
            case LABEL -> open(node, Style.BOLD);
            case SIGNATURE -> openSignature(node);
            case QUOTE -> out.openQuote();
            case BULLET_LIST, NUMBERED_LIST -> lists.openList(node, tree);
            case ITEM -> lists.openItem(node, tree);
            default -> {}
        }
    }

    private void leaveBlock(PageNode node) {
        switch (node.kind()) {
            case QUOTE, TABLE -> out.closeBlock();
            case BULLET_LIST, NUMBERED_LIST -> lists.closeList();
            case ITEM -> lists.closeItem(node);
            case ROW -> {
                anchored().closeBlock();
                if (node.end() == node.parentOrSelf().end()) {
                    out.endRowGroup();
                }
            }
            default -> {}
        }
    }

    private void enterInSingleLine(PageNode node) {
        switch (node.kind()) {
            case CODE_BLOCK -> out.codeBlock(node.text(), node.target());
            case DISPLAY_MATH -> out.formula(node.text());
            case SIGNATURE -> openSignature(node);
            case FRAME -> writeFrame(node);
            default -> {}
        }
    }

    private void leaveSingleLine(PageNode node) {
        singleLine = null;
        if (node.kind() == NodeKind.HEADING && out.hasText()) {
            anchored();
        }
        out.closeBlock();
    }

    private void endLine() {
        if (singleLine == null && out.hasText()) {
            anchored();
        }
        out.endParagraph();
    }

    /** Hands the waiting ids over to the line that is ended next. */
    private MarkdownWriter anchored() {
        for (String fragment : fragments.take()) {
            out.anchor(fragment);
        }
        return out;
    }

    private void writeText(PageNode text) {
        if (text.text().isEmpty()) {
            return;
        }
        if (previousText != null && out.lastCharacter() > ' ' && wordBoundaries.separates(previousText, text)) {
            if (text.isIn(Region.CODE)) {
                out.spaceOutsideCode();
            } else {
                out.text(" ");
            }
        }
        out.text(text.text());
        previousText = text;
    }

    private void writeFrame(PageNode frame) {
        // Another site's frame is mostly a player, which is worth no more than a link.
        if (options.links() || !frame.target().contains("//")) {
            String title = Texts.abbreviate(frame.text(), MAX_FRAME_TITLE_LENGTH);
            writeAddress(title.isEmpty() ? "Embedded page" : "Embedded page: " + title, frame.target());
        }
    }

    private void writeNextPage(String nextPage) {
        if (!nextPage.isEmpty() && out.length() > 0) {
            writeAddress("Next page", nextPage);
            endLine();
        }
    }

    /** Writes where more of the content is. With links turned off the address stays, as text, since nothing else tells. */
    private void writeAddress(String label, String reference) {
        String destination = targets.destination(reference);
        if (destination.isEmpty()) {
            return;
        }
        if (options.links()) {
            out.openLink(destination).text(label).closeSpan();
        } else {
            out.text(label + ": " + destination);
        }
    }

    private void writeImage(PageNode image) {
        String destination = options.images() && !image.target().isEmpty() ? targets.destination(image.target()) : "";
        if (!destination.isEmpty()) {
            out.image(image.text(), destination);
        } else if (singleLine != null && singleLine.kind() == NodeKind.CELL && singleLine.words() == 0) {
            // A tick or a cross may be all that the cell says.
            out.text(image.text());
        }
    }

    private void openLink(PageNode link) {
        String href = link.info().href();
        boolean pointsAtItself = link.isIn(Region.HEADING) && href.startsWith("#");
        String destination = options.links() && signatures == 0 && !pointsAtItself ? targets.destination(href) : "";
        if (!destination.isEmpty()) {
            out.openLink(destination);
            styled.push(link);
        }
    }

    private void openSignature(PageNode signature) {
        signatures++;
        open(signature, Style.CODE);
    }

    private void open(PageNode node, Style style) {
        out.openSpan(style);
        styled.push(node);
    }
}
