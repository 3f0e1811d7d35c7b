package dev.webctx.html.internal.dom;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Tells what a visitor sees, can open with a click, or never sees. It learns from the page as it is walked. */
public final class Visibility {
    public enum State {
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
    private final StyleSheetRules rules = new StyleSheetRules();

    /** Takes the elements that count as shown whatever their markup says. */
    public Visibility(Set<Element> revealed) {
        this.revealed = revealed;
    }

    public void readStyleSheet(Element style) {
        if (!style.attr("media").contains("print") && !style.parentNameIs("noscript")) {
            rules.read(style.data());
        }
    }

    public State of(ElementInfo info) {
        if (info.has(Hint.CONTROLLER)) {
            controlledIds.addAll(ClassHints.split(info.attribute("aria-controls")));
        }
        if (!isHidden(info) || revealed.contains(info.element())) {
            return State.SHOWN;
        }
        return opensOnClick(info) ? State.COLLAPSED : State.HIDDEN;
    }

    public static boolean isHiddenInline(ElementInfo info) {
        if (info.has(Hint.HIDDEN)) {
            return true;
        }
        if (info.style().isEmpty()) {
            return false;
        }
        String style = compact(info.style());
        boolean bare = info.element().firstElementChild() == null && !isAnimated(style);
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

    private boolean isHidden(ElementInfo info) {
        return switch (info.tag()) {
            case "html", "body" -> false;
            case "noscript" -> true;
            case "dialog" -> !info.hasAttribute("open");
            default -> isHiddenInline(info) || rules.hide(info);
        };
    }

    private boolean opensOnClick(ElementInfo info) {
        if (info.tag().equals("noscript") || info.tag().equals("dialog")) {
            return false;
        }
        Element parent = info.element().parent();
        return info.has(Hint.PANEL)
                || info.role().equals("tabpanel")
                || controlledIds.contains(info.id())
                || (info.role().equals("region") && info.hasAttribute("aria-labelledby"))
                || namesPanel(info.classes())
                || (parent != null && info.tag().equals("div") && namesPanel(parent.attr("class")));
    }

    private static boolean namesPanel(String classes) {
        return PANEL_NAME
                .matcher(classes)
                .region(0, Math.min(classes.length(), 200))
                .find();
    }
}
