package dev.webctx.site.internal;

import dev.webctx.spi.Call;
import java.time.Duration;

/** Shares out a call's time, so that one stalled request leaves enough for the others. */
public final class Patience {
    private static final Duration LEAST = Duration.ofMillis(1);

    private Patience() {}

    /** Returns how long to wait for a file that the call can do without. */
    public static Duration forOneFile(Call call) {
        return call.remaining().dividedBy(2).plus(LEAST);
    }

    /** Returns how long a stage of many requests may take if another stage follows. */
    public static Duration forOneStage(Call call) {
        return call.remaining().multipliedBy(2).dividedBy(3);
    }
}
