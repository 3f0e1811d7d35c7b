package dev.webctx.html.internal.dom;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A selector with its declarations, which are parsed only if an element comes near to matching. Not thread-safe. */
final class StyleRule {
    final Selector selector;
    final Medium medium;

    /** The element within which it applies. */
    final Element scope;

    /** Its place among all the rules of the page. */
    final int order;

    /** Whether it stands in a long sheet. */
    final boolean ofFramework;

    private final String css;
    private @Nullable CssDeclarations declarations;
    private @Nullable Selector inAnyState;
    private int hints;

    StyleRule(String selector, String css, Medium medium, Element scope, int order, boolean ofFramework) {
        this.selector = new Selector(selector);
        this.css = css;
        this.medium = medium;
        this.scope = scope;
        this.order = order;
        this.ofFramework = ofFramework;
    }

    CssDeclarations declarations() {
        if (declarations == null) {
            declarations = ofFramework ? new CssDeclarations(css).trustedInFramework() : new CssDeclarations(css);
            int given = declarations.hintsOnOwnBackground();
            hints = (given & Hint.OUT_OF_SIGHT) != 0 && selector.isPassing() ? given & ~Hint.OUT_OF_SIGHT : given;
        }
        return declarations;
    }

    /** Answers without parsing the declarations. */
    boolean mayGiveHints() {
        return medium == Medium.EVERY_SCREEN && CssDeclarations.mayGiveHints(css, ofFramework);
    }

    /** Returns the {@link Hint}s that it gives for good, if no other rule overrides it. */
    int hints() {
        declarations();
        return hints;
    }

    void stopHiding() {
        hints = hints() & ~Hint.OUT_OF_SIGHT;
    }

    boolean isImportant() {
        return css.contains("important");
    }

    Selector inAnyState() {
        if (inAnyState == null) {
            inAnyState = selector.inAnyState();
        }
        return inAnyState;
    }
}
