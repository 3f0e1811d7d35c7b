package dev.webctx.internal.task;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.text.Texts;
import dev.webctx.tools.ToolStatus;
import org.jspecify.annotations.Nullable;

/** Ends a tool call with a status other than success. It never leaves the task. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final ToolStatus status;
    final @Nullable Reason reason;
    final String advice;

    Refusal(ToolStatus status, String advice) {
        this(status, null, advice);
    }

    Refusal(ToolStatus status, @Nullable Reason reason, String advice) {
        super(advice, null, false, false);
        this.status = status;
        this.reason = reason;
        this.advice = Texts.abbreviate(Texts.oneLine(advice), 600);
    }

    static Refusal invalid(String advice) {
        return new Refusal(ToolStatus.INVALID_ARGUMENTS, advice);
    }

    static Refusal spent(String what) {
        return new Refusal(
                ToolStatus.BUDGET_EXHAUSTED, what + "; answer from the sources that you have, and say what is missing");
    }

    static Refusal of(WebContextException failure, ToolStatus otherwise) {
        return switch (failure.reason()) {
            case EMPTY -> new Refusal(ToolStatus.EMPTY, failure.getMessage());
            case REFUSED -> new Refusal(ToolStatus.OUTSIDE_SOURCE_SCOPE, failure.getMessage());
            default -> new Refusal(otherwise, failure.reason(), failure.getMessage());
        };
    }
}
