package dev.webctx.tools;

import java.util.Locale;

/** How the check of an answer came out. */
public enum AnswerStatus {
    /** Every claim was accepted. */
    OK,
    /** Some claims were accepted and some rejected. */
    PARTIAL,
    /** No claim was accepted. */
    INSUFFICIENT_EVIDENCE;

    /** Returns the word that stands for this status in JSON, such as {@code insufficient_evidence}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
