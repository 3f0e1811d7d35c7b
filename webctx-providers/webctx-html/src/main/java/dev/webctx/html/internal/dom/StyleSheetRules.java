package dev.webctx.html.internal.dom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * What a page's own style sheets plainly say about a class or id: that it is hidden, a tooltip, struck out, raised or lowered.
 * There is no cascade here, so a rule hides a name only if it stands outside any at-rule and no other selector mentions
 * that name.
 */
public final class StyleSheetRules {
    /** A longer sheet is a framework's, whose hiding rules scripts and other sheets override. */
    private static final int MAX_SHEET_LENGTH = 4096;

    private static final int MAX_TOTAL_LENGTH = 65_536;
    private static final int MAX_STRIKING_RULES = 64;
    private static final int MAX_SELECTOR_LENGTH = 500;
    private static final int ANCESTORS_SEARCHED = 8;
    private static final int HIDING = Hint.HIDDEN | Hint.FADED | Hint.CLIPPED;
    private static final List<String> SIGNS = List.of(
            "none",
            "hidden",
            "collapse",
            "99",
            "000",
            "opacity",
            "transparent",
            "rgba",
            "clip",
            "scale",
            "size:0",
            "size: 0",
            "size:1px",
            "size: 1px",
            "super",
            "sub");
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?(?:\\*/|$)");
    private static final Pattern SIMPLE_SELECTOR = Pattern.compile("(?:[a-z][a-z\\d]*+)?[.#][\\w-]++");
    private static final Pattern CLASS_SELECTOR = Pattern.compile("[\\w\\s.>-]*\\.[\\w-]++");

    private final Map<String, Integer> hintsByName = new HashMap<>();
    private final Set<String> mentioned = new HashSet<>();

    /** The names that some rule hides, and those that a rule styles while the pointer is over an ancestor. */
    private final Set<String> hiddenSomewhere = new HashSet<>();

    private final Set<String> styledOnHover = new HashSet<>();
    /** The classes of each selector that strikes text out; the last is that of the element itself. */
    private final List<List<String>> strikingSelectors = new ArrayList<>();

    private int lengthRead;

    /** Reads a {@code style} element. */
    public void read(Element style) {
        if (style.attr("media").contains("print") || style.parentNameIs("noscript")) {
            return;
        }
        String sheet = style.data();
        readStrikingRules(sheet);
        if (sheet.length() <= MAX_SHEET_LENGTH && lengthRead <= MAX_TOTAL_LENGTH) {
            lengthRead += sheet.length();
            readRules(sheet.contains("/*") ? COMMENT.matcher(sheet).replaceAll("") : sheet);
        }
    }

    /** Adds to an element the hints that the rules read so far give it. */
    public void applyTo(ElementInfo info) {
        if (!strikingSelectors.isEmpty() && !info.classes().isEmpty() && isStruck(info)) {
            info.add(Hint.STRUCK);
        }
        if (hintsByName.isEmpty()) {
            return;
        }
        int hints = info.id().isEmpty() ? 0 : hintsByName.getOrDefault("#" + info.id(), 0);
        for (String name : ClassHints.split(info.classes())) {
            hints |= hintsByName.getOrDefault("." + name, 0);
        }
        boolean overridden = info.has(Hint.RESPONSIVE)
                || info.style().contains("display")
                || info.style().contains("opacity");
        info.add(overridden ? hints & ~HIDING : hints);
    }

    /** Stops hiding by this element's classes: they hide the whole page until its script has run, often at many levels. */
    public void reveal(ElementInfo info) {
        for (String name : ClassHints.split(info.classes())) {
            hintsByName.computeIfPresent("." + name, (same, known) -> known & ~HIDING);
        }
    }

    private void readRules(String css) {
        int depth = 0;
        int start = 0;
        for (int at = 0; at < css.length(); at++) {
            char c = css.charAt(at);
            if (c == '{') {
                String selectors = css.substring(start, at);
                boolean applies = depth++ == 0 && !selectors.contains("@");
                readRule(selectors, applies ? hintsOf(css, at + 1) : 0);
            } else if (c == '}') {
                depth--;
            }
            start = c == '{' || c == '}' || c == ';' ? at + 1 : start;
        }
    }

