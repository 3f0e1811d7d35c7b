package dev.webctx.kit.markdown;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Chunk;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.BinarySearch;
import dev.webctx.kit.text.ForwardSearch;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.PercentEncoding;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.commonmark.node.Image;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/**
 * A page's markdown, parsed once and on first use. Its blocks, text, links, sections, passages and chunks are all read
 * from that one parse. Immutable and thread-safe.
 *
 * <pre>{@code
 * for (Block block : Document.of(page).blocks()) {
 *     System.out.println(block.headings() + ": " + block.text());
 * }
 * }</pre>
 *
 * <p>Parsing takes linear time and bounded memory. Past the bounds, a method fails with a {@link WebContextException} for
 * {@link Reason#TOO_LARGE}. A long parse ends when its thread is interrupted.
 */
public final class Document {
    static final URI NO_URL = URI.create("");

    private record Parsed(List<Block> blocks, BoundedInlineParser inlines) {}

    private final Page page;
    private final Runnable checkDeadline;

    /** Made on first use. Two threads may both parse, and the first to finish counts. */
    private final AtomicReference<@Nullable Parsed> parsed = new AtomicReference<>();

    private Document(Page page, Runnable checkDeadline) {
        this.page = page;
        this.checkDeadline = checkDeadline;
    }

    /** Returns the document of a page, with its anchors. */
    public static Document of(Page page) {
        return new Document(page, () -> {});
    }

    /** Returns the document of some markdown, which has no URL and no anchors. */
    public static Document of(String markdown) {
        return of(markdown, () -> {});
    }

    /** As {@link #of(String)}, and runs {@code checkDeadline} as the work goes, which may throw to end it. */
    public static Document of(String markdown, Runnable checkDeadline) {
        return new Document(Page.builder(NO_URL, markdown).build(), checkDeadline);
    }

    /** Returns the URL that opens a page at an anchor. The fragment is not percent-encoded, and may be empty. */
    public static URI link(URI page, String fragment) {
        // An anchor would take the place of an app's route, and so lead to another page.
        return fragment.isEmpty() || HashRoutes.hasRoute(page)
                ? page
                : URI.create(Urls.withoutFragment(page) + "#" + PercentEncoding.encodeAllBut("-._=:/,+()", fragment));
    }

    /** Returns the page. */
    public Page page() {
        return page;
    }

    /** Returns the page's markdown, into which all offsets point. */
    public String markdown() {
        return page.markdown();
    }

    /** Returns the blocks in their order. */
    public List<Block> blocks() {
        return parsed().blocks;
    }

    /** Returns what the document shows. */
    public VisibleText text() {
        return VisibleText.of(this, blocks(), false);
    }

    /** Returns what the document shows, with the numbers of its lists' items. */
    public VisibleText numberedText() {
        return VisibleText.of(this, blocks(), true);
    }

    /** Returns the links and images in their order. */
    public List<Link> links() {
        List<Link> links = new ArrayList<>();
        ParseBudget budget = newBudget();
        forEachContent(
                List.of("]", "<"),
                lines -> forEachInline(lines, budget, node -> linkOf(node).ifPresent(links::add)));
        return links;
    }

    /** Returns the markdown with only the text of the links that pass the test, which gets each one's markdown and target in order. */
    public String unlink(BiPredicate<String, String> unwanted) {
        LinkEdits.Unwanted test =
                (start, textEnd, target) -> unwanted.test(markdown().substring(start + 1, textEnd), target.get());
        return LinkEdits.removing(this, test, false).applyTo(page).markdown();
    }

    /** Returns the fragment of the nearest anchor at or before a place in the markdown, or the empty string. */
    public String fragmentAt(int offset) {
        int before = anchorsBefore(offset + 1);
        return before == 0 ? "" : page.anchors().get(before - 1).fragment();
    }

    /**
     * Returns what a URL's fragment stands for: a heading with all that is under it, a reference's entry with its
     * description, or a PDF's page. It is empty if the page has no such anchor, in any letter case.
     */
    public Optional<Span> section(String fragment) {
        return Sections.find(this, fragment);
    }

    /** Returns the chunks that search ranks. They have no link targets or images, which are not what a page says. */
    public List<Chunk> chunks() {
        Document plain = edited(LinkEdits.removing(this, (start, textEnd, target) -> true, true));
        return plain.chunks(ChunkSize.forSearch(plain.markdown()));
    }

