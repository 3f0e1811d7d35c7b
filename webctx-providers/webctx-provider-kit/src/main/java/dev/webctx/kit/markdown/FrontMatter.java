package dev.webctx.kit.markdown;

import dev.webctx.kit.text.Texts;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.front.matter.YamlFrontMatterVisitor;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/**
 * The YAML block at the top of a markdown file.
 *
 * @param length the number of characters that it takes up, with the blank lines after it
 */
record FrontMatter(String yaml, int length) {
    /** The extension alone would take all that follows a rule at the top of a page for front matter. */
    private static final Pattern BLOCK = Pattern.compile(
            "---[ \\t]*+\\n(?:(?:#.{0,200}+)?\\n){0,20}+([\\w-]++:(?s:.){0,32768}?)\\n(?:---|\\.\\.\\.)[ \\t]*+(?:\\n++|$)");

    private static final Pattern BLOCK_SCALAR = Pattern.compile("[|>][+-]?(?: |$)");
    private static final Pattern COMMENT = Pattern.compile("^('.*'|\".*\"|[^'\"].*?) #[^'\"]*+$");
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(YamlFrontMatterExtension.create()))
            .inlineParserFactory(context -> (lines, block) -> {})
            .build();

    /** Returns the front matter of a text whose lines end in line feeds. It is empty if the text has none. */
    static FrontMatter of(String text) {
        Matcher block = BLOCK.matcher(text);
        return block.lookingAt() ? new FrontMatter(block.group(1), block.end()) : new FrontMatter("", 0);
    }

    /** Returns the value of a top-level key on one line, or the empty string. */
    String value(String key) {
        // The extension knows neither nesting nor folded lines, so it is given this entry alone, on one line.
        Matcher entry = Pattern.compile("(?ms)^" + key + ":(.*?)(?=^\\S|\\z)").matcher(yaml);
        if (!entry.find()) {
            return "";
        }
        String value = Texts.oneLine(entry.group(1));
        Matcher blockScalar = BLOCK_SCALAR.matcher(value);
        if (blockScalar.lookingAt()) {
            return value.substring(blockScalar.end());
        }
        Node document = PARSER.parse("---\nkey: " + COMMENT.matcher(value).replaceFirst("$1") + "\n---\n");
        return String.join(" ", YamlFrontMatterVisitor.readData(document).getOrDefault("key", List.of()));
    }
}
