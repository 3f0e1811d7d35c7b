package dev.webctx.site.internal;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import java.time.Duration;

/** Shares out a call's remaining time, so that one stalled request leaves enough for the others. */
public final class TimeShares {
    private static final Duration LEAST = Duration.ofMillis(1);
    private static final Duration LONGEST_FOR_ONE_FILE = Duration.ofMinutes(2);
    private static final Duration LONGEST_RESERVE = Duration.ofSeconds(3);

    private TimeShares() {}

    public static WebContextException ranOut() {
        return WebContextException.temporary(Reason.TIMEOUT, "The site did not answer in time; try again");
    }

    /** Returns how long to wait for a file that the call can do without. */
    public static Duration forOneFile(Call call) {
        Duration half = call.remaining().dividedBy(2).plus(LEAST);
        return half.compareTo(LONGEST_FOR_ONE_FILE) < 0 ? half : LONGEST_FOR_ONE_FILE;
    }

    /** Returns how long a stage of many requests may take if another stage follows. */
    public static Duration forOneStage(Call call) {
        return call.remaining().multipliedBy(2).dividedBy(3);
    }

    /** Returns how long the last stage may take, which leaves even a busy machine time to put the answer together. */
    public static Duration forLastStage(Call call) {
        Duration remaining = call.remaining();
        Duration quarter = remaining.dividedBy(4);
        return remaining.minus(quarter.compareTo(LONGEST_RESERVE) < 0 ? quarter : LONGEST_RESERVE);
    }
}
