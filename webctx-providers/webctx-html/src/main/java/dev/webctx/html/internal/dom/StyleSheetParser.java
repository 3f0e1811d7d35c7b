package dev.webctx.html.internal.dom;

import dev.webctx.kit.text.ForwardSearch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jsoup.nodes.Element;

/** Finds the rules of a style sheet that may apply on a screen, through at-rules and nesting. It never fails. */
final class StyleSheetParser {
    private static final int MAX_DEPTH = 8;
    private static final int MAX_SELECTOR_LENGTH = 500;

    private static final int MAX_RULES = 20_000;

    /**
     * A sheet that is longer, or has a library's data attribute, is a framework's, whose scripts bring in what it fades,
     * moves and folds away, often by swapping one generated class for another. There only display and visibility count, and
     * only for a single paragraph or less.
     */
    private static final int MAX_OWN_SHEET_LENGTH = 4096;

    /** A block whose opening brace has been read. Its prelude is cut out of the sheet only if it is needed. */
    private record Open(int preludeStart, int brace, Medium medium, boolean atRule) {}

    private final String css;
    private final boolean ofFramework;
    private final Element scope;
    private final Consumer<StyleRule> sink;
    private final Deque<Open> open = new ArrayDeque<>();

    /** By these a framework's long sheet is read once, and most of its rules not at all. */
    private final ForwardSearch signs;

    private int order;

    private StyleSheetParser(Element style, Element scope, int earlierRules, Consumer<StyleRule> sink) {
        this.css = withoutComments(ElementInfo.sourceIn(style));
        this.ofFramework =
                css.length() > MAX_OWN_SHEET_LENGTH || !style.dataset().isEmpty();
        this.scope = scope;
        this.sink = sink;
        this.signs = new ForwardSearch(css, List.of("display", "visibility", "line-through"));
        this.order = earlierRules;
    }

    /** Hands over a rule for each selector of a {@code style} element, given how many rules the page has so far. */
    static void parse(Element style, Element scope, int earlierRules, Consumer<StyleRule> sink) {
        new StyleSheetParser(style, scope, earlierRules, sink).readBlocks(Medium.ofQueries(style.attr("media")));
    }

    private static String withoutComments(String css) {
        StringBuilder rest = new StringBuilder();
        int from = 0;
        for (int start = css.indexOf("/*"); start >= 0; start = css.indexOf("/*", from)) {
            rest.append(css, from, start);
            int end = css.indexOf("*/", start + 2);
            from = end < 0 ? css.length() : end + 2;
        }
        return from == 0 ? css : rest.append(css, from, css.length()).toString();
    }

    private void readBlocks(Medium ofSheet) {
        int from = 0;
        int opening = css.indexOf('{');
        int closing = nextClosing(0);
        while (from <= css.length() && open.size() <= MAX_DEPTH) {
            if (opening >= 0 && opening < closing) {
                int prelude = startOfPrelude(from, opening);
                addRule(from, prelude);
                Medium outer = open.isEmpty() ? ofSheet : open.getLast().medium;
                boolean atRule = css.charAt(prelude) == '@';
                Medium medium = atRule ? outer.and(Medium.ofAtRule(css.substring(prelude, opening))) : outer;
                open.addLast(new Open(prelude, opening, medium, atRule));
                from = opening + 1;
                opening = css.indexOf('{', from);
            } else {
                addRule(from, closing);
                open.pollLast();
                from = closing + 1;
                closing = nextClosing(from);
            }
        }
    }

    /** The end of the sheet closes a block too. */
    private int nextClosing(int from) {
        int closing = css.indexOf('}', from);
        return closing < 0 ? css.length() : closing;
    }

    private int startOfPrelude(int from, int brace) {
        int start = brace;
        while (start > from && css.charAt(start - 1) != ';') {
            start--;
        }
        // Old pages put the sheet in an HTML comment, whose marks a browser skips.
        while (css.charAt(start) <= ' ' || css.startsWith("<!--", start)) {
            start += css.charAt(start) <= ' ' ? 1 : "<!--".length();
        }
        return start;
    }

    private void addRule(int start, int end) {
        if (open.isEmpty()
                || open.getLast().medium == Medium.NO_SCREEN
                || order >= MAX_RULES
                || (ofFramework ? signs.from(start) : start) >= end) {
            return;
        }
        String declarations = css.substring(start, end);
        for (String selector : selectors()) {
            if (!selector.isEmpty() && selector.length() <= MAX_SELECTOR_LENGTH) {
                sink.accept(new StyleRule(selector, declarations, open.getLast().medium, scope, order++, ofFramework));
            }
        }
    }

    /** Returns the selectors of the innermost open block, each joined to those of the rules that it is nested in. */
    private List<String> selectors() {
        List<String> selectors = List.of();
        for (Open block : open) {
            if (block.atRule) {
                continue;
            }
            List<String> own = splitAtCommas(block.preludeStart, block.brace);
            if (!selectors.isEmpty()) {
                String outer = selectors.size() == 1 ? selectors.get(0) : ":is(" + String.join(",", selectors) + ")";
                own.replaceAll(inner -> nest(outer, inner));
            }
            selectors = own;
        }
        return selectors;
    }

    private static String nest(String outer, String inner) {
        if (outer.length() + inner.length() > MAX_SELECTOR_LENGTH) {
            return "";
        }
        return inner.contains("&") ? inner.replace("&", outer) : outer + " " + inner;
    }

    private List<String> splitAtCommas(int start, int end) {
        List<String> parts = new ArrayList<>();
        int from = start;
        int depth = 0;
        for (int at = start; at < end; at++) {
            char c = css.charAt(at);
            depth += Selector.nesting(c);
            if (c == ',' && depth == 0) {
                parts.add(css.substring(from, at).strip());
                from = at + 1;
            }
        }
        parts.add(css.substring(from, end).strip());
        return parts;
    }
}
