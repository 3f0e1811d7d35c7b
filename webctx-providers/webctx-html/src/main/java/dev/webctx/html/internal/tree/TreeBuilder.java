package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.code.CodeLanguage;
import dev.webctx.html.internal.code.CodeText;
import dev.webctx.html.internal.dom.ClassHints;
import dev.webctx.html.internal.dom.CodeScripts;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.GridTables;
import dev.webctx.html.internal.dom.Hint;
import dev.webctx.html.internal.dom.InlineDocuments;
import dev.webctx.html.internal.dom.MaskedEmails;
import dev.webctx.html.internal.dom.ShadowRoots;
import dev.webctx.html.internal.dom.StyleSheetRules;
import dev.webctx.html.internal.dom.Visibility;
import dev.webctx.html.internal.math.DeadlineCheckedText;
import dev.webctx.html.internal.math.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of a document in one walk. */
final class TreeBuilder implements NodeFilter {
    private static final int NODES_PER_CHECK = 2048;
    private static final int MAX_HEADING_WORDS = 60;
    private static final int MAX_LABEL_WORDS = 25;
    private static final int LANGUAGE_LABEL_REACH = 8;
    private static final int SCRIPT_NODES_SEARCHED = 8;

    private final ArrayList<PageNode> nodes = new ArrayList<>();
    private final List<PageNode> references = new ArrayList<>();
    private final List<Element> hidden = new ArrayList<>();
    private final PageMetadata metadata = new PageMetadata();
    private final ClassHints classHints = new ClassHints();
    private final TabLabels tabs = new TabLabels(classHints);
    private final StyleSheetRules styleSheets;
    private final InlineDocuments inlineDocuments;
    private final IconCells iconCells = new IconCells(classHints);
    private final ConsentPanels consentPanels = new ConsentPanels(nodes, metadata);
    private final Set<Element> revealed;
    private final Visibility visibility;
    private final Runnable checkDeadline;
    private PageNode open;
    /** The list item that was opened last, until it has content or a mark. */
    private @Nullable PageNode emptyItem;

    /** An item's mark waits for the item's first line, since a paragraph or box may open between them. */
    private String pendingMark = "";

    private boolean inTask;
    private int lastHeaderCell;
    private boolean atLineStart = true;
    private int visited;

    TreeBuilder(Document document, StyleSheetRules styleSheets, Set<Element> revealed, Runnable checkDeadline) {
        this.styleSheets = styleSheets;
        this.revealed = revealed;
        this.visibility = new Visibility(revealed);
        this.checkDeadline = checkDeadline;
        this.inlineDocuments = new InlineDocuments(checkDeadline);
        this.open = new PageNode(0, null, NodeKind.DIVISION, ElementInfo.of(document, classHints), 0);
        nodes.add(open);
    }

    PageTree build() {
        PageNode root = open;
        root.info().element().filter(this);
        root.close(nodes.size());
        return new PageTree(nodes, references, metadata, hidden, checkDeadline);
    }

