package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.code.CodeLanguage;
import dev.webctx.html.internal.code.CodeText;
import dev.webctx.html.internal.dom.ClassHints;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Visibility;
import dev.webctx.html.internal.math.DeadlineCheckedText;
import dev.webctx.html.internal.math.Formula;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Makes the nodes of a document in one walk. */
final class TreeBuilder implements NodeFilter {
    private static final int NODES_PER_CHECK = 2048;
    private static final int MAX_HEADING_WORDS = 60;
    private static final int MAX_LABEL_WORDS = 25;
    private static final int LANGUAGE_LABEL_REACH = 8;

    private final List<PageNode> nodes = new ArrayList<>();
    private final List<Element> hidden = new ArrayList<>();
    private final PageMetadata metadata = new PageMetadata();
    private final ClassHints classHints = new ClassHints();
    private final TabLabels tabs = new TabLabels(classHints);
    private final Visibility visibility;
    private final Runnable checkDeadline;
    private PageNode open;
    private boolean atLineStart = true;
    private int visited;

    TreeBuilder(Document document, Set<Element> revealed, Runnable checkDeadline) {
        this.visibility = new Visibility(revealed);
        this.checkDeadline = checkDeadline;
        this.open = new PageNode(0, null, NodeKind.DIVISION, new ElementInfo(document, classHints), 0);
        nodes.add(open);
    }

    PageTree build() {
        PageNode root = open;
        root.info().element().filter(this);
        root.close(nodes.size());
        return new PageTree(nodes, metadata, hidden, checkDeadline);
    }

    @Override
    public FilterResult head(Node domNode, int depth) {
        if (++visited % NODES_PER_CHECK == 0) {
            checkDeadline.run();
        }
        if (domNode instanceof TextNode text) {
            addText(text.getWholeText());
        } else if (domNode instanceof Element element && depth > 0) {
            return enter(new ElementInfo(element, classHints)) ? FilterResult.CONTINUE : FilterResult.SKIP_ENTIRELY;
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

    /** Returns whether a node was opened, whose children are to follow. */
    private boolean enter(ElementInfo info) {
        metadata.read(info);
        if (info.tag().equals("style")) {
            visibility.readStyleSheet(info.element());
        }
        String tabLabel = tabs.labelOf(info.element());
        Visibility.State state = visibility.of(info);
        if (state == Visibility.State.HIDDEN && tabLabel == null) {
            hidden.add(info.element());
            return false;
        }
        if (addFormula(info) || hasNoText(info) || tabs.claim(info)) {
            return false;
        }
        if (ElementClassifier.isWidget(info, open)) {
            if (info.tag().equals("a")) {
                // A permalink may carry its heading's id.
                addLeaf(NodeKind.SPAN, info, "", "");
            }
            return false;
        }
        NodeKind kind = CodeText.isListing(info, classHints) ? NodeKind.CODE_BLOCK : ElementClassifier.kind(info);
        if (addIfLeaf(kind, info)) {
            return false;
        }
        push(
                kind,
                info,
                ElementClassifier.regions(info) | (state == Visibility.State.SHOWN ? 0 : Region.COLLAPSED.bit()));
        if (tabLabel != null) {
            push(NodeKind.LABEL, new ElementInfo(new Element("p"), classHints), 0);
            addText(tabLabel);
            leave();
        }
        return true;
    }

    private boolean hasNoText(ElementInfo info) {
        return switch (info.tag()) {
            case "script",
                    "style",
                    "title",
                    "meta",
                    "link",
                    "base",
                    "svg",
                    "canvas",
                    "iframe",
                    "frame",
                    "object",
                    "embed",
                    "video",
                    "audio",
                    "source",
                    "track",
                    "map",
                    "select",
                    "datalist",
                    "textarea",
                    "noembed",
                    "rp",
                    "rt",
                    "wbr",
                    "col",
                    "colgroup",
                    "math" -> true;
            case "template" -> !info.hasAttribute("shadowrootmode");
            case "input" -> {
                if (open.isIn(Region.LIST)
                        && info.attribute("type").equals("checkbox")
                        && info.hasAttribute("disabled")) {
                    addText(info.hasAttribute("checked") ? "[x] " : "[ ] ");
                }
                yield true;
            }
            default -> false;
        };
    }

    private boolean addIfLeaf(NodeKind kind, ElementInfo info) {
        switch (kind) {
            case LINE_BREAK, RULE -> addLeaf(kind, info, "", "");
            case CODE_BLOCK -> addCode(info);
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
        String code = CodeText.of(info.element(), classHints);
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

    private boolean addFormula(ElementInfo info) {
        Formula formula = Formula.of(info).orElse(null);
        if (formula != null) {
            addFormula(formula, info);
        }
        return formula != null;
    }

    private void addFormula(Formula formula, ElementInfo info) {
        addLeaf(formula.display() ? NodeKind.DISPLAY_MATH : NodeKind.MATH, info, formula.tex(), "");
    }

    private void addText(String text) {
        if (atLineStart && text.isBlank()) {
            return;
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
        leaf.setContent(text, target);
        leaf.close(nodes.size());
        atLineStart = kind.isBlock() || kind == NodeKind.LINE_BREAK;
    }

    private void push(NodeKind kind, ElementInfo info, int regions) {
        open = new PageNode(nodes.size(), open, kind, info, regions);
        nodes.add(open);
        atLineStart |= kind.isBlock();
    }

    private void leave() {
        PageNode node = open;
        if (node.kind() == NodeKind.TABLE) {
            TableClassifier.unwrapIfLayout(node, nodes);
        } else if (exceedsItsKind(node)) {
            node.setKind(node.kind().isBlock() ? NodeKind.DIVISION : NodeKind.SPAN);
        }
        node.close(nodes.size());
        metadata.readFinished(node);
        atLineStart |= node.kind().isBlock();
        open = node.parentOrSelf();
    }

    /** Returns whether the node holds more than its kind can, as when its tag was never closed. */
    private static boolean exceedsItsKind(PageNode node) {
        return switch (node.kind()) {
            case HEADING -> node.words() > MAX_HEADING_WORDS;
            case LABEL -> node.words() > MAX_LABEL_WORDS;
            case SUPERSCRIPT, SUBSCRIPT -> node.linkWords() > 0 || node.words() == 0 || node.innerBlocks() > 0;
            default -> false;
        };
    }
}
