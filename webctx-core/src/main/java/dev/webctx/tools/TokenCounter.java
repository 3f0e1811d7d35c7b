package dev.webctx.tools;

import dev.webctx.internal.focus.TokenEstimate;

/** Counts the tokens of a text as the application's model would. Must be thread-safe. */
@FunctionalInterface
public interface TokenCounter {
    /** Returns the default, which needs no tokenizer and errs on the high side, for Chinese and for code too. */
    static TokenCounter estimate() {
        return TokenEstimate::of;
    }

    /** Returns the number of tokens, which must not be negative. */
    int count(String text);
}
