package dev.webctx.kit.markdown;

import dev.webctx.kit.markdown.MarkdownPages.Resolver;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/** Works out the edits that change the links of a document and leave every other character as it is. */
final class LinkEdits {
    /** Says whether a link should go, given where it starts, where its text ends, and its target. */
    interface Unwanted {
        boolean test(int start, int textEnd, Supplier<String> target);
    }

    private static final Pattern ABSOLUTE = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:");
    private static final Pattern HTML_TARGET =
            Pattern.compile("(?i)<(?:a|(img))\\s(?:[^<>]{0,1000}?\\s)?(?:href|src)=(\"[^\"<>]*+\"|'[^'<>]*+')");

    private final String source;
    private final Edits edits = new Edits();

    private LinkEdits(String source) {
        this.source = source;
    }

    /** Returns the edits that take out all but the text of the links that pass the test, and perhaps the images. */
    static Edits removing(Document document, Unwanted unwanted, boolean images) {
        LinkEdits links = new LinkEdits(document.markdown());
        String source = document.markdown();
        forEachLink(
                document,
                List.of("]"),
                simple -> {
                    if (unwanted.test(simple.start(), simple.textEnd(), () -> simple.target(source))) {
                        links.edits.replace(simple.start(), simple.start() + 1, "");
                        links.dropTarget(simple.textEnd(), simple.end());
                    }
                },
                node -> {
                    int start = Nodes.start(node);
                    if (node instanceof Image && images) {
                        links.edits.replace(start, Nodes.end(node), "");
                    } else if (node instanceof Link link
                            && source.charAt(start) == '['
                            && unwanted.test(start, links.textEnd(link), link::getDestination)) {
                        links.keepOnlyText(node);
                    }
                });
        return links.edits;
    }

    /** Returns the edits that make each target absolute, and take out the images that are data URIs. */
    static Edits toAbsolute(Document document, Resolver resolver) {
        LinkEdits links = new LinkEdits(document.markdown());
        for (Block block : document.blocks()) {
            if (block.kind() == Block.Kind.DEFINITION) {
                int colon = links.source.indexOf("]:", block.start());
                absolute(block.leaf().target(), false, resolver)
                        .ifPresent(target -> links.edits.replace(colon, block.end(), "]: " + target));
            } else if (block.kind() == Block.Kind.HTML) {
                links.htmlToAbsolute(block.start(), block.end(), resolver);
            }
        }
        forEachLink(
                document,
                List.of("]", "<"),
                simple -> absolute(simple.target(links.source), false, resolver)
                        .ifPresent(target -> links.edits.replace(simple.textEnd(), simple.end(), "](" + target + ")")),
                node -> links.toAbsolute(node, resolver));
        return links.edits;
    }

    /** Of the content that has one of the marks, hands over the simple links where that will do, and else all nodes. */
    private static void forEachLink(
            Document document, List<String> marks, Consumer<SimpleLinks.Found> simple, Consumer<Node> parsed) {
        ParseBudget budget = document.newBudget();
        document.forEachContent(marks, lines -> {
            List<SimpleLinks.Found> found =
                    lines.size() == 1 ? SimpleLinks.in(document.markdown(), lines.get(0)) : null;
            if (found == null) {
                document.forEachInline(lines, budget, parsed);
            } else {
                budget.checkDeadline();
                found.forEach(simple);
            }
        });
    }

    private void toAbsolute(Node node, Resolver resolver) {
        int end = Nodes.end(node);
        if (node instanceof HtmlInline) {
            htmlToAbsolute(Nodes.start(node), end, resolver);
        } else if (node instanceof Image image && image.getDestination().startsWith("data:")) {
            edits.replace(Nodes.start(node), end, MarkdownText.escape(Nodes.words(node)));
        } else if (node instanceof Image image) {
            absolute(image.getDestination(), true, resolver)
                    .ifPresent(target -> edits.replace(textEnd(node), end, "](" + target + ")"));
        } else if (node instanceof Link link && source.charAt(end - 1) == ')') {
            absolute(link.getDestination(), false, resolver)
                    .ifPresent(target -> edits.replace(textEnd(node), end, "](" + target + ")"));
        }
    }

    /** Two code spans that come to touch are joined, or parted by a space, since their backticks would run together. */
    private void keepOnlyText(Node link) {
        int start = Nodes.start(link);
        int textEnd = textEnd(link);
        int end = Nodes.end(link);
        if (isSimpleCode(link.getPrevious()) && isSimpleCode(link.getFirstChild())) {
            edits.replace(start - 1, start + 2, "");
        } else {
            edits.replace(start, start + 1, source.startsWith("`[`", start - 1) ? " " : "");
        }
        if (isSimpleCode(link.getLastChild()) && isSimpleCode(link.getNext())) {
            edits.replace(textEnd - 1, end + 1, "");
        } else {
            dropTarget(textEnd, end);
        }
    }

    private void dropTarget(int textEnd, int end) {
        boolean touches =
                source.startsWith("`", textEnd - 1) && (source.startsWith("`", end) || source.startsWith("[`", end));
        edits.replace(textEnd, end, touches ? " " : "");
    }

    private boolean isSimpleCode(@Nullable Node node) {
        return node instanceof Code && !node.getSourceSpans().isEmpty() && !source.startsWith("``", Nodes.start(node));
    }

    /** READMEs write their logos and badges as HTML. */
    private void htmlToAbsolute(int start, int end, Resolver resolver) {
        Matcher tag = HTML_TARGET.matcher(source).region(start, end);
        while (tag.find()) {
            String target = source.substring(tag.start(2) + 1, tag.end(2) - 1);
            if (!ABSOLUTE.matcher(target).lookingAt()) {
                resolver.resolve(target, tag.group(1) != null)
                        .ifPresent(url -> edits.replace(tag.start(2), tag.end(2), "\"" + url + "\""));
            }
        }
    }

    private static Optional<String> absolute(String target, boolean image, Resolver resolver) {
        return ABSOLUTE.matcher(target).lookingAt()
                ? Optional.empty()
                : resolver.resolve(target, image).map(MarkdownText::destination);
    }

    /** Returns the index of the bracket that closes a link's text. */
    private int textEnd(Node link) {
        Node last = link.getLastChild();
        int from = last == null || last.getSourceSpans().isEmpty() ? Nodes.start(link) : Nodes.end(last);
        int bracket = source.indexOf(']', from);
        return bracket < 0 ? Nodes.end(link) : Math.min(bracket, Nodes.end(link));
    }
}
