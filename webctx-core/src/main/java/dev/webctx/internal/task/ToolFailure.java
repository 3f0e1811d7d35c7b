package dev.webctx.internal.task;

import dev.webctx.api.Reason;
import dev.webctx.kit.text.Texts;
import dev.webctx.tools.ToolStatus;
import org.jspecify.annotations.Nullable;

/** Ends a tool call with a status other than success, and a message for the model. It never leaves the task. */
final class ToolFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final ToolStatus status;
    final @Nullable Reason reason;

    ToolFailure(ToolStatus status, @Nullable Reason reason, String advice) {
        super(Texts.shortLine(advice, 600), null, false, false);
        this.status = status;
        this.reason = reason;
    }

    static ToolFailure invalid(String advice) {
        return new ToolFailure(ToolStatus.INVALID_ARGUMENTS, null, advice);
    }

    static ToolFailure spent(String what) {
        String advice = what + "; answer from the sources that you have, and say what is missing";
        return new ToolFailure(ToolStatus.BUDGET_EXHAUSTED, null, advice);
    }
}
