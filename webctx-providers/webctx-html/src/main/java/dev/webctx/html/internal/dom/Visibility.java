package dev.webctx.html.internal.dom;

import dev.webctx.kit.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Tells what a visitor sees, can open with a click, or never sees. It learns from the page as it is walked. */
public final class Visibility {
    /** How a visitor meets an element. */
    public enum State {
        SHOWN,
        COLLAPSED,
        HIDDEN
    }

    /** A page with fewer words of its own than this is searched for content that a script would show. */
    public static final int NEARLY_EMPTY_WORDS = 50;

    private static final int MIN_CONTENT_WORDS = 12;
    private static final int MAX_NOTICE_WORDS = 60;
    private static final int ELEMENTS_SEARCHED = 16;
    private static final int ANCESTORS_SEARCHED = 6;
    private static final int MIN_QUESTION_WORDS = 4;
    private static final Pattern PANEL_NAME = Pattern.compile(
            "(?i)(?<![a-z])tabs?(?:item|panel?|content|(?![a-z]))|accordion|collaps|spoiler|faq|toggle|expand|read-?more");

    private final Set<Element> revealed;
    private final Set<String> controlledIds = new HashSet<>();

    /** Takes the elements that count as shown whatever their markup says. */
    public Visibility(Set<Element> revealed) {
        this.revealed = revealed;
    }

    /** Judges the next element of the walk. */
    public State of(ElementInfo info) {
        if (info.has(Hint.CONTROLLER)) {
            controlledIds.addAll(Words.split(info.attribute("aria-controls")));
        }
        if (!isHidden(info) || revealed.contains(info.element())) {
            return State.SHOWN;
        }
        return opensOnClick(info) ? State.COLLAPSED : State.HIDDEN;
    }

    /** Returns whether an element's own classes and styles take it out of sight. */
    public static boolean isHiddenByStyle(ElementInfo info) {
        return info.has(Hint.HIDDEN | Hint.CLIPPED) || (info.has(Hint.FADED) && holdsOnlyPlainText(info));
    }

    /** Returns whether a {@code noscript} copy or a hidden wrapper holds the content of a page that shows next to none. */
    public static boolean holdsContent(Element hidden, int shownWords) {
        if (shownWords >= NEARLY_EMPTY_WORDS
                || !(hidden.nameIs("noscript") || hidden.selectFirst("main, article, h1") != null)) {
            return false;
        }
        String text = hidden.text();
        int words = Words.count(text);
        return words >= Math.max(MIN_CONTENT_WORDS, 3 * shownWords)
                && (words > MAX_NOTICE_WORDS || !mentionsJavaScript(text));
    }

    /** A {@code noscript} element that says this is a notice, and not a copy of the page. */
    public static boolean mentionsJavaScript(String text) {
        return text.toLowerCase(Locale.ROOT).contains("javascript");
    }

    private static boolean isHidden(ElementInfo info) {
        return switch (info.tag()) {
            case "html", "body" -> false;
            case "noscript" -> !holdsOnlyPictureOfFigure(info.element());
            case "dialog" -> !info.hasAttribute("open");
            default -> isHiddenByStyle(info) || (hasColourOfBackground(info) && holdsOnlyPlainText(info));
        };
    }

    /** Some lazy loaders have no {@code img} outside the {@code noscript} until their script has run. */
    private static boolean holdsOnlyPictureOfFigure(Element noscript) {
        Element figure = noscript.parent();
        return figure != null
                && (figure.nameIs("figure") || figure.nameIs("picture"))
                && figure.stream()
                        .limit(ELEMENTS_SEARCHED)
                        .filter(inner -> inner.nameIs("img"))
                        .map(Element::parent)
                        .toList()
                        .equals(List.of(noscript));
    }

    /** Fading also starts animations and closes gaps between children, which then have styles of their own. */
    private static boolean holdsOnlyPlainText(ElementInfo info) {
        if (info.tag().equals("img") || info.hasAttribute("data-w-id") || info.hasAttribute("data-aos")) {
            return false;
        }
        if (info.element().firstElementChild() == null) {
            return true;
        }
        List<Element> inner =
                info.element().stream().skip(1).limit(ELEMENTS_SEARCHED).toList();
        return inner.size() < ELEMENTS_SEARCHED && inner.stream().allMatch(Visibility::isPlainText);
    }

