package dev.webctx.common.markdown;

import dev.webctx.common.text.Texts;
import java.net.URI;
import java.util.regex.Pattern;

/** Writes text from outside into markdown so that it stays text. */
public final class MarkdownText {
    private static final Pattern MARKUP = Pattern.compile(String.join(
            "|",
            "[\\\\`*\\[\\]~|]",
            "<(?=[\\p{L}\\p{N}/!?])",
            "&(?=#?\\w+;)",
            "(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])",
            "^[#>+=-]",
            "(?<= )#(?=#{0,9}$)",
            "(?<=^\\d{1,9})[.)](?= |$)"));
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private MarkdownText() {}

    /** Returns one line of markdown that renders as the text, wherever it is put. */
    public static String escape(String text) {
        return MARKUP.matcher(Texts.oneLine(text)).replaceAll("\\\\$0");
    }

    /** Returns a link whose text and target cannot end it early. */
    public static String link(String text, URI target) {
        return "[" + escape(text) + "](" + destination(target) + ")";
    }

    /** Returns the URL as it must stand between a link's parentheses. */
    public static String destination(URI target) {
        return target.toString().replaceAll("[()]|&(?=#?\\w+;)", "\\\\$0");
    }

    /** Returns a fenced block that the code cannot break out of. The language may be empty. */
    public static String fence(String code, String language) {
        int longest = BACKTICKS
                .matcher(code)
                .results()
                .mapToInt(run -> run.end() - run.start())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + language.replaceAll("[^\\w+#.-]", "") + "\n" + code + (code.endsWith("\n") ? "" : "\n") + fence;
    }
}