    private static int hintsOf(String css, int start) {
        String declarations = css.substring(start, Math.max(start, css.indexOf('}', start)));
        if (!mayGiveHints(declarations)) {
            return 0;
        }
        CssDeclarations rule = new CssDeclarations(declarations);
        int hints = rule.hints();
        boolean camouflaged = (hints & Hint.COLOURED) != 0
                && !rule.background().isEmpty()
                && rule.textColour().equals(rule.background());
        return (hints & ~Hint.COLOURED) | (camouflaged ? Hint.FADED : 0);
    }

    /** Most rules set only fonts and spacing, and need no parsing. */
    private static boolean mayGiveHints(String declarations) {
        for (String sign : SIGNS) {
            if (declarations.contains(sign)) {
                return true;
            }
        }
        return declarations.contains("background") && declarations.contains("color");
    }

    private void readRule(String selectors, int hints) {
        for (String selector : selectors.split(",")) {
            boolean simple =
                    hints != 0 && SIMPLE_SELECTOR.matcher(selector.strip()).matches();
            List<String> names = namesIn(selector);
            notePopup(selector, names, hints);
            for (String name : names) {
                if ((hints & HIDING) == 0) {
                    mentioned.add(name);
                    hintsByName.computeIfPresent(name, (same, known) -> known & ~HIDING);
                }
                if (simple) {
                    int allowed = mentioned.contains(name) ? hints & ~HIDING : hints;
                    hintsByName.merge(name, allowed, (known, more) -> known | more);
                }
            }
        }
    }

    /** A tooltip has one rule that hides it, and one such as {@code .word:hover .tip} that shows it. */
    private void notePopup(String selector, List<String> names, int hints) {
        String name = names.isEmpty() ? "" : names.get(names.size() - 1);
        if (name.isEmpty() || !selector.stripTrailing().endsWith(name)) {
            return;
        }
        if ((hints & HIDING) != 0) {
            hiddenSomewhere.add(name);
        } else if (selector.contains(":hover")) {
            styledOnHover.add(name);
        }
        if (hiddenSomewhere.contains(name) && styledOnHover.contains(name)) {
            hintsByName.merge(name, Hint.POPUP, (known, more) -> known | more);
        }
    }

    /** Returns the classes and ids in a selector, each with its dot or hash. */
    private static List<String> namesIn(String selector) {
        List<String> names = new ArrayList<>();
        int start = -1;
        for (int at = 0; at <= selector.length(); at++) {
            char c = at < selector.length() ? selector.charAt(at) : ' ';
            if (c != '-' && c != '_' && !Character.isLetterOrDigit(c)) {
                if (start >= 0 && at > start + 1) {
                    names.add(selector.substring(start, at));
                }
                start = c == '.' || c == '#' ? at : -1;
            }
        }
        return names;
    }

    /** Shops strike prices out in their long sheets too, where these few rules can be found without parsing the rest. */
    private void readStrikingRules(String sheet) {
        int at = sheet.indexOf("line-through");
        for (int seen = 0; at >= 0 && seen < MAX_STRIKING_RULES; seen++) {
            String before = sheet.substring(Math.max(0, at - MAX_SELECTOR_LENGTH), at);
            int open = Math.max(0, before.lastIndexOf('{'));
            int start = Math.max(before.lastIndexOf('}', open), before.lastIndexOf('/', open)) + 1;
            for (String selector : before.substring(Math.min(start, open), open).split(",")) {
                if (strikingSelectors.size() < MAX_STRIKING_RULES && endsInOwnClass(selector.strip())) {
                    strikingSelectors.add(namesIn(selector).stream()
                            .map(name -> name.substring(1))
                            .toList());
                }
            }
            at = sheet.indexOf("line-through", at + 1);
        }
    }

    /** Accepts {@code .sale > .was}, but not {@code .sale del .amount}, whose tag the match by classes would miss. */
    private static boolean endsInOwnClass(String selector) {
        return CLASS_SELECTOR.matcher(selector).matches()
                && ClassHints.split(selector.replace('>', ' ')).stream().allMatch(part -> part.contains("."));
    }

    private boolean isStruck(ElementInfo info) {
        for (List<String> names : strikingSelectors) {
            String own = names.get(names.size() - 1);
            if (info.classes().contains(own)
                    && info.element().hasClass(own)
                    && names.stream().allMatch(name -> isWithinClass(info.element(), name))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWithinClass(Element element, String name) {
        Element ancestor = element;
        for (int level = 0; level < ANCESTORS_SEARCHED && ancestor != null; level++) {
            if (ancestor.hasClass(name)) {
                return true;
            }
            ancestor = ancestor.parent();
        }
        return false;
    }
}