    private static boolean isPlainText(Element element) {
        return !element.hasAttr("class")
                && !element.hasAttr("style")
                && switch (element.normalName()) {
                    case "p", "span", "a", "b", "strong", "i", "em", "u", "small", "code", "br", "ul", "ol", "li" ->
                        true;
                    default -> false;
                };
    }

    /** Looks for the background no further than an element with a class, which a style sheet may give another. */
    private static boolean hasColourOfBackground(ElementInfo info) {
        if (!info.has(Hint.COLOURED)) {
            return false;
        }
        Element element = info.element();
        for (int level = 0; level < ANCESTORS_SEARCHED && element != null; level++) {
            String background = backgroundOf(element);
            if (!background.isEmpty()) {
                String own = new CssDeclarations(info.style()).textColour();
                return background.equals(own.isEmpty() ? attributeColour(info.attribute("color")) : own);
            }
            element = element.hasAttr("class") || element.hasAttr("background") ? null : element.parent();
        }
        return false;
    }

    private static String backgroundOf(Element element) {
        String style = element.attr("style");
        return style.contains("background")
                ? new CssDeclarations(style).background()
                : attributeColour(element.attr("bgcolor"));
    }

    private static String attributeColour(String value) {
        return value.isEmpty() ? "" : CssDeclarations.colour(value.toLowerCase(Locale.ROOT));
    }

    private boolean opensOnClick(ElementInfo info) {
        if (info.tag().equals("noscript") || info.tag().equals("dialog")) {
            return false;
        }
        return info.has(Hint.PANEL)
                || info.role().equals("tabpanel")
                || controlledIds.contains(info.id())
                || (info.role().equals("region") && info.hasAttribute("aria-labelledby"))
                || namesPanel(info.classes())
                || isListUnderHandler(info.element())
                || (info.tag().equals("div") && liesInPanel(info.element()))
                || (info.has(Hint.CLIPPED) ? followsToggle(info.element()) : followsQuestion(info.element()));
    }

    /** A branch of a tree is folded right below the label whose script unfolds it. */
    private static boolean isListUnderHandler(Element element) {
        Element label = element.nameIs("ul") || element.nameIs("ol") ? element.previousElementSibling() : null;
        return label != null && label.hasAttr("onclick");
    }

    private static boolean liesInPanel(Element element) {
        Element parent = element.parent();
        return parent != null && (parent.nameIs("details") || namesPanel(parent.attr("class")));
    }

    /** An accordion with no telling name folds its answer to no height, right below the question. */
    private static boolean followsToggle(Element element) {
        Element previous = element.previousElementSibling();
        return previous != null
                && (element.hasAttr("class") || element.firstElementChild() != null)
                && previous.stream()
                        .limit(ELEMENTS_SEARCHED)
                        .anyMatch(inner -> inner.nameIs("button")
                                || inner.nameIs("svg")
                                || inner.hasAttr("aria-expanded")
                                || namesPanel(inner.attr("class")));
    }

    /** The button of a menu has a word or two, and that of an accordion a sentence or a question. */
    private static boolean followsQuestion(Element element) {
        Element previous = element.previousElementSibling();
        if (previous == null
                || previous.stream().skip(ELEMENTS_SEARCHED).findAny().isPresent()) {
            return false;
        }
        String text = previous.text();
        boolean asks = text.endsWith("?") || text.endsWith("？");
        return previous.nameIs("button")
                ? asks || Words.count(text) >= MIN_QUESTION_WORDS
                : asks && (previous.nameIs("dt") || previous.selectFirst("button, [aria-expanded], [onclick]") != null);
    }

    private static boolean namesPanel(String classes) {
        return PANEL_NAME
                .matcher(classes)
                .region(0, Math.min(classes.length(), 200))
                .find();
    }
}
