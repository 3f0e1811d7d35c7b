package dev.webctx.internal.task;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.tools.Budget;
import java.util.concurrent.atomic.AtomicLong;

/** One allowance, which concurrent calls cannot overdraw. */
final class Meter {
    private final AtomicLong used = new AtomicLong();
    private final int limit;
    private final String unit;

    Meter(int limit, String unit) {
        this.limit = limit;
        this.unit = unit;
    }

    void spend(int amount) {
        long before = used.getAndUpdate(sum -> fits(sum + amount) ? sum + amount : sum);
        if (!fits(before + amount)) {
            throw exhausted();
        }
    }

    void refund(int amount) {
        used.addAndGet(-amount);
    }

    long used() {
        return used.get();
    }

    int left() {
        return isLimited() ? (int) (limit - used.get()) : Budget.UNLIMITED;
    }

    Refusal exhausted() {
        return Refusal.spent("The budget for " + unit + " (" + limit + ") is spent");
    }

    void addTo(ObjectNode budget) {
        if (isLimited()) {
            budget.put(unit, left());
        }
    }

    private boolean isLimited() {
        return limit != Budget.UNLIMITED;
    }

    private boolean fits(long sum) {
        return !isLimited() || sum <= limit;
    }
}
