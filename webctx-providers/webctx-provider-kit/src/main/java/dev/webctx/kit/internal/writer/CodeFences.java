package dev.webctx.kit.internal.writer;

import org.commonmark.text.Characters;

/** Puts code between more backticks than it holds, so that it cannot break out. */
public final class CodeFences {
    private static final int SHORTEST_FENCE = 3;

    private CodeFences() {}

    /** Returns a fenced block. The language may be empty, and loses the characters that no language's name has. */
    public static String block(String code, String language) {
        String fence = "`".repeat(Math.max(SHORTEST_FENCE, longestBacktickRun(code) + 1));
        return String.join("", fence, infoString(language), "\n", code, code.endsWith("\n") ? "" : "\n", fence);
    }

    /** Appends a code span for one line of code that neither starts nor ends with a space. */
    static void appendSpan(String code, StringBuilder out) {
        String fence = "`".repeat(longestBacktickRun(code) + 1);
        String padding = code.startsWith("`") || code.endsWith("`") ? " " : "";
        out.append(fence).append(padding).append(code).append(padding).append(fence);
    }

    private static String infoString(String language) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < language.length(); i++) {
            char c = language.charAt(i);
            if ((c < 0x80 && Character.isLetterOrDigit(c)) || "_+#.-".indexOf(c) >= 0) {
                kept.append(c);
            }
        }
        return kept.toString();
    }

    private static int longestBacktickRun(String code) {
        int longest = 0;
        int at = code.indexOf('`');
        while (at >= 0) {
            int end = Characters.skip('`', code, at, code.length());
            longest = Math.max(longest, end - at);
            at = code.indexOf('`', end);
        }
        return longest;
    }
}
