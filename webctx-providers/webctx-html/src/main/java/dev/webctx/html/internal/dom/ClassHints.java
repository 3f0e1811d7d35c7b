package dev.webctx.html.internal.dom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads {@link Hint}s from the class names that generators and CSS frameworks use. One for each page. */
public final class ClassHints {
    private static final int REMEMBERED = 8192;
    private static final Map<String, Integer> BY_NAME = new HashMap<>();
    private static final Map<String, Integer> BY_PREFIX = new HashMap<>();
    private static final Set<String> DISPLAYS = Set.of("block", "flex", "grid", "inline", "table", "cell", "contents");

    static {
        names(Hint.HIDDEN, "hidden d-none is-hidden u-hidden display-none");
        names(Hint.WIDGET, """
                sr-only visually-hidden visuallyhidden screen-reader-text screen-reader-only screenreader-only
                u-visually-hidden is-sr-only element-invisible show-for-sr govuk-visually-hidden a-offscreen
                headerlink hash-link anchorjs-link sl-anchor-link mw-editsection mw-jump-link mw-cite-backlink
                viewcode-link viewcode-back copybtn copybutton copy-button copy-btn copy-code copy-code-button
                code-copy btn-copy btn-clipboard md-clipboard clipboard-button language-name language-label
                code-lang code-language mathjax_preview mathjax mathjax_display mathjax_svg mathjax_chtml
                material-icons material-icons-outlined material-symbols-outlined material-symbols-rounded hideme""");
        names(Hint.CALLOUT, """
                admonition theme-admonition callout alert note notecard warning caution tip important danger
                admonitionblock markdown-alert custom-block starlight-aside seealso""");
        names(Hint.LABEL, """
                admonition-title callout-title callout__title markdown-alert-title custom-block-title alert-heading
                starlight-aside__title rubric""");
        names(Hint.SIGNATURE, "sig sig-object member-signature type-signature tsd-signature");
        names(Hint.MATH, "math katex katex-display arithmatex mwe-math-element math-container ltx_math latex");
        names(Hint.GUTTER, """
                lineno linenos linenodiv line-no line-num line-number line-numbers linenumber linenumbers ln lnt
                gutter rouge-gutter blob-num hljs-ln-numbers line-numbers-rows line-numbers-wrapper src-line-numbers
                example-line-numbers react-syntax-highlighter-line-number crayon-nums cm-gutters gl code-line-number
                source-line-no""");
        names(Hint.CODE_LINE, "line code-line token-line ec-line cm-line highlight-line");
        names(Hint.TAB_LIST, "tabbed-labels nav-tabs");
        names(Hint.TAB_PANEL | Hint.PANEL, "tabbed-block tab-pane");
        names(Hint.FOOTNOTE, "footnote footnotes footnote-list citation topic sidenote");
        names(Hint.BLOCK, "block d-block");
        names(Hint.PREFORMATTED, "whitespace-pre cm-content codemirror-code w3-code");
        // CSS modules add a hash to each name.
        BY_PREFIX.put("admonitionheading", Hint.LABEL);
        BY_PREFIX.put("codelinenumber", Hint.GUTTER);
        BY_PREFIX.put("copybutton", Hint.WIDGET);
    }

    private final Map<String, Integer> known = new HashMap<>();

    int of(String classes) {
        if (classes.isEmpty()) {
            return 0;
        }
        Integer hints = known.get(classes);
        if (hints == null) {
            hints = read(classes.toLowerCase(Locale.ROOT));
            if (known.size() < REMEMBERED) {
                known.put(classes, hints);
            }
        }
        return hints;
    }

    /** Returns the names in a class attribute. */
    public static List<String> split(String classes) {
        List<String> names = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= classes.length(); at++) {
            if (at == classes.length() || classes.charAt(at) <= ' ') {
                if (at > start) {
                    names.add(classes.substring(start, at));
                }
                start = at + 1;
            }
        }
        return names;
    }

    private static int read(String classes) {
        int hints = 0;
        List<String> names = split(classes);
        for (String name : names) {
            int underscore = name.indexOf('_');
            hints |= BY_NAME.getOrDefault(name, 0);
            hints |= underscore > 0 ? BY_PREFIX.getOrDefault(name.substring(0, underscore), 0) : 0;
        }
        boolean shownSomewhere = (hints & Hint.HIDDEN) != 0 && names.stream().anyMatch(ClassHints::showsAtSomeWidth);
        return shownSomewhere ? (hints & ~Hint.HIDDEN) | Hint.RESPONSIVE : hints;
    }

    /** Matches {@code md:block} and {@code d-lg-flex}. */
    private static boolean showsAtSomeWidth(String name) {
        String display = name.substring(Math.max(name.lastIndexOf(':'), name.lastIndexOf('-')) + 1);
        return (name.indexOf(':') > 0 || name.startsWith("d-")) && DISPLAYS.contains(display);
    }

    private static void names(int hint, String names) {
        for (String name : split(names)) {
            BY_NAME.put(name, BY_NAME.getOrDefault(name, 0) | hint);
        }
    }
}
