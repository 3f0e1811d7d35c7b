package dev.webctx.html.internal.dom;

import dev.webctx.kit.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** Reads {@link Hint}s from inline styles and from the class names that generators and CSS frameworks use. One for each page. */
public final class ClassHints {
    private static final int REMEMBERED = 8192;
    private static final int MAX_NAME_LENGTH = 100;
    private static final Map<String, Integer> BY_NAME = new HashMap<>();
    private static final Map<String, Integer> BY_PREFIX = new HashMap<>();
    private static final Set<String> DISPLAYS = Set.of("block", "flex", "grid", "inline", "table", "cell", "contents");

    private static final Pattern STRUCK = Pattern.compile(
            "(?:.*[-_])?(?:line-?through|strike-?through|striked(?:-out)?|struck(?:-out)?|crossed-out)(?:__.*)?|(?:ql-|text-|is-)?strike");
    private static final Pattern FORMER_PRICE = Pattern.compile(
            "(?:(?<![a-z])(?:was|old|prev|before)|compare|original|previous|former|strike|through|crossed)(?:[-_]*+at)?[-_]*+price"
                    + "|price[-_]*+(?:item[-_]*+)?(?:was|old|prev|before|compare|original|former|strike|crossed)");
    /** A name that applies in some state only, or tells what the element has or lacks. */
    private static final Pattern CONDITIONAL = Pattern.compile(":|(?<![a-z])(?:no|not|has|with|without)[-_]");

    static {
        names(Hint.HIDDEN, "hidden d-none is-hidden u-hidden display-none");
        names(Hint.SCREEN_READER, """
                sr-only visually-hidden visuallyhidden screen-reader-text screen-reader-only screenreader-only
                u-visually-hidden is-sr-only element-invisible show-for-sr govuk-visually-hidden a-offscreen
                sr-text sronly u-sr-only usa-sr-only assistive-text slds-assistive-text a11y-hidden a11y-text
                visibility-hidden cdk-visually-hidden hidden-visually offscreen""");
        names(Hint.ICON_FONT, """
                material-icons material-icons-outlined material-icons-round material-symbols-outlined
                material-symbols-rounded material-symbols-sharp""");
        names(Hint.WIDGET, """
                headerlink hash-link anchorjs-link sl-anchor-link editsection mw-editsection mw-jump-link mw-cite-backlink
                viewcode-link viewcode-back copybtn copybutton copy-button copy-btn copy-code copy-code-button
                code-copy btn-copy btn-clipboard md-clipboard clipboard-button language-name language-label
                code-lang code-language language-id mathjax_preview mathjax_display mathjax_svg mathjax_chtml hideme
                twoslash-meta-line twoslash-completion-list twoslash-tag-line twoslash-error-box error-behind
                playground-link mw-redirectedfrom""");
        names(Hint.CALLOUT, """
                admonition theme-admonition callout alert note notecard warning caution tip important danger
                admonitionblock markdown-alert custom-block starlight-aside seealso confluence-information-macro
                ak-editor-panel""");
        names(Hint.LABEL, """
                admonition-title callout-title callout__title markdown-alert-title custom-block-title alert-heading
                starlight-aside__title rubric expand-control""");
        names(
                Hint.SIGNATURE,
                "sig sig-object member-signature type-signature package-signature module-signature tsd-signature");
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
        names(Hint.SIDENOTE, "sidenote marginnote");
        names(Hint.SUPERSCRIPT, "sup superscript align-super");
        names(Hint.SUBSCRIPT, "subscript align-sub");
        names(Hint.GRID_TABLE, "summary-table details-table table-tabs caption");
        names(Hint.LAYOUT_LIST, "blocklist blocklistlast block-list summary-list");
        names(Hint.BLOCK, "block d-block");
        names(Hint.PREFORMATTED, "whitespace-pre cm-content codemirror-code w3-code");
        // CSS modules add a hash to each name.
        BY_PREFIX.put("admonitionheading", Hint.LABEL);
        BY_PREFIX.put("codelinenumber", Hint.GUTTER);
        BY_PREFIX.put("copybutton", Hint.WIDGET);
        BY_PREFIX.put("visuallyhidden", Hint.SCREEN_READER);
        BY_PREFIX.put("sronly", Hint.SCREEN_READER);
    }

