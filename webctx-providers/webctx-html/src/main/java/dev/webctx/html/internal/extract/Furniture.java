package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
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

    boolean includes(PageNode node) {
        if (node.info().tag().equals("header") || node.info().role().equals("banner")) {
            return !node.isIn(Region.MAIN) && !node.isIn(Region.ARTICLE);
        }
        if (!readNames(node)) {
            return false;
        }
        double keptWords = layout.sum(kept, node);
        if (CONTENTS.matches(terms)) {
            return kept.all() - keptWords > Math.max(FEW_WORDS, node.words()) && pointsIntoPage(node);
        }
        return (LINK_BARS.matches(terms) || OTHERS.matches(terms)) && keptWords < Math.max(FEW_WORDS, kept.all() / 2);
    }

    /** Drops small bars of links to other pages, which the model takes for text when they quote those pages' titles. */
    void removeLinkBars() {
        Totals chosen = choice.words();
        int at = 0;
        while (at < layout.tree.size()) {
            PageNode node = layout.tree.node(at);
            double words = node.linkWords() > 0 && node.kind().isBlock() ? layout.sum(chosen, node) : 0;
            if (words > 0 && words < chosen.all() && node.words() <= FEW_WORDS && isLinkBar(node)) {
                choice.remove(layout.from(node), layout.to(node));
            }
            at = words > 0 ? at + 1 : node.end();
        }
    }

    private boolean isLinkBar(PageNode node) {
        int title = layout.from(node);
        return readNames(node)
                && LINK_BARS.matches(terms)
                && !layout.block(title).isHeading();
    }

    /** Returns whether the node has names to go by. The id of a section is made of its title, which may be any word. */
    private boolean readNames(PageNode node) {
        ElementInfo markup = node.info();
        boolean plain = node.kind() == NodeKind.DIVISION
                || node.kind() == NodeKind.BULLET_LIST
                || node.kind() == NodeKind.TABLE;
        boolean named = !markup.classes().isEmpty() || !markup.id().isEmpty();
        // The root, html and body stand above the rest.
        if (!plain
                || !named
                || node.depth() <= 2
                || markup.tag().equals("section")
                || markup.classes().contains("sect")) {
            return false;
        }
        terms.read(markup);
        return true;
    }

    private boolean pointsIntoPage(PageNode contents) {
        for (int at = contents.index(); at < contents.end(); at++) {
            if (layout.tree.node(at).kind() == NodeKind.LINK) {
                return layout.tree.node(at).info().attribute("href").startsWith("#");
            }
        }
        return false;
    }
}
