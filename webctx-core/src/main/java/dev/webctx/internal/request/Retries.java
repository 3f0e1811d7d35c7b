package dev.webctx.internal.request;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Repeats what failed temporarily, as long as the pause fits the deadline. */
final class Retries {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(225);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
    private static final Duration JITTER = Duration.ofMillis(75);
    // Failsafe takes a negative delay to mean its own backoff.
    private static final Duration USE_BACKOFF = Duration.ofNanos(-1);

    private Retries() {}

    /** Runs the attempt, and again after each temporary failure for as long as it is repeatable. */
    static <T> T run(int retries, Deadline deadline, BooleanSupplier repeatable, Supplier<T> attempt) {
        AtomicInteger attempts = new AtomicInteger();
        RetryPolicy<T> policy = RetryPolicy.<T>builder()
                .withMaxRetries(retries)
                .withBackoff(FIRST_PAUSE, LONGEST_PAUSE)
                .withJitter(JITTER)
                .withDelayFn(context -> requestedPause(context.getLastException()))
                .handleIf(fault -> fault instanceof WebContextException failure
                        && failure.isTemporary()
                        && repeatable.getAsBoolean()
                        && pauseFits(failure, attempts.get(), deadline))
                .build();
        try {
            return Failsafe.with(policy).get(() -> {
                attempts.incrementAndGet();
                return attempt.get();
            });
        } catch (FailsafeException interrupted) {
            throw deadline.failure();
        }
    }

    /** The jitter is added first, so that it never shortens the pause that a server asked for. */
    private static Duration requestedPause(WebContextException failure) {
        return failure.retryAfter().map(JITTER::plus).orElse(USE_BACKOFF);
    }

    /** Failsafe's {@code withMaxDuration} would cut the pause short and try again, and the failure would be a timeout. */
    private static boolean pauseFits(WebContextException failure, int attempts, Deadline deadline) {
        Duration left = deadline.remaining().minus(JITTER.multipliedBy(2));
        Duration pause = failure.retryAfter().orElse(FIRST_PAUSE.multipliedBy(1L << Math.min(attempts - 1, 5)));
        return pause.compareTo(left) < 0;
    }
}
