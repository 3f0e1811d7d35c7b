package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.Box;
import dev.webctx.html.internal.tree.Kind;
import dev.webctx.html.internal.tree.Markup;
import dev.webctx.html.internal.tree.Region;

/** Tells by their names the parts of a content container that serve the site and not the reader. */
final class Furniture {
    private static final int FEW_WORDS = 60;
    private static final NameSet LINK_BARS = new NameSet("""
            nav navheader navfooter navigation breadcrumb breadcrumbs pagination pager share sharing sharedaddy""");
    private static final NameSet OTHERS = new NameSet("""
            navbar navbox subnav topnav sidenav menu sidebar sphinxsidebar footer printfooter catlinks masthead toolbar
            related social feedback rating newsletter subscribe signup cookie consent banner promo ad ads advertisement
            comments edit skip modal dropdown search tags noprint""");
    private static final NameSet CONTENTS = new NameSet("toc");

    private final Choice choice;
    private final Layout layout;
    /** What the model itself kept. */
    private final Totals kept;

    private final Terms terms = new Terms();

    Furniture(Choice choice) {
        this.choice = choice;
        this.layout = choice.layout;
        this.kept = choice.words();
    }

    boolean includes(Box box) {
        if (box.markup().tag().equals("header") || box.markup().role().equals("banner")) {
            return !box.isIn(Region.MAIN) && !box.isIn(Region.ARTICLE);
        }
        if (!readNames(box)) {
            return false;
        }
        double keptWords = layout.sum(kept, box);
        if (CONTENTS.matches(terms)) {
            return kept.all() - keptWords > Math.max(FEW_WORDS, box.words()) && pointsIntoPage(box);
        }
        return (LINK_BARS.matches(terms) || OTHERS.matches(terms)) && keptWords < Math.max(FEW_WORDS, kept.all() / 2);
    }

    /** Drops small bars of links to other pages, which the model takes for text when they quote those pages' titles. */
    void removeLinkBars() {
        Totals chosen = choice.words();
        int at = 0;
        while (at < layout.tree.size()) {
            Box box = layout.tree.box(at);
            double words = box.linkWords() > 0 && box.kind().isBlock() ? layout.sum(chosen, box) : 0;
            if (words > 0 && words < chosen.all() && box.words() <= FEW_WORDS && isLinkBar(box)) {
                choice.remove(layout.from(box), layout.to(box));
            }
            at = words > 0 ? at + 1 : box.end();
        }
    }

    private boolean isLinkBar(Box box) {
        int title = layout.from(box);
        return readNames(box)
                && LINK_BARS.matches(terms)
                && !layout.block(title).isHeading();
    }

    /** Returns whether the box has names to go by. The id of a section is made of its title, which may be any word. */
    private boolean readNames(Box box) {
        Markup markup = box.markup();
        boolean plain = box.kind() == Kind.DIVISION || box.kind() == Kind.BULLET_LIST || box.kind() == Kind.TABLE;
        boolean named = !markup.classes().isEmpty() || !markup.id().isEmpty();
        // The root, html and body stand above the rest.
        if (!plain
                || !named
                || box.depth() <= 2
                || markup.tag().equals("section")
                || markup.classes().contains("sect")) {
            return false;
        }
        terms.read(markup);
        return true;
    }

    private boolean pointsIntoPage(Box contents) {
        for (int at = contents.index(); at < contents.end(); at++) {
            if (layout.tree.box(at).kind() == Kind.LINK) {
                return layout.tree.box(at).markup().attribute("href").startsWith("#");
            }
        }
        return false;
    }
}
