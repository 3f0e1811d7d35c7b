package dev.webctx.html.internal.dom;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Recognises a tooltip, whose text stands in the middle of the line that it explains. */
public final class Popups {
    private static final int ELEMENTS_SEARCHED = 16;
    private static final Pattern POPUP_NAME = Pattern.compile(
            "(?:tool-?tip|popover|pop-?up|hover-?card)[-_]*+(?:text|content|body|box|bubble|inner|panel|pop-?up)"
                    + "|^twoslash[-_]popup|hover[-_]*+(?:info|pop-?up|docs)|^v-popper__popper$");

    private static final Set<String> AMBIGUOUS_NAMES = Set.of("tooltip", "popup", "popover", "hover-card", "hovercard");

    private static final Set<String> HIDING_NAMES = Set.of("hidden", "invisible", "opacity-0", "scale-0");
    private static final Pattern SHOWS_ON_HOVER = Pattern.compile(
            "(?:group|peer)-hover(?:/\\w++)?:(?:visible|(?:inline-)?(?:block|flex)|inline|(?:opacity|scale)-100)");

    private Popups() {}

    /** Returns whether an element is the text that pops up, and not the word that it pops up over. */
    public static boolean isPopup(ElementInfo info) {
        if (info.has(Hint.POPUP) || info.role().equals("tooltip")) {
            return !isWholeTrigger(info);
        }
        Element element = info.element();
        Element parent = element.parent();
        // "tooltip" alone names either. The popup is the one that shares a small wrapper with the word.
        return element.attributesSize() == 1
                && parent != null
                && parent.childNodeSize() == 2
                && AMBIGUOUS_NAMES.contains(info.classes())
                && (parent.nameIs("span") || parent.nameIs("a"))
                && !parent.className().contains("line")
                && parent.text().length() > element.text().length()
                && element.stream().limit(ELEMENTS_SEARCHED).noneMatch(inner -> isPopupName(inner.className()));
    }

    static boolean isPopupName(String lowerCaseName) {
        // Tailwind's variants, such as hover:underline, name a state.
        return lowerCaseName.indexOf(':') < 0
                && POPUP_NAME.matcher(lowerCaseName).find();
    }

    /** Returns whether Tailwind's classes hide an element until the pointer is over its group. */
    static boolean showsOnHover(List<String> names) {
        return !Collections.disjoint(names, HIDING_NAMES) && names.stream().anyMatch(SHOWS_ON_HOVER.asMatchPredicate());
    }

    /** Some libraries put the popup's text in an attribute of the word, and give the word the popup's name or role. */
    private static boolean isWholeTrigger(ElementInfo info) {
        return info.hasAttribute("title")
                || info.hasAttribute("aria-label")
                || info.hasAttribute("data-tooltip")
                || info.hasAttribute("aria-describedby")
                || info.classes().contains("trigger");
    }
}
