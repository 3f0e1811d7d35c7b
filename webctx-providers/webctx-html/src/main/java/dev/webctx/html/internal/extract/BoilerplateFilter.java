package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.ContentBlock;
import dev.webctx.html.internal.extract.block.MarkupTerms;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.extract.block.TermSet;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.Region;

/** Recognises menus, share bars and other boilerplate inside a content container by their classes and ids. */
final class BoilerplateFilter {
    private static final int FEW_WORDS = 60;
    private static final TermSet LINK_BARS = new TermSet("""
            nav navheader navfooter navigation breadcrumb breadcrumbs pagination pager share sharing sharedaddy""");
    private static final TermSet OTHERS = new TermSet("""
            navbar navbox subnav topnav sidenav menu sidebar sphinxsidebar footer printfooter catlinks masthead toolbar
            related social feedback rating newsletter subscribe signup cookie consent banner promo ad ads advertisement
            comments edit skip modal dropdown search tags noprint""");
    private static final TermSet CONTENTS = new TermSet("toc");

    private final KeptBlocks kept;
    private final BlockLayout layout;
    /** What the model itself kept. */
    private final PrefixSums keptWords;

    private final MarkupTerms terms = new MarkupTerms();

    BoilerplateFilter(KeptBlocks kept) {
        this.kept = kept;
        this.layout = kept.layout;
        this.keptWords = kept.words();
    }

    boolean matches(PageNode node) {
        if (node.info().tag().equals("header") || node.info().role().equals("banner")) {
            return !node.isInContent();
        }
        if (!readNames(node)) {
            return false;
        }
        double keptInBox = layout.sum(keptWords, node);
        if (CONTENTS.matches(terms)) {
            return keptWords.all() - keptInBox > Math.max(FEW_WORDS, node.words()) && pointsIntoPage(node);
        }
        return (LINK_BARS.matches(terms) || OTHERS.matches(terms))
                && keptInBox < Math.max(FEW_WORDS, keptWords.all() / 2);
    }

    /** Drops small bars of links to other pages, which the model takes for text when they quote those pages' titles. */
    void removeLinkBars() {
        PrefixSums chosen = kept.words();
        int at = 0;
        while (at < layout.tree().size()) {
            PageNode node = layout.tree().node(at);
            double words = node.linkWords() > 0 && node.kind().isBlock() ? layout.sum(chosen, node) : 0;
            if (words > 0 && words < chosen.all() && node.words() <= FEW_WORDS && isLinkBar(node)) {
                kept.remove(layout.from(node), layout.to(node));
            }
            at = words > 0 ? node.nextTowardBlock() : node.end();
        }
    }

    /** Drops the headings after the end of the text whose sections were dropped, such as that of a comment form. */
    void removeEmptySections() {
        // On a page with little prose, such as a listing, the headings are the content.
        PrefixSums text = new PrefixSums(
                layout.size(),
                block -> kept.has(block) && !layout.block(block).isHeading()
                        ? layout.block(block).prose()
                        : 0);
        if (2 * text.all() < kept.words().all()) {
            return;
        }
        boolean empty = true;
        for (int index = layout.size() - 1; index > layout.title(); index--) {
            ContentBlock block = layout.block(index);
            if (block.isHeading()) {
                if (empty && !isFollowedByPicture(index)) {
                    kept.remove(index, index + 1);
                }
                empty = !kept.has(index);
            } else if (kept.has(index)) {
                if (block.isText()) {
                    return;
                }
                empty = false;
            }
        }
    }

    /** A picture in a link is the thumbnail of another page. */
    private boolean isFollowedByPicture(int block) {
        int end = block + 1 < layout.size()
                ? layout.block(block + 1).start()
                : layout.tree().size();
        for (int at = layout.block(block).end(); at < end; at++) {
            PageNode node = layout.tree().node(at);
            if (node.kind() == NodeKind.IMAGE && !node.isIn(Region.LINK)) {
                return true;
            }
        }
        return false;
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
        // The classes of html and body describe the whole page.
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
        for (PageNode node : layout.tree().subtree(contents)) {
            if (node.kind() == NodeKind.LINK) {
                return node.info().href().startsWith("#");
            }
        }
        return false;
    }
}
