package dev.webctx.common.markdown;

import static java.util.stream.Collectors.joining;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Parses markdown into a tree that knows its place in the source, and walks it without recursion. */
public final class MarkdownTree {
    private static final int MAX_BLOCK_DEPTH = 100;
    private static final Parser PARSER =
            parser(IncludeSourceSpans.BLOCKS_AND_INLINES).build();
    private static final Parser BLOCK_PARSER = parser(IncludeSourceSpans.BLOCKS)
            .inlineParserFactory(context -> (lines, block) -> {})
            .build();

    private MarkdownTree() {}

    /**
     * Returns the document node.
     *
     * @throws WebContextException with {@link Reason#TOO_LARGE} if its markup is nested thousands deep
     */
    public static Node parse(String markdown) {
        try {
            return PARSER.parse(markdown);
        } catch (StackOverflowError tooDeep) {
            throw new WebContextException(Reason.TOO_LARGE, "The page's markup is nested too deeply to read");
        }
    }

    /** Returns the document node with its blocks and nothing inside them, which is much quicker. */
    public static Node parseBlocks(String markdown) {
        return BLOCK_PARSER.parse(markdown);
    }

    /** Returns the nodes below the root, in document order. */
    public static Stream<Node> descendants(Node root) {
        return Stream.iterate(root.getFirstChild(), Objects::nonNull, node -> following(node, root));
    }

    /** Returns the text that a node shows, on one line. */
    public static String plainText(Node root) {
        return descendants(root).map(MarkdownTree::literal).collect(joining());
    }

    /** Returns the index in the source at which a node starts. */
    public static int start(Node node) {
        return node.getSourceSpans().get(0).getInputIndex();
    }

    /** Returns the index in the source just past a node. */
    public static int end(Node node) {
        SourceSpan last = node.getSourceSpans().get(node.getSourceSpans().size() - 1);
        return last.getInputIndex() + last.getLength();
    }

    private static Parser.Builder parser(IncludeSourceSpans spans) {
        return Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .includeSourceSpans(spans)
                .maxOpenBlockParsers(MAX_BLOCK_DEPTH);
    }

    private static String literal(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        return node instanceof SoftLineBreak || node instanceof HardLineBreak ? " " : "";
    }

    private static @Nullable Node following(Node node, Node root) {
        if (node.getFirstChild() != null) {
            return node.getFirstChild();
        }
        Node last = node;
        while (!last.equals(root) && last.getNext() == null) {
            last = last.getParent();
        }
        return last.equals(root) ? null : last.getNext();
    }
}
