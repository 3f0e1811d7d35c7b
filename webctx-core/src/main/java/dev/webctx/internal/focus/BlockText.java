package dev.webctx.internal.focus;

import java.util.Arrays;
import java.util.List;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;

/** A block's lines without the indentation and quote marks of its containers, and where they stand in the page. */
final class BlockText {
    private final String text;
    private final int[] textStarts;
    private final int[] pageStarts;

    /** The first line begins at {@code start}, which lets it keep a list item's marker. */
    BlockText(Node block, int start, String page) {
        List<SourceSpan> spans = block.getSourceSpans();
        textStarts = new int[spans.size()];
        pageStarts = new int[spans.size()];
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < spans.size(); i++) {
            SourceSpan span = spans.get(i);
            // An empty line has no span.
            lines.append("\n"
                    .repeat(i == 0 ? 0 : span.getLineIndex() - spans.get(i - 1).getLineIndex()));
            textStarts[i] = lines.length();
            pageStarts[i] = i == 0 ? start : span.getInputIndex();
            lines.append(page, pageStarts[i], span.getInputIndex() + span.getLength());
        }
        text = lines.toString();
    }

    String text() {
        return text;
    }

    int pageOffset(int index) {
        int found = Arrays.binarySearch(textStarts, index);
        int line = found >= 0 ? found : -found - 2;
        return pageStarts[line] + index - textStarts[line];
    }

    /** Returns the index past the end of the line that holds {@code index}. */
    int nextLine(int index) {
        int end = text.indexOf('\n', index);
        return end < 0 ? text.length() : end + 1;
    }
}
