package dev.webctx.internal.focus;

import java.util.function.BiPredicate;

/** Drops link targets from text that is only scored or measured. It does not parse, so it would drop them in code too. */
final class LinkTargetRemover {
    private static final String OPENER = "](http";
    private static final int MAX_TEXT_LENGTH = 80;

    private LinkTargetRemover() {}

    /** The test gets text that ends with the link's own, and the target. */
    static String remove(String markdown, BiPredicate<String, String> unwanted) {
        int open = markdown.indexOf(OPENER);
        if (open < 0) {
            return markdown;
        }
        StringBuilder kept = new StringBuilder(markdown.length());
        int copied = 0;
        while (open >= 0) {
            int close = endOfTarget(markdown, open + 2);
            if (markdown.startsWith(")", close)
                    && unwanted.test(
                            markdown.substring(Math.max(0, open - MAX_TEXT_LENGTH), open),
                            markdown.substring(open + 2, close))) {
                kept.append(markdown, copied, open);
                copied = close + 1;
            }
            open = markdown.indexOf(OPENER, close);
        }
        return kept.append(markdown, copied, markdown.length()).toString();
    }

    private static int endOfTarget(String markdown, int start) {
        int at = start;
        while (at < markdown.length() && markdown.charAt(at) > ' ' && markdown.charAt(at) != ')') {
            at += markdown.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, markdown.length());
    }
}
