package dev.webctx.internal.observe;

import dev.webctx.api.Reason;
import dev.webctx.internal.failure.Failures;
import org.jspecify.annotations.Nullable;

/** How an operation came out, in the words of {@link dev.webctx.observe.Operation.Result}. */
public record Outcome(String status, @Nullable Reason failure) {
    public static final Outcome OK = new Outcome("ok", null);
    public static final Outcome PARTIAL = new Outcome("partial", null);

    public static Outcome partialIf(boolean incomplete) {
        return incomplete ? PARTIAL : OK;
    }

    public static Outcome of(Throwable fault) {
        Reason reason = Failures.of(fault).reason();
        return new Outcome(reason.code(), reason);
    }
}
