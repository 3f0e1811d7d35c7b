package dev.webctx.pdf.markdown;

import dev.webctx.common.markdown.MarkdownText;
import dev.webctx.common.markdown.MarkdownTree;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/** Escapes only text that would be taken for markup, since "x[1]" and "a * b" are cheaper and easier to quote as they are. */
final class Escaping {
    private static final String SIGNS = "\n\\`*_[<&~#";

    private static final Pattern TASK_OR_FOOTNOTE = Pattern.compile("\\[(?:[ xX]]|\\^)");

    private Escaping() {}

    /** Returns markdown for each line of one paragraph. */
    static List<String> lines(List<String> lines) {
        return staysText(String.join("\n", lines))
                ? lines
                : lines.stream().map(MarkdownText::escape).toList();
    }

    static String cell(String text) {
        return text.contains("|")
                ? MarkdownText.escape(text)
                : lines(List.of(text)).get(0);
    }

    /** Looks for what parsing a paragraph does not show: GitHub's extensions, and the closing marks of a heading. */
    private static boolean isOtherMarkup(String text) {
        return text.indexOf('~') != text.lastIndexOf('~')
                || text.contains("\n|")
                || text.endsWith("#")
                || TASK_OR_FOOTNOTE.matcher(text).lookingAt();
    }

    private static boolean staysText(String text) {
        if (text.isEmpty()
                || (Character.isLetter(text.charAt(0)) && SIGNS.chars().allMatch(sign -> text.indexOf(sign) < 0))) {
            return true;
        }
        if (isOtherMarkup(text) || !(MarkdownTree.parse(text).getFirstChild() instanceof Paragraph paragraph)) {
            return false;
        }
        StringBuilder parsed = new StringBuilder();
        for (Node node = paragraph.getFirstChild(); node != null; node = node.getNext()) {
            if (node instanceof Text plain) {
                parsed.append(plain.getLiteral());
            } else if (node instanceof SoftLineBreak) {
                parsed.append('\n');
            }
        }
        return text.contentEquals(parsed);
    }
}
