package dev.webctx.kit.markdown;

import dev.webctx.api.WebContextException;
import dev.webctx.kit.markdown.MarkdownWriter.Style;
import java.util.List;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;

/**
 * Writes a model's markdown anew from its parsed form. Code, lists, quotes, tables and emphasis are kept; links, images
 * and HTML become the text that they were written in. Since nothing is copied as markup, a fence that the model left open
 * ends with its text.
 */
final class InertMarkdown {
    private static final int MAX_INLINE_DEPTH = 8;

    private final String source;
    private final MarkdownWriter out = new MarkdownWriter();
    private final ParseBudget budget = new ParseBudget(() -> {});
    private final BoundedBlockParser.Tree tree;
    private boolean endsInParagraph;
    private boolean inCell;

    private InertMarkdown(String source) {
        this.source = source;
        tree = BoundedBlockParser.parse(source, budget);
    }

    static String write(String untrusted, String ending) {
        InertMarkdown writer;
        try {
            writer = new InertMarkdown(untrusted);
            writer.writeChildren(writer.tree.root());
        } catch (WebContextException tooComplex) {
            return InertInline.line(untrusted) + " " + ending;
        }
        String markdown = writer.out.toPage(Document.NO_URL).build().markdown();
        return markdown.isEmpty() ? ending : markdown + (writer.endsInParagraph ? " " : "\n\n") + ending;
    }

    private void writeChildren(Node parent) {
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            write(child);
        }
    }

    private void write(Node block) {
        if (block instanceof FencedCodeBlock code) {
            writeCode(
                    code.getLiteral(),
                    code.getInfo() == null ? "" : code.getInfo().split("\\s", 2)[0]);
        } else if (block instanceof IndentedCodeBlock code) {
            writeCode(code.getLiteral(), "");
        } else if (block instanceof ListBlock list) {
            writeList(list);
        } else if (block instanceof BlockQuote) {
            out.openQuote();
            writeChildren(block);
            out.closeBlock();
        } else if (block instanceof TableParser.Table) {
            writeTable(block);
        } else if (!(block instanceof ThematicBreak)) {
            writeParagraph(block);
        }
    }

    private void writeCode(String code, String language) {
        out.codeBlock(code, language);
        endsInParagraph = false;
    }

    private void writeList(ListBlock list) {
        Integer first = list instanceof OrderedList ordered ? ordered.getMarkerStartNumber() : null;
        int count = 0;
        for (Node item = list.getFirstChild(); item != null; item = item.getNext()) {
            if (first == null) {
                out.openBulletItem();
            } else {
                out.openNumberedItem(first + count++);
            }
            writeChildren(item);
            out.closeBlock();
        }
    }

    private void writeTable(Node table) {
        out.openTable();
        inCell = true;
        for (Leaf row : Leaf.of(table)) {
            out.openRow();
            for (Span cell : TableParser.cells(source, row.content().get(0), row.size())) {
                InertInline text = new InertInline();
                addContent(List.of(cell), text);
                text.writeTo(out.openCell(row.kind() == Block.Kind.HEADER_ROW, 1, 1));
                out.closeBlock();
            }
            out.closeBlock();
        }
        inCell = false;
        out.closeBlock();
        endsInParagraph = false;
    }

    /** A heading becomes bold text, since the answer's structure is not the model's to set. */
    private void writeParagraph(Node block) {
        InertInline text = new InertInline();
        if (block instanceof Paragraph || block instanceof Heading) {
            addContent(Leaf.of(block).get(0).content(), text);
        } else {
            text.appendSource(sourceOf(block));
        }
        if (block instanceof Heading) {
            text.style(Style.BOLD, 0, text.length());
        }
        text.writeTo(out);
        endsInParagraph |= out.hasText();
        out.endParagraph();
    }

    private void addContent(List<Span> lines, InertInline text) {
        addChildren(tree.inlines().parse(source, lines, budget), text, 0);
    }

    private void addChildren(Node parent, InertInline text, int depth) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof Text literal) {
                text.append(literal.getLiteral().replace('\n', ' '));
            } else if (node instanceof Code code) {
                text.appendCode(inCell ? code.getLiteral().replace("\\|", "|") : code.getLiteral());
            } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
                text.append(node instanceof SoftLineBreak ? " " : "\n");
            } else if (node instanceof Delimited && depth < MAX_INLINE_DEPTH && isMeantAsEmphasis(node)) {
                int start = text.length();
                addChildren(node, text, depth + 1);
                text.style(node instanceof StrongEmphasis ? Style.BOLD : Style.ITALIC, start, text.length());
            } else {
                text.appendSource(sourceOf(node));
            }
        }
    }

    /** In an answer about code, {@code __init__} is a name and {@code 2*3*4} a product. */
    private boolean isMeantAsEmphasis(Node emphasis) {
        int start = Nodes.start(emphasis);
        boolean withinWord =
                start > 0 && source.charAt(start - 1) < 0x80 && Character.isLetterOrDigit(source.charAt(start - 1));
        return !withinWord && !sourceOf(emphasis).matches("__\\w+");
    }

    private String sourceOf(Node node) {
        return String.join(
                " ",
                node.getSourceSpans().stream()
                        .map(span -> source.substring(span.getInputIndex(), span.getInputIndex() + span.getLength()))
                        .toList());
    }
}