    @Override
    public FilterResult head(Node domNode, int depth) {
        if (++visited % NODES_PER_CHECK == 0) {
            checkDeadline.run();
        }
        if (domNode instanceof TextNode text) {
            addText(text.getWholeText());
        } else if (domNode instanceof Element element && depth > 0) {
            return enter(describe(element)) ? FilterResult.CONTINUE : FilterResult.SKIP_ENTIRELY;
        } else if (domNode instanceof Comment comment && depth <= 3) {
            metadata.readComment(comment.getData());
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node domNode, int depth) {
        if (domNode instanceof Element && depth > 0) {
            leave();
        }
        return FilterResult.CONTINUE;
    }

    /** Reads an element, after rewriting markup that stands for other markup. */
    private ElementInfo describe(Element element) {
        ShadowRoots.compose(element);
        ElementInfo info = ElementInfo.of(element, classHints);
        if (info.tag().equals("style")) {
            styleSheets.readIfLocal(element);
        } else if (rewrite(info)) {
            info = ElementInfo.of(element, classHints);
        }
        if (!revealed.isEmpty() && revealed.contains(element)) {
            styleSheets.reveal(info);
        }
        return styleSheets.applyTo(info);
    }

    private boolean rewrite(ElementInfo info) {
        return switch (info.tag()) {
            case "a" -> MaskedEmails.restoreTarget(info);
            case "script" -> CodeScripts.rewrite(info.element());
            case "iframe" -> inlineDocuments.rewrite(info.element());
            default -> info.has(Hint.GRID_TABLE) && GridTables.rewrite(info.element());
        };
    }

    /** Returns whether a node was opened, whose children are to follow. */
    private boolean enter(ElementInfo info) {
        metadata.read(info);
        String tabLabel = tabs.labelOf(info.element());
        Visibility.State state = visibility.of(info);
        if (state == Visibility.State.HIDDEN && tabLabel == null) {
            hidden.add(info.element());
            return false;
        }
        if (addReplacement(info)) {
            return false;
        }
        NodeKind kind = CodeText.isListing(info, classHints) ? NodeKind.CODE_BLOCK : ElementClassifier.kind(info, open);
        if (kind != NodeKind.SPAN && kind != NodeKind.DIVISION) {
            addPendingMark();
        }
        if (addIfLeaf(kind, info)) {
            return false;
        }
        push(kind, info, regionsOf(info) | (state == Visibility.State.SHOWN ? 0 : Region.COLLAPSED.bit()));
        if (tabLabel != null) {
            push(NodeKind.LABEL, ElementInfo.of(new Element("p"), classHints), 0);
            addText(tabLabel);
            leave();
        }
        if (kind == NodeKind.ITEM) {
            emptyItem = open;
            addItemMark(ItemMarks.ofItem(info, open.parentOrSelf()));
        }
        return kind != NodeKind.CELL || !addIconLabel(info);
    }

    /** Adds what stands for an element, which may be nothing, and returns whether that takes the place of its content. */
    private boolean addReplacement(ElementInfo info) {
        if (info.has(Hint.MASKED_EMAIL)) {
            addText(MaskedEmails.text(info));
            return true;
        }
        if (emptyItem != null && !open.isInAny(Region.NAVIGATION.bit() | Region.LINK.bit())) {
            addItemMark(ItemMarks.ofFirstElement(info, emptyItem, classHints));
        }
        Formula formula = Formula.of(info).orElse(null);
        if (formula != null) {
            addFormula(formula, info);
            return true;
        }
        if (ElementClassifier.hasNoText(info) || tabs.claim(info)) {
            return true;
        }
        boolean widget = ElementClassifier.isWidget(info, open, classHints);
        if (widget && info.tag().equals("a")) {
            // A permalink may carry its heading's id.
            addLeaf(NodeKind.SPAN, info, "", "");
        }
        return widget;
    }

    /** The label of a task's box is the task's text, and no control. */
    private int regionsOf(ElementInfo info) {
        boolean task = info.tag().equals("label") && open.isIn(Region.LIST) && (inTask || startsWithTaskBox(info));
        return task ? 0 : ElementClassifier.regions(info);
    }

    private boolean startsWithTaskBox(ElementInfo label) {
        Element first = label.element().firstElementChild();
        return first != null
                && emptyItem != null
                && !ItemMarks.ofFirstElement(ElementInfo.of(first, classHints), emptyItem, classHints)
                        .isEmpty();
    }

    private void addItemMark(String mark) {
        inTask = !mark.isEmpty();
        if (inTask) {
            pendingMark = mark;
            emptyItem = null;
        }
    }

    private void addPendingMark() {
        String mark = pendingMark;
        pendingMark = "";
        if (!mark.isEmpty()) {
            addLeaf(NodeKind.TEXT, open.info(), mark, "");
        }
    }

    /** Fills and closes the open cell if an icon is all that it shows, and returns whether it is. */
    private boolean addIconLabel(ElementInfo cell) {
        PageNode table = open.parentOrSelf().parentOrSelf();
        table = table.kind() == NodeKind.TABLE ? table : table.parentOrSelf();
        IconCells.Label label = iconCells.labelOf(cell, lastHeaderCell > table.index() && !open.isHeaderCell());
        lastHeaderCell = open.isHeaderCell() ? open.index() : lastHeaderCell;
        if (label == null) {
            return false;
        }
        ElementInfo link = label.link();
        push(
                link == null ? NodeKind.SPAN : NodeKind.LINK,
                link == null ? ElementInfo.of(new Element("span"), classHints) : link,
                0);
        addText(label.text());
        leave();
        leave();
        return true;
    }

    private boolean addIfLeaf(NodeKind kind, ElementInfo info) {
        switch (kind) {
            case LINE_BREAK, RULE -> addLeaf(kind, info, "", "");
            case CODE_BLOCK -> addCode(info);
            case FRAME -> {
                String source = Frames.source(info);
                if (!source.isEmpty()) {
                    addLeaf(kind, info, Frames.title(info), source);
                }
            }
            case IMAGE -> {
                if (ImageSources.isCharacter(info)) {
                    addText(info.attribute("alt"));
                } else {
                    addLeaf(kind, info, info.attribute("alt"), ImageSources.source(info));
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void addCode(ElementInfo info) {
        String code = CodeText.of(info.element(), classHints, styleSheets);
        if (!code.isEmpty()) {
            String language = CodeLanguage.of(info.element());
            removeLabel(language);
            addLeaf(NodeKind.CODE_BLOCK, info, code, language);
        }
    }

    /** Removes the name of the language where it stands alone right above its code. */
    private void removeLabel(String language) {
        for (int at = nodes.size() - 1; at >= Math.max(0, nodes.size() - LANGUAGE_LABEL_REACH); at--) {
            PageNode node = nodes.get(at);
            if (node.words() > 0 && node.kind().isContent()) {
                String tag = node.info().tag();
                boolean alone = node.parentOrSelf().end() == at + 1
                        && node.parentOrSelf().index() == at - 1;
                if (alone
                        && (tag.equals("span") || tag.equals("div"))
                        && !node.isIn(Region.HEADING)
                        && node.text().strip().equalsIgnoreCase(language)) {
                    node.setContent("", "");
                }
                return;
            }
        }
    }

    private void addFormula(Formula formula, ElementInfo info) {
        addLeaf(formula.display() ? NodeKind.DISPLAY_MATH : NodeKind.MATH, info, formula.tex(), "");
    }

    private void addText(String text) {
        if (atLineStart && text.isBlank()) {
            return;
        }
        if (!pendingMark.isEmpty() && !text.isBlank()) {
            addPendingMark();
        }
        int start = 0;
        if (metadata.typesetsMath() && !open.isIn(Region.CODE) && (text.contains("\\") || text.contains("$"))) {
            for (Matcher tex = Formula.DELIMITED.matcher(new DeadlineCheckedText(text, checkDeadline));
                    tex.find();
                    start = tex.end()) {
                addLeaf(NodeKind.TEXT, open.info(), text.substring(start, tex.start()), "");
                addFormula(Formula.ofMatch(tex), open.info());
            }
        }
        addLeaf(NodeKind.TEXT, open.info(), text.substring(start), "");
    }

    private void addLeaf(NodeKind kind, ElementInfo info, String text, String target) {
        PageNode leaf = new PageNode(nodes.size(), open, kind, info, 0);
        nodes.add(leaf);
        if (kind == NodeKind.FRAME) {
            references.add(leaf);
        }
        leaf.setContent(text, target);
        leaf.close(nodes.size());
        consentPanels.noteLeaf(leaf);
        emptyItem = text.isBlank() ? emptyItem : null;
        atLineStart = kind.isBlock() || kind == NodeKind.LINE_BREAK;
    }

    private void push(NodeKind kind, ElementInfo info, int regions) {
        open = new PageNode(nodes.size(), open, kind, info, regions);
        nodes.add(open);
        if (kind == NodeKind.LINK) {
            references.add(open);
        }
        atLineStart |= kind.isBlock();
    }

    private void leave() {
        if (open.kind() == NodeKind.ITEM) {
            addPendingMark();
        }
        PageNode node = open;
        open = node.parentOrSelf();
        atLineStart |= node.kind().isBlock();
        emptyItem = node.equals(emptyItem) ? null : emptyItem;
        if (consentPanels.isPanel(node)) {
            remove(node);
            return;
        }
        if (node.kind() == NodeKind.TABLE) {
            TableClassifier.unwrapIfLayout(node, nodes);
        } else if (node.kind() == NodeKind.BULLET_LIST) {
            ListClassifier.unwrapIfLayout(node, nodes);
        } else if (contradictsKind(node)) {
            node.setKind(node.kind().isBlock() ? NodeKind.DIVISION : NodeKind.SPAN);
        }
        if (node.info().has(Hint.STRUCK)
                || (node.info().has(Hint.FORMER_PRICE) && FormerPrices.holdsOneAmount(node, nodes))) {
            node.strike();
        }
        node.close(nodes.size());
    }

    /** Removes the element that was finished last. */
    private void remove(PageNode node) {
        nodes.subList(node.index(), nodes.size()).clear();
        while (!references.isEmpty() && references.get(references.size() - 1).index() >= node.index()) {
            references.remove(references.size() - 1);
        }
    }

    /** Returns whether the node's content does not fit its kind, as when its tag was never closed. */
    private boolean contradictsKind(PageNode node) {
        return switch (node.kind()) {
            case HEADING -> node.words() > MAX_HEADING_WORDS;
            case LABEL -> node.words() > MAX_LABEL_WORDS;
            case SUPERSCRIPT, SUBSCRIPT -> node.innerBlocks() > 0 || isClearOnBaseline(node);
            default -> false;
        };
    }

    /** Marks such as ® and [1] cannot be read as part of the word or number before them, but a sign or a digit can. */
    private boolean isClearOnBaseline(PageNode script) {
        for (PageNode inner :
                nodes.subList(script.index(), Math.min(nodes.size(), script.index() + SCRIPT_NODES_SEARCHED))) {
            String text = inner.text().strip();
            if (!text.isEmpty()) {
                return script.words() == 0
                        ? "+-−".indexOf(text.charAt(0)) < 0
                        : text.charAt(0) == '[' && script.linkWords() > 0;
            }
        }
        return script.words() == 0;
    }
}
