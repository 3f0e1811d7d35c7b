package dev.webctx.internal.citation;

import dev.webctx.internal.focus.BinarySearch;
import java.util.Arrays;

/** Text made from some markdown, each character of which knows its place there. */
final class MappedText {
    private final StringBuilder text = new StringBuilder();
    private int[] offsets = new int[64];

    /** Returns the markdown as it is written. */
    static MappedText of(String markdown) {
        MappedText same = new MappedText();
        for (int i = 0; i < markdown.length(); i++) {
            same.add(markdown.charAt(i), i);
        }
        return same;
    }

    void add(char character, int offset) {
        if (text.length() == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * offsets.length);
        }
        offsets[text.length()] = offset;
        text.append(character);
    }

    CharSequence text() {
        return text;
    }

    int length() {
        return text.length();
    }

    int offsetOf(int index) {
        return offsets[index];
    }

    /** Returns the characters that come from a span of the markdown. */
    String within(Span span) {
        return text.substring(countBefore(span.start()), countBefore(span.end()))
                .strip();
    }

    /** Returns the index of the first character that comes from this place in the markdown or a later one. */
    int countBefore(int offset) {
        return BinarySearch.count(text.length(), index -> offsets[index] < offset);
    }
}
