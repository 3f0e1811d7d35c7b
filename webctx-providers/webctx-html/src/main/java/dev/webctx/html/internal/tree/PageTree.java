package dev.webctx.html.internal.tree;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.text.Texts;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What a visitor sees of a page, as boxes in document order. */
public final class PageTree {
    private static final int BOXES_PER_CHECK = 2048;
    /** A page with fewer words of its own than this is searched for content that a script would show. */
    private static final int NEARLY_EMPTY_WORDS = 50;

    private static final int MIN_REVEALED_WORDS = 12;
    private static final int NOTICE_WORDS = 60;

    private final List<Box> boxes;
    private final Declarations declarations;
    private final List<Element> unseen;
    private final Runnable checkDeadline;

    /** Receives boxes in document order. */
    public interface Visitor {
        /** Returns whether to visit the box's children and then {@link #leave} it. */
        boolean enter(Box box);

        void leave(Box box);
    }

    PageTree(List<Box> boxes, Declarations declarations, List<Element> unseen, Runnable checkDeadline) {
        this.boxes = boxes;
        this.declarations = declarations;
        this.unseen = unseen;
        this.checkDeadline = checkDeadline;
    }

    /**
     * Parses a page. {@code checkDeadline} is run as this and all later work on the tree goes, and may throw to end it.
     *
     * @throws WebContextException with {@link Reason#TOO_LARGE} if the page has too many nodes
     */
    public static PageTree parse(String html, Runnable checkDeadline) {
        Document document = HtmlParser.parse(html, checkDeadline);
        PageTree tree = new TreeBuilder(document, Set.of(), checkDeadline).build();
        if (tree.unseen.stream().anyMatch(StreamedContent::isSegment)) {
            StreamedContent.moveIntoPlace(document);
            tree = new TreeBuilder(document, Set.of(), checkDeadline).build();
        }
        Set<Element> withheld = tree.withheldContent();
        return withheld.isEmpty() ? tree : new TreeBuilder(document, withheld, checkDeadline).build();
    }

    public Box root() {
        return boxes.get(0);
    }

    public Box box(int index) {
        return boxes.get(index);
    }

    public int size() {
        return boxes.size();
    }

    public Declarations declarations() {
        return declarations;
    }

    public void checkDeadline() {
        checkDeadline.run();
    }

    /** Returns whether a {@code noscript} element asks for JavaScript. */
    public boolean asksForScripts() {
        return unseen.stream().anyMatch(element -> element.nameIs("noscript") && mentionsScripts(element.text()));
    }

    /** Returns the text of a subtree, on one line. */
    public String textOf(Box box) {
        StringBuilder text = new StringBuilder();
        for (Box inner : boxes.subList(box.index(), box.end())) {
            boolean breaks = inner.kind().isBlock() || inner.kind() == Kind.LINE_BREAK;
            text.append(breaks ? " " : "").append(inner.kind() == Kind.IMAGE ? "" : inner.text());
        }
        return Texts.oneLine(text.toString().replace("\u200B", "").replace("\u00AD", ""));
    }

    /** Walks the tree without recursion. */
    public void walk(Visitor visitor) {
        Box open = null;
        int at = 0;
        for (int steps = 1; at < boxes.size(); steps++) {
            Box box = boxes.get(at);
            if (visitor.enter(box)) {
                open = box;
                at++;
            } else {
                at = box.end();
            }
            while (open != null && open.end() <= at) {
                visitor.leave(open);
                open = open.parent();
            }
            if (steps % BOXES_PER_CHECK == 0) {
                checkDeadline.run();
            }
        }
    }

    /** Returns the {@code noscript} and hidden elements that hold the content of a page that shows next to none. */
    private Set<Element> withheldContent() {
        int shown = unseen.isEmpty() ? NEARLY_EMPTY_WORDS : ownWords();
        Set<Element> withheld = new HashSet<>();
        for (Element element : shown < NEARLY_EMPTY_WORDS ? unseen : List.<Element>of()) {
            checkDeadline.run();
            boolean candidate = element.nameIs("noscript")
                    || ((shown == 0 || !declarations.scripts().isEmpty()) && isPageWrapper(element));
            String text = candidate ? element.text() : "";
            int words = Words.count(text);
            if (words >= Math.max(MIN_REVEALED_WORDS, 3 * shown) && (words > NOTICE_WORDS || !mentionsScripts(text))) {
                withheld.add(element);
            }
        }
        return withheld;
    }

    private static boolean isPageWrapper(Element element) {
        return element.selectFirst("main, article, h1") != null;
    }

    private int ownWords() {
        int elsewhere = Region.LINK.bit() | Region.NAVIGATION.bit() | Region.FOOTER.bit() | Region.CONTROL.bit();
        int words = 0;
        for (int at = 0; at < boxes.size() && words < NEARLY_EMPTY_WORDS; at++) {
            Box box = boxes.get(at);
            words += box.kind().isContent() && !box.isInAny(elsewhere) ? box.words() : 0;
        }
        return words;
    }

    private static boolean mentionsScripts(String text) {
        return text.toLowerCase(Locale.ROOT).contains("javascript");
    }
}
