package dev.webctx.internal.adapter;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How an adapter checks answers.
 *
 * @param reprompts how often a model is asked again
 * @param judged whether a model judges the claims
 * @param judge that model, or null for the one that wrote the answer
 * @param <M> the framework's type of model
 */
public record CheckRules<M>(
        int reprompts,
        boolean requireSupport,
        boolean judged,
        @Nullable M judge,
        Duration judgeTimeout) {
    /** Refuses what cannot work. */
    public CheckRules {
        if (reprompts < 0) {
            throw new IllegalArgumentException("reprompts must not be negative, but is " + reprompts);
        }
        if (judgeTimeout.isNegative() || judgeTimeout.isZero()) {
            throw new IllegalArgumentException("The judge's timeout must be positive, but is " + judgeTimeout);
        }
    }

    /** Returns the defaults, but for the reprompts. */
    public static <M> CheckRules<M> withReprompts(int reprompts) {
        return new CheckRules<>(reprompts, false, true, null, Duration.ofSeconds(30));
    }

    public CheckRules<M> requiringSupport() {
        return new CheckRules<>(reprompts, true, judged, judge, judgeTimeout);
    }

    /** Takes null for no judge at all. */
    public CheckRules<M> judgedBy(@Nullable M model) {
        return new CheckRules<>(reprompts, requireSupport, model != null, model, judgeTimeout);
    }

    public CheckRules<M> judgeTimeout(Duration timeout) {
        return new CheckRules<>(reprompts, requireSupport, judged, judge, timeout);
    }
}