    private final Map<String, Integer> known = new HashMap<>();
    private final Map<String, Integer> knownStyles = new HashMap<>();

    int of(String classes) {
        return classes.isEmpty() ? 0 : remembered(known, classes, ClassHints::read);
    }

    /** A highlighter repeats a few inline styles as others repeat classes. */
    int ofStyle(String style) {
        return style.isEmpty() ? 0 : remembered(knownStyles, style, css -> new CssDeclarations(css).hints());
    }

    private static int remembered(Map<String, Integer> known, String attribute, ToIntFunction<String> reader) {
        Integer hints = known.get(attribute);
        if (hints == null) {
            hints = reader.applyAsInt(attribute);
            if (known.size() < REMEMBERED) {
                known.put(attribute, hints);
            }
        }
        return hints;
    }

    private static int read(String written) {
        // In lower case, "mathjax" marks text that is yet to be typeset.
        int hints = written.contains("MathJax") && Words.split(written).contains("MathJax") ? Hint.WIDGET : 0;
        String classes = written.toLowerCase(Locale.ROOT);
        List<String> names = Words.split(classes);
        for (String name : names) {
            hints |= BY_NAME.getOrDefault(name, 0);
            int underscore = name.indexOf('_');
            hints |= underscore > 0 ? BY_PREFIX.getOrDefault(name.substring(0, underscore), 0) : 0;
        }
        hints |= mayStrike(classes) ? strikingHints(names) : 0;
        hints |= popsUp(classes, names) ? Hint.POPUP : 0;
        boolean shownSomewhere = (hints & Hint.HIDDEN) != 0 && names.stream().anyMatch(ClassHints::showsAtSomeWidth);
        return shownSomewhere ? (hints & ~Hint.HIDDEN) | Hint.RESPONSIVE : hints;
    }

    private static boolean mayStrike(String classes) {
        return classes.contains("price")
                || classes.contains("through")
                || classes.contains("strik")
                || classes.contains("struck")
                || classes.contains("crossed");
    }

    private static boolean popsUp(String classes, List<String> names) {
        return (mayPopUp(classes) && names.stream().anyMatch(name -> mayPopUp(name) && Popups.isPopupName(name)))
                || (classes.contains("-hover") && Popups.showsOnHover(names));
    }

    private static boolean mayPopUp(String classes) {
        return classes.contains("pop")
                || classes.contains("tip")
                || classes.contains("hover-")
                || classes.contains("hovercard");
    }

    private static int strikingHints(List<String> names) {
        int hints = 0;
        for (String name : names) {
            if (name.length() <= MAX_NAME_LENGTH
                    && mayStrike(name)
                    && !CONDITIONAL.matcher(name).find()) {
                hints |= STRUCK.matcher(name).matches() ? Hint.STRUCK : 0;
                hints |= name.contains("price") && FORMER_PRICE.matcher(name).find() ? Hint.FORMER_PRICE : 0;
            }
        }
        return hints;
    }

    /** Matches {@code md:block} and {@code d-lg-flex}. */
    private static boolean showsAtSomeWidth(String name) {
        String display = name.substring(Math.max(name.lastIndexOf(':'), name.lastIndexOf('-')) + 1);
        return (name.indexOf(':') > 0 || name.startsWith("d-")) && DISPLAYS.contains(display);
    }

    private static void names(int hint, String names) {
        for (String name : Words.split(names)) {
            BY_NAME.put(name, BY_NAME.getOrDefault(name, 0) | hint);
        }
    }
}