    /** Returns the chunks in page order, which do not overlap; none if the page is blank. */
    public List<Chunk> chunks(ChunkSize size) {
        return Chunks.of(this, size);
    }

    /** Returns the passages in page order. A block stays whole up to a number of characters, and only a table's row may be longer. */
    public List<Passage> passages(int maxLength) {
        return Splitter.forExcerpts(this, maxLength);
    }

    /** Returns the passages in runs, each of which begins with its headings or is an entry of a reference. */
    public List<List<Passage>> sections(List<Passage> passages) {
        return Sections.group(this, passages);
    }

    /** Returns a run of neighbouring passages as a document that is well formed by itself, with their anchors. */
    public Document excerpt(List<Passage> run) {
        return of(ExcerptWriter.page(this, run));
    }

    /** Returns how many of the page's anchors lie before a place. */
    int anchorsBefore(int offset) {
        return BinarySearch.countWhile(page.anchors(), anchor -> anchor.offset() < offset);
    }

    boolean hasAnchorIn(int start, int end) {
        int next = anchorsBefore(start);
        return next < page.anchors().size() && page.anchors().get(next).offset() < end;
    }

    ParseBudget newBudget() {
        return new ParseBudget(checkDeadline);
    }

    Node inlines(List<Span> lines, ParseBudget budget) {
        return parsed().inlines.parse(markdown(), lines, budget);
    }

    /** Gives the lines of each paragraph, heading and cell to {@code action}, if its block has one of the marks. */
    void forEachContent(List<String> marks, Consumer<List<Span>> action) {
        ForwardSearch next = new ForwardSearch(markdown(), marks);
        for (Block block : blocks()) {
            if (block.kind() != Block.Kind.CODE && next.from(block.start()) < block.end()) {
                block.inlineContent().forEach(action);
            }
        }
    }

    void forEachInline(List<Span> lines, ParseBudget budget, Consumer<Node> action) {
        Nodes.forEach(inlines(lines, budget), node -> {
            if (!node.getSourceSpans().isEmpty()) {
                action.accept(node);
            }
        });
    }

    private static Optional<Link> linkOf(Node node) {
        Span span = new Span(Nodes.start(node), Nodes.end(node));
        if (node instanceof org.commonmark.node.Link link) {
            return Optional.of(new Link(Nodes.words(node), link.getDestination(), false, span));
        }
        return node instanceof Image image
                ? Optional.of(new Link(Nodes.words(node), image.getDestination(), true, span))
                : Optional.empty();
    }

    /** Edits within blocks leave the blocks as they are, so these are moved and not parsed again. */
    private Document edited(Edits edits) {
        if (edits.isEmpty()) {
            return this;
        }
        Document edited = new Document(edits.applyTo(page), checkDeadline);
        List<Block> moved = new ArrayList<>(blocks().size());
        for (Block block : blocks()) {
            Leaf leaf = block.leaf().movedBy(edits);
            if (leaf.range().end() > leaf.range().start()) {
                edited.append(leaf, moved);
            }
        }
        edited.parsed.set(new Parsed(moved, parsed().inlines));
        return edited;
    }

    private Parsed parsed() {
        if (parsed.get() == null) {
            parsed.compareAndSet(null, parse());
        }
        return requireNonNull(parsed.get());
    }

    private Parsed parse() {
        BoundedBlockParser.Tree tree = BoundedBlockParser.parse(markdown(), newBudget());
        List<Block> blocks = new ArrayList<>();
        List<Node> definitions = new ArrayList<>();
        Nodes.forEach(tree.root(), node -> {
            Leaf.of(node).forEach(leaf -> append(leaf, blocks));
            if (node instanceof LinkReferenceDefinition) {
                definitions.add(node);
            }
        });
        // The inline parser keeps the definitions, which would keep the whole tree.
        definitions.forEach(Node::unlink);
        return new Parsed(Collections.unmodifiableList(blocks), tree.inlines());
    }

    private void append(Leaf leaf, List<Block> blocks) {
        blocks.add(new Block(this, leaf, blocks.isEmpty() ? null : blocks.get(blocks.size() - 1)));
    }
}
