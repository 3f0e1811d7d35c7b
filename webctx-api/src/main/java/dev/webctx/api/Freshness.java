package dev.webctx.api;

import java.time.Duration;

/** How recent search results must be. */
public enum Freshness {
    /** The last 24 hours. */
    DAY,
    /** The last 7 days. */
    WEEK,
    /** The last 31 days. */
    MONTH,
    /** The last 365 days. */
    YEAR;

    /** Returns the length of the window. */
    public Duration duration() {
        return Duration.ofDays(
                switch (this) {
                    case DAY -> 1;
                    case WEEK -> 7;
                    case MONTH -> 31;
                    case YEAR -> 365;
                });
    }
}
