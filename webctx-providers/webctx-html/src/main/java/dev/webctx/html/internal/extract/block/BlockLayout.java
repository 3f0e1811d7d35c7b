package dev.webctx.html.internal.extract.block;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A page's blocks, and how its elements group them. */
public final class BlockLayout {
    private final PageTree tree;
    private final ContentBlock[] blocks;
    private final PrefixSums words;
    private final PrefixSums linkWords;
    private final PrefixSums prose;

    private final int[] blocksBefore;
    private final int[] enclosing;
    private final int[] paths;
    private final int[] pathUses;
    private final BlockGroups byPath;
    private @Nullable BlockGroups byText;
    private final int title;

    public BlockLayout(PageTree tree) {
        this.tree = tree;
        this.blocks = BlockSplitter.split(tree).toArray(ContentBlock[]::new);
        this.words = totals(ContentBlock::words);
        this.linkWords = totals(ContentBlock::linkWords);
        this.prose = totals(ContentBlock::prose);
        this.blocksBefore = new int[tree.size() + 1];
        for (ContentBlock block : blocks) {
            blocksBefore[block.first().index() + 1]++;
        }
        for (int at = 0; at < tree.size(); at++) {
            blocksBefore[at + 1] += blocksBefore[at];
        }
        this.enclosing = new int[tree.size()];
        this.paths = new int[tree.size()];
        this.pathUses = tracePaths();
        this.byPath = new BlockGroups(
                size(), pathUses.length, block -> path(block(block).element()));

        this.title = TitleBlockFinder.find(tree, blocks());
    }

    public PageTree tree() {
        return tree;
    }

    public List<ContentBlock> blocks() {
        return Arrays.asList(blocks);
    }

    public PrefixSums words() {
        return words;
    }

    public PrefixSums linkWords() {
        return linkWords;
    }

    public PrefixSums prose() {
        return prose;
    }

    public int size() {
        return blocks.length;
    }

    public ContentBlock block(int index) {
        return blocks[index];
    }

    public PrefixSums totals(ToIntFunction<ContentBlock> quantity) {
        return new PrefixSums(blocks, quantity);
    }

    /** Returns the index of the first block in the node. */
    public int from(PageNode node) {
        return blocksBefore[node.index()];
    }

    /** Returns the index past the last block in the node. */
    public int to(PageNode node) {
        return blocksBefore[node.end()];
    }

    /** Returns the block in which an inline node begins: the one that starts at it, or else the one before. */
    public int blockAt(PageNode node) {
        return count(node) > 0 ? from(node) : from(node) - 1;
    }

    public int count(PageNode node) {
        return to(node) - from(node);
    }

    public double sum(PrefixSums quantity, PageNode node) {
        return quantity.between(from(node), to(node));
    }

    /** Returns the lowest element that holds the block and another. */
    public PageNode container(ContentBlock block) {
        return count(block.element()) > 1 ? block.element() : enclosing(block.element());
    }

    /** Returns the nearest ancestor that holds more blocks, or the root. */
    public PageNode enclosing(PageNode node) {
        return tree.node(enclosing[node.index()]);
    }

    /** Returns a number that elements share when they and their ancestors have the same tags and first classes. */
    public int path(PageNode node) {
        return paths[node.index()];
    }

    /** Groups the blocks whose elements have the same {@linkplain #path path}. */
    public BlockGroups byPath() {
        return byPath;
    }

    /** Groups the blocks that have the same text, which most pages of a manual never ask. */
    public BlockGroups byText() {
        if (byText == null) {
            HashIndex texts = new HashIndex(size());
            byText = new BlockGroups(
                    size(), size(), block -> texts.add(block(block).textHash(tree)));
        }
        return byText;
    }

    /** Returns the block that is the page's title, or -1. */
    public int title() {
        return title;
    }

    /** Returns a hash that elements share when they and their parents have the same tags and first classes. */
    public static int localPath(PageNode node) {
        return 31 * name(node.parentOrSelf().info()) + name(node.info());
    }

    /** Returns how many elements have the same {@linkplain #path path}. */
    public int repeats(PageNode node) {
        return pathUses[path(node)];
    }

    /** Returns whether the quantity makes up most of the words that stand around a node in its enclosing element. */
    public boolean prevailsAround(PrefixSums quantity, PageNode node) {
        PageNode around = enclosing(node);
        return 2 * (sum(quantity, around) - sum(quantity, node)) > around.words() - node.words();
    }

    /** Gives {@code action} each block node of a subtree that holds blocks and passes the test, and looks no further into it. */
    public void forEachOutermost(PageNode subtree, Predicate<PageNode> test, Consumer<PageNode> action) {
        int at = subtree.index();
        while (at < subtree.end()) {
            PageNode node = tree.node(at);
            boolean passes = node.kind().isBlock() && count(node) > 0 && test.test(node);
            if (passes) {
                action.accept(node);
            }
            at = passes ? node.end() : node.nextTowardBlock();
        }
    }

    /** Returns the lowest element that holds several blocks and at least this share of the quantity, over a half. */
    public PageNode lowestHolding(PrefixSums quantity, double share) {
        double needed = share * quantity.all();
        int middle = 0;
        while (middle < size() - 1 && quantity.between(0, middle + 1) < quantity.all() / 2) {
            middle++;
        }
        PageNode node = container(block(middle));
        while (node.parent() != null && sum(quantity, node) < needed) {
            node = enclosing(node);
        }
        return node;
    }

    private int[] tracePaths() {
        List<PageNode> holders = new ArrayList<>();
        int at = 1;
        while (at < tree.size()) {
            PageNode node = tree.node(at);
            boolean holds = node.kind() != NodeKind.TEXT && count(node) > 0;
            if (holds) {
                holders.add(node);
            }
            at = holds ? at + 1 : node.end();
        }
        HashIndex numbers = new HashIndex(holders.size() + 1);
        int[] uses = new int[holders.size() + 1];
        int distinct = numbers.add(0) + 1;
        for (PageNode node : holders) {
            PageNode parent = node.parentOrSelf();
            int path = numbers.add((path(parent) + 1) * 0x01000193 ^ name(node.info()));
            enclosing[node.index()] = count(parent) > count(node) ? parent.index() : enclosing[parent.index()];
            paths[node.index()] = path;
            distinct = Math.max(distinct, path + 1);
            uses[path]++;
        }
        return Arrays.copyOf(uses, distinct);
    }

    /** Hashes the tag and the first class up to any digit, since digits mostly number the instances of one thing. */
    private static int name(ElementInfo markup) {
        int hash = markup.tag().hashCode();
        String classes = markup.classes().stripLeading();
        for (int at = 0; at < classes.length(); at++) {
            char c = classes.charAt(at);
            if (c <= ' ' || (c >= '0' && c <= '9')) {
                break;
            }
            hash = 31 * hash + c;
        }
        return hash * 0x9E3779B9;
    }
}
