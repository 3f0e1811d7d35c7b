package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Keeps the short things beside kept text that it cannot do without: the version and date in the margin of a changelog,
 * an infobox, the footnotes that it refers to, and the address of a document that it embeds.
 */
final class AnnotationRule {
    private static final int MAX_MARGIN_WORDS = 16;
    private static final int MAX_MARGIN_NODES = 60;
    private static final int MAX_FOOTNOTE_WORDS = 300;
    private static final Pattern VERSION_OR_DATE =
            Pattern.compile("(?i)(?<![\\w.$€£])v?\\d++\\.\\d++\\.\\d|\\bv\\d++\\.\\d"
                    + "|(?:version|release) \\d|^\\d++\\.\\d++$|(?:19|20)\\d\\d(?:[-/.]\\d|\\s?[年년])|\\d[-/.](?:19|20)\\d\\d"
                    + "|(?:\\d\\.? (?:de )?\\p{L}{3,}+\\.?(?: de)?|\\p{L}{3}\\.? \\d\\d?(?:st|nd|rd|th)?),? (?:19|20)\\d\\d"
                    + "|\\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.? \\d\\d?$"
                    + "|^\\p{L}{3,9}+ (?:19|20)\\d\\d$");

    private final KeptBlocks kept;
    private final BlockLayout layout;
    private final PageTree tree;

    AnnotationRule(KeptBlocks kept) {
        this.kept = kept;
        this.layout = kept.layout;
        this.tree = layout.tree();
    }

    /** Adds to the kept blocks, and returns the indexes of the kept nodes. */
    BitSet keep() {
        keepMarginsAndInfoboxes();
        keepFootnotes();
        BitSet nodes = kept.nodes();
        keepFrames(nodes);
        return nodes;
    }

    private void keepMarginsAndInfoboxes() {
        PrefixSums words = kept.words();
        int at = 0;
        while (at < tree.size()) {
            PageNode node = tree.node(at);
            boolean small = node.words() <= MAX_MARGIN_WORDS;
            boolean whole =
                    node.words() > 0 && ((small && isMargin(node, words)) || isInfobox(node, words) || isNotes(node));
            if (whole) {
                for (int block = layout.from(node); block < layout.to(node); block++) {
                    if (!layout.block(block).element().isIn(Region.CONTROL)) {
                        kept.forceAdd(block);
                    }
                }
            }
            at = small || whole ? node.end() : at + 1;
        }
    }

    private boolean isInfobox(PageNode node, PrefixSums words) {
        return node.kind().isBlock()
                && node.info().classes().contains("infobox")
                && layout.count(node) > 0
                && !node.isIn(Region.NAVIGATION)
                && layout.prevailsAround(words, node);
    }

    /** Notes whose marks are no links can be known only by their name, right below the text. */
    private boolean isNotes(PageNode node) {
        ElementInfo info = node.info();
        return node.kind().isBlock()
                && (info.classes().contains("footnotes")
                        || info.classes().contains("endnotes")
                        || info.role().equals("doc-endnotes"))
                && !node.isIn(Region.NAVIGATION)
                && kept.has(layout.from(node) - 1);
    }

    /** A margin is a short part that each entry has, beside the entry's kept text. */
    private boolean isMargin(PageNode node, PrefixSums words) {
        if (node.kind() == NodeKind.TEXT
                || layout.count(node) == 0
                || layout.repeats(node) < 2
                || layout.sum(words, node) >= node.words()
                || node.end() - node.index() > MAX_MARGIN_NODES
                || node.isIn(Region.DIALOG)
                || node.parentOrSelf().isInAny(Region.NAVIGATION.bit() | Region.FOOTER.bit())) {
            return false;
        }
        PageNode entry = layout.enclosing(node);
        int from = layout.from(node);
        int to = layout.to(node);
        boolean beside = words.between(to, Math.min(to + 2, layout.to(entry))) > 0
                || (node.isInAny(Region.ASIDE.bit() | Region.FOOTER.bit())
                        && from > layout.from(entry)
                        && kept.has(from - 1));
        return beside && 2 * layout.sum(words, entry) > entry.words() - node.words() && namesVersionOrDate(node);
    }

    /** An aside is a margin by its tag, so any number in it will do, such as that of a build. */
    private boolean namesVersionOrDate(PageNode margin) {
        String text = tree.textOf(margin);
        boolean aside = margin.info().tag().equals("aside") && margin.linkWords() == 0;
        return tree.subtree(margin).stream()
                        .anyMatch(inner -> inner.info().tag().equals("time"))
                || (text.chars().anyMatch(Character::isDigit)
                        && (aside || VERSION_OR_DATE.matcher(text).find()));
    }

    private void keepFootnotes() {
        Set<String> wanted = new HashSet<>();
        for (PageNode link : tree.references()) {
            if (link.words() == 1 && isFootnoteMark(link)) {
                wanted.add(link.info().href().substring(1));
            }
        }
        for (int at = 0; at < tree.size() && !wanted.isEmpty(); at++) {
            PageNode node = tree.node(at);
            if (node.kind() != NodeKind.TEXT
                    && (wanted.remove(node.info().id())
                            || (node.info().tag().equals("a")
                                    && wanted.remove(node.info().attribute("name"))))) {
                keepFootnote(node);
            }
        }
    }

    private boolean isFootnoteMark(PageNode link) {
        String href = link.info().href();
        if (href.length() < 2 || href.charAt(0) != '#') {
            return false;
        }
        return kept.has(layout.blockAt(link))
                && (link.parentOrSelf().info().tag().equals("sup")
                        || tree.node(link.index() + 1).info().tag().equals("sup")
                        || link.info().role().equals("doc-noteref")
                        || link.info().classes().contains("footnote")
                        || tree.node(link.index() + 1).text().startsWith("[")
                        || tree.node(link.index() - 1).text().endsWith("["));
    }

    private void keepFootnote(PageNode target) {
        PageNode note = target;
        while (!note.kind().isBlock()) {
            note = note.parentOrSelf();
        }
        if (note.words() <= MAX_FOOTNOTE_WORDS && !note.isIn(Region.NAVIGATION)) {
            kept.forceAdd(note);
        }
    }

    /** A frame from the page's own site is part of its content, even with no kept text beside it. */
    private void keepFrames(BitSet nodes) {
        for (PageNode node : tree.references()) {
            if (node.kind() == NodeKind.FRAME
                    && !node.isInAny(KeptBlocks.FRAME | Region.HEADER.bit())
                    && (!node.target().contains("//") || node.isInContent())) {
                nodes.set(node.index());
            }
        }
    }
}
