package dev.webctx.kit.markdown;

import dev.webctx.kit.text.Script;
import java.util.function.ToIntFunction;

/**
 * How large a chunk may be.
 *
 * @param counter returns the number of tokens in a text
 * @param splitsCode whether a code block that is too large is cut between its lines, or stays whole
 */
public record ChunkSize(int maxTokens, ToIntFunction<String> counter, boolean splitsCode) {
    private static final int FOR_SEARCH = 1_400;
    private static final ToIntFunction<String> LENGTH = String::length;

    static ChunkSize ofCharacters(int maxLength) {
        return new ChunkSize(maxLength, LENGTH, true);
    }

    /** Returns the size that the ranking of search was tuned for, in characters. Most pages need no weighing of them. */
    static ChunkSize forSearch(String markdown) {
        return weightedLength(markdown) == markdown.length()
                ? ofCharacters(FOR_SEARCH)
                : new ChunkSize(FOR_SEARCH, ChunkSize::weightedLength, true);
    }

    int count(String text, int start, int end) {
        return counter.equals(LENGTH) ? end - start : count(text.substring(start, end));
    }

    int count(String text) {
        return counter.applyAsInt(text);
    }

    /** A Chinese, Japanese or Korean character says about as much as three letters. */
    private static int weightedLength(String text) {
        int length = text.length();
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (character > Byte.MAX_VALUE && Script.of(character).isDense()) {
                length += 2;
            }
        }
        return length;
    }
}
