package dev.webctx.html.internal.tree;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Tells what a visitor sees, can open with a click, or never sees. It learns from the page as it is walked. */
final class Visibility {
    enum State {
        SHOWN,
        COLLAPSED,
        HIDDEN
    }

    private static final Pattern HIDING =
            Pattern.compile("(?:^|;)(?:display:none|visibility:(?:hidden|collapse)|(?:left|top|text-indent):-\\d{4,}"
                    + "|clip:rect\\((?:[01](?:px)?,?){4}\\))");
    /** These also start animations and close gaps between children, so they count on bare text alone. */
    private static final Pattern FADING =
            Pattern.compile("(?:^|;)(?:(?:font-size|opacity):0(?:px|pt|r?em|%)?|color:transparent)(?:$|[;!])");

    private static final Pattern PANEL_NAME = Pattern.compile(
            "(?i)(?<![a-z])tabs?(?:item|panel?|content|(?![a-z]))|accordion|collaps|spoiler|faq|toggle|expand|read-?more");

    private final Set<Element> revealed;
    private final Set<String> controlledIds = new HashSet<>();
    private final HidingRules rules = new HidingRules();

    /** Takes the elements that count as shown whatever their markup says. */
    Visibility(Set<Element> revealed) {
        this.revealed = revealed;
    }

    void readStyleSheet(Element style) {
        if (!style.attr("media").contains("print") && !style.parentNameIs("noscript")) {
            rules.read(style.data());
        }
    }

    State of(Markup markup) {
        if (markup.has(Hint.CONTROLLER)) {
            controlledIds.addAll(ClassHints.split(markup.attribute("aria-controls")));
        }
        if (!isHidden(markup) || revealed.contains(markup.element())) {
            return State.SHOWN;
        }
        return opensOnClick(markup) ? State.COLLAPSED : State.HIDDEN;
    }

    static boolean isHiddenInline(Markup markup) {
        if (markup.has(Hint.HIDDEN)) {
            return true;
        }
        if (markup.style().isEmpty()) {
            return false;
        }
        String style = compact(markup.style());
        boolean bare = markup.element().firstElementChild() == null && !isAnimated(style);
        return hides(style) || (bare && mayFade(style) && FADING.matcher(style).find());
    }

    /** Returns whether {@linkplain #compact compacted} declarations take an element out of sight. */
    static boolean hides(String style) {
        boolean may = style.contains("y:") || style.contains(":-") || style.contains("clip:");
        return may && HIDING.matcher(style).find();
    }

    /** Returns CSS in lower case and without white space. */
    static String compact(String css) {
        StringBuilder out = new StringBuilder(css.length());
        for (int at = 0; at < css.length(); at++) {
            if (css.charAt(at) > ' ') {
                out.append(Character.toLowerCase(css.charAt(at)));
            }
        }
        return out.toString();
    }

    private static boolean mayFade(String style) {
        return style.contains(":0") || style.contains(":transparent");
    }

    private static boolean isAnimated(String style) {
        return style.contains("transform") || style.contains("transition") || style.contains("background");
    }

    private boolean isHidden(Markup markup) {
        return switch (markup.tag()) {
            case "html", "body" -> false;
            case "noscript" -> true;
            case "dialog" -> !markup.hasAttribute("open");
            default -> isHiddenInline(markup) || rules.hide(markup);
        };
    }

    private boolean opensOnClick(Markup markup) {
        if (markup.tag().equals("noscript") || markup.tag().equals("dialog")) {
            return false;
        }
        Element parent = markup.element().parent();
        return markup.has(Hint.PANEL)
                || markup.role().equals("tabpanel")
                || controlledIds.contains(markup.id())
                || (markup.role().equals("region") && markup.hasAttribute("aria-labelledby"))
                || namesPanel(markup.classes())
                || (parent != null && markup.tag().equals("div") && namesPanel(parent.attr("class")));
    }

    private static boolean namesPanel(String classes) {
        return PANEL_NAME
                .matcher(classes)
                .region(0, Math.min(classes.length(), 200))
                .find();
    }
}
