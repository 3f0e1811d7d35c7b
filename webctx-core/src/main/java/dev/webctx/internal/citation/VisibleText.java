package dev.webctx.internal.citation;

import dev.webctx.common.markdown.MarkdownTree;
import java.util.List;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Block;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;

/** Works out what markdown shows once it is rendered: no marks or link targets, and a line for each block. */
final class VisibleText {
    private final String markdown;
    private final boolean listNumbers;
    private final MappedText shown = new MappedText();
    private int offset;

    private VisibleText(String markdown, boolean listNumbers) {
        this.markdown = markdown;
        this.listNumbers = listNumbers;
    }

    static MappedText of(String markdown, boolean listNumbers) {
        VisibleText visible = new VisibleText(markdown, listNumbers);
        MarkdownTree.descendants(MarkdownTree.parse(markdown)).forEach(visible::add);
        return visible.shown;
    }

    private void add(Node node) {
        if (node instanceof Block || node instanceof TableCell || node instanceof HardLineBreak) {
            shown.add('\n', offset);
        } else if (node instanceof SoftLineBreak) {
            shown.add(' ', offset);
        }
        if (!node.getSourceSpans().isEmpty()) {
            addContent(node, node.getSourceSpans());
        }
    }

    private void addContent(Node node, List<SourceSpan> spans) {
        if (node instanceof Text text) {
            addLiteral(text.getLiteral(), node);
        } else if (node instanceof Code code) {
            addLiteral(code.getLiteral(), node);
        } else if (node instanceof HtmlInline tag) {
            addLiteral(tag.getLiteral().matches("(?i)<br ?/?>") ? "\n" : tag.getLiteral(), node);
        } else if (node instanceof FencedCodeBlock code) {
            addLines(spans.subList(1, spans.size() - (code.getClosingFenceLength() == null ? 0 : 1)));
        } else if (node instanceof IndentedCodeBlock || node instanceof HtmlBlock) {
            addLines(spans);
        } else if (listNumbers && node instanceof ListItem && node.getParent() instanceof OrderedList) {
            int start = MarkdownTree.start(node);
            String line =
                    markdown.substring(start, start + Math.min(16, spans.get(0).getLength()));
            addLiteral(line.strip().split("\\s", 2)[0], node);
        }
    }

    /** Escapes and entities make a literal shorter than its source, so each character is looked for there. */
    private void addLiteral(String literal, Node node) {
        int end = MarkdownTree.end(node);
        int next = Math.max(offset, MarkdownTree.start(node));
        for (int i = 0; i < literal.length(); i++) {
            int found = next;
            while (found < Math.min(end, next + 12) && markdown.charAt(found) != literal.charAt(i)) {
                found++;
            }
            offset = Math.max(offset, Math.min(end - 1, found < Math.min(end, next + 12) ? found : next));
            next = offset + 1;
            shown.add(literal.charAt(i), offset);
        }
    }

    private void addLines(List<SourceSpan> lines) {
        for (SourceSpan line : lines) {
            for (int i = 0; i < line.getLength(); i++) {
                offset = line.getInputIndex() + i;
                shown.add(markdown.charAt(offset), offset);
            }
            shown.add('\n', offset);
        }
    }
}
