package dev.webctx.html.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Makes the boxes of a document in one walk. */
final class TreeBuilder implements NodeFilter {
    private static final int NODES_PER_CHECK = 2048;
    private static final int MAX_HEADING_WORDS = 60;
    private static final int MAX_LABEL_WORDS = 25;
    private static final int LANGUAGE_LABEL_REACH = 8;

    private final List<Box> boxes = new ArrayList<>();
    private final List<Element> unseen = new ArrayList<>();
    private final Declarations declarations = new Declarations();
    private final ClassHints classHints = new ClassHints();
    private final Tabs tabs = new Tabs(classHints);
    private final Visibility visibility;
    private final Runnable checkDeadline;
    private Box open;
    private boolean atLineStart = true;
    private int visited;

    TreeBuilder(Document document, Set<Element> revealed, Runnable checkDeadline) {
        this.visibility = new Visibility(revealed);
        this.checkDeadline = checkDeadline;
        this.open = new Box(0, null, Kind.DIVISION, new Markup(document, classHints), 0);
        boxes.add(open);
    }

    PageTree build() {
        Box root = open;
        root.markup().element().filter(this);
        root.close(boxes.size());
        return new PageTree(boxes, declarations, unseen, checkDeadline);
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (++visited % NODES_PER_CHECK == 0) {
            checkDeadline.run();
        }
        if (node instanceof TextNode text) {
            addText(text.getWholeText());
        } else if (node instanceof Element element && depth > 0) {
            return enter(new Markup(element, classHints)) ? FilterResult.CONTINUE : FilterResult.SKIP_ENTIRELY;
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element && depth > 0) {
            leave();
        }
        return FilterResult.CONTINUE;
    }

    /** Returns whether a box was opened, whose children are to follow. */
    private boolean enter(Markup markup) {
        declarations.read(markup);
        if (markup.tag().equals("style")) {
            visibility.readStyleSheet(markup.element());
        }
        String tabLabel = tabs.labelOf(markup.element());
        Visibility.State state = visibility.of(markup);
        if (state == Visibility.State.HIDDEN && tabLabel == null) {
            unseen.add(markup.element());
            return false;
        }
        if (addFormula(markup) || hasNoText(markup) || tabs.claim(markup)) {
            return false;
        }
        if (Meanings.isWidget(markup, open)) {
            if (markup.tag().equals("a")) {
                // A permalink may carry its heading's id.
                addLeaf(Kind.SPAN, markup, "", "");
            }
            return false;
        }
        Kind kind = CodeText.isListing(markup, classHints) ? Kind.CODE_BLOCK : Meanings.kind(markup);
        if (addIfLeaf(kind, markup)) {
            return false;
        }
        push(kind, markup, Meanings.regions(markup) | (state == Visibility.State.SHOWN ? 0 : Region.COLLAPSED.bit()));
        if (tabLabel != null) {
            push(Kind.LABEL, new Markup(new Element("p"), classHints), 0);
            addText(tabLabel);
            leave();
        }
        return true;
    }

    private boolean hasNoText(Markup markup) {
        return switch (markup.tag()) {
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
            case "template" -> !markup.hasAttribute("shadowrootmode");
            case "input" -> {
                if (open.isIn(Region.LIST)
                        && markup.attribute("type").equals("checkbox")
                        && markup.hasAttribute("disabled")) {
                    addText(markup.hasAttribute("checked") ? "[x] " : "[ ] ");
                }
                yield true;
            }
            default -> false;
        };
    }

    private boolean addIfLeaf(Kind kind, Markup markup) {
        switch (kind) {
            case LINE_BREAK, RULE -> addLeaf(kind, markup, "", "");
            case CODE_BLOCK -> addCode(markup);
            case IMAGE -> {
                if (Images.isCharacter(markup)) {
                    addText(markup.attribute("alt"));
                } else {
                    addLeaf(kind, markup, markup.attribute("alt"), Images.source(markup));
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void addCode(Markup markup) {
        String code = CodeText.of(markup.element(), classHints);
        if (!code.isEmpty()) {
            String language = CodeLanguage.of(markup.element());
            removeLabel(language);
            addLeaf(Kind.CODE_BLOCK, markup, code, language);
        }
    }

    /** Removes the name of the language where it stands alone right above its code. */
    private void removeLabel(String language) {
        for (int at = boxes.size() - 1; at >= Math.max(0, boxes.size() - LANGUAGE_LABEL_REACH); at--) {
            Box box = boxes.get(at);
            if (box.words() > 0 && box.kind().isContent()) {
                String tag = box.markup().tag();
                boolean alone = box.up().end() == at + 1 && box.up().index() == at - 1;
                if (alone
                        && (tag.equals("span") || tag.equals("div"))
                        && !box.isIn(Region.HEADING)
                        && box.text().strip().equalsIgnoreCase(language)) {
                    box.fill("", "");
                }
                return;
            }
        }
    }

    private boolean addFormula(Markup markup) {
        Formula formula = Formula.of(markup).orElse(null);
        if (formula != null) {
            addFormula(formula, markup);
        }
        return formula != null;
    }

    private void addFormula(Formula formula, Markup markup) {
        addLeaf(formula.display() ? Kind.DISPLAY_MATH : Kind.MATH, markup, formula.tex(), "");
    }

    private void addText(String text) {
        if (atLineStart && text.isBlank()) {
            return;
        }
        int start = 0;
        if (declarations.typesetsMath() && !open.isIn(Region.CODE) && (text.contains("\\") || text.contains("$"))) {
            for (Matcher tex = Formula.DELIMITED.matcher(new Interruptible(text, checkDeadline));
                    tex.find();
                    start = tex.end()) {
                addLeaf(Kind.TEXT, open.markup(), text.substring(start, tex.start()), "");
                addFormula(Formula.ofMatch(tex), open.markup());
            }
        }
        addLeaf(Kind.TEXT, open.markup(), text.substring(start), "");
    }

    private void addLeaf(Kind kind, Markup markup, String text, String target) {
        Box leaf = new Box(boxes.size(), open, kind, markup, 0);
        boxes.add(leaf);
        leaf.fill(text, target);
        leaf.close(boxes.size());
        atLineStart = kind.isBlock() || kind == Kind.LINE_BREAK;
    }

    private void push(Kind kind, Markup markup, int regions) {
        open = new Box(boxes.size(), open, kind, markup, regions);
        boxes.add(open);
        atLineStart |= kind.isBlock();
    }

    private void leave() {
        Box box = open;
        if (box.kind() == Kind.TABLE) {
            TableShape.unwrapIfLayout(box, boxes);
        } else if (isOverrun(box)) {
            box.become(box.kind().isBlock() ? Kind.DIVISION : Kind.SPAN);
        }
        box.close(boxes.size());
        declarations.readFinished(box);
        atLineStart |= box.kind().isBlock();
        open = box.up();
    }

    /** Returns whether the box holds more than its kind can, as when its tag was never closed. */
    private static boolean isOverrun(Box box) {
        return switch (box.kind()) {
            case HEADING -> box.words() > MAX_HEADING_WORDS;
            case LABEL -> box.words() > MAX_LABEL_WORDS;
            case SUPERSCRIPT, SUBSCRIPT -> box.linkWords() > 0 || box.words() == 0 || box.innerBlocks() > 0;
            default -> false;
        };
    }
}
