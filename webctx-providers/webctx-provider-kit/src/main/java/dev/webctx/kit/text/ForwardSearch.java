package dev.webctx.kit.text;

import java.util.Arrays;

/** Finds where one of some strings stands next. It remembers, so any number of questions read the text once for each string. */
public final class ForwardSearch {
    private final String text;
    private final String[] wanted;
    private final int[] next;

    /** Starts a search, which is not thread-safe. */
    public ForwardSearch(String text, String... wanted) {
        this.text = text;
        this.wanted = wanted.clone();
        this.next = new int[wanted.length];
        Arrays.fill(next, -1);
    }

    /** Returns the first such place from {@code start} on, or the text's length. No call may go back past a place that was found. */
    public int from(int start) {
        int first = text.length();
        for (int i = 0; i < next.length; i++) {
            if (next[i] < start) {
                int found = text.indexOf(wanted[i], start);
                next[i] = found < 0 ? text.length() : found;
            }
            first = Math.min(first, next[i]);
        }
        return first;
    }
}
