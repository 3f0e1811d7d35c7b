package dev.webctx.kit.text;

import java.util.Arrays;
import java.util.List;

/** Finds where one of some strings stands next. It remembers, so any number of questions read the text once for each string. */
public final class ForwardSearch {
    private final String text;
    private final List<String> wanted;
    private final int[] next;

    /** Starts a search, which is not thread-safe. */
    public ForwardSearch(String text, List<String> wanted) {
        this.text = text;
        this.wanted = List.copyOf(wanted);
        this.next = new int[wanted.size()];
        Arrays.fill(next, -1);
    }

    /** Returns the first such place from {@code start} on, or the text's length. No call may go back past a place that was found. */
    public int from(int start) {
        int first = text.length();
        for (int i = 0; i < next.length; i++) {
            if (next[i] < start) {
                int found = text.indexOf(wanted.get(i), start);
                next[i] = found < 0 ? text.length() : found;
            }
            first = Math.min(first, next[i]);
        }
        return first;
    }
}
