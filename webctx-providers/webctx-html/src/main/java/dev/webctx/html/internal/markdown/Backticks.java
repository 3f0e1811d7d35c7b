package dev.webctx.html.internal.markdown;

/** Sizes the fence that code cannot break out of. */
final class Backticks {
    private Backticks() {}

    static int longestRun(String code) {
        int longest = 0;
        int at = code.indexOf('`');
        while (at >= 0) {
            int start = at;
            while (at < code.length() && code.charAt(at) == '`') {
                at++;
            }
            longest = Math.max(longest, at - start);
            at = code.indexOf('`', at);
        }
        return longest;
    }
}
