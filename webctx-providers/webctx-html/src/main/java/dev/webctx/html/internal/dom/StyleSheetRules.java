package dev.webctx.html.internal.dom;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The classes and ids that a page's own style sheets plainly hide. There is no cascade here, so a name counts only if
 * its rule stands outside any at-rule and no other selector mentions it.
 */
final class StyleSheetRules {
    /** A longer sheet is a framework's, whose rules scripts and other sheets override. */
    private static final int MAX_SHEET_LENGTH = 4096;

    private static final int MAX_TOTAL_LENGTH = 65_536;
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?(?:\\*/|$)");
    private static final Pattern NAME = Pattern.compile("[.#][\\w-]+");

    private final Set<String> hidden = new HashSet<>();
    private final Set<String> mentioned = new HashSet<>();
    private int lengthRead;

    void read(String sheet) {
        if (sheet.length() > MAX_SHEET_LENGTH || lengthRead > MAX_TOTAL_LENGTH || !mayMatter(sheet)) {
            return;
        }
        lengthRead += sheet.length();
        String css = COMMENT.matcher(sheet).replaceAll("");
        int depth = 0;
        int start = 0;
        for (int at = 0; at < css.length(); at++) {
            char c = css.charAt(at);
            if (c == '{') {
                String declarations = css.substring(at + 1, Math.max(at + 1, css.indexOf('}', at)));
                readRule(css.substring(start, at), depth++ == 0 && Visibility.hides(Visibility.compact(declarations)));
            } else if (c == '}') {
                depth--;
            }
            start = c == '{' || c == '}' || c == ';' ? at + 1 : start;
        }
    }

    boolean hide(ElementInfo info) {
        if (hidden.isEmpty() || info.has(Hint.RESPONSIVE) || info.style().contains("display")) {
            return false;
        }
        for (String name : ClassHints.split(info.classes())) {
            if (hidden.contains("." + name)) {
                return true;
            }
        }
        return !info.id().isEmpty() && hidden.contains("#" + info.id());
    }

    private static boolean mayMatter(String sheet) {
        return sheet.contains("display") || sheet.contains("visibility") || sheet.contains("-999");
    }

    private void readRule(String selectors, boolean hides) {
        for (String selector : selectors.split(",")) {
            String whole = selector.strip();
            for (Matcher names = NAME.matcher(whole); names.find(); ) {
                String name = names.group();
                if (!hides) {
                    mentioned.add(name);
                    hidden.remove(name);
                } else if (name.equals(whole) && !mentioned.contains(name)) {
                    hidden.add(name);
                }
            }
        }
    }
}
