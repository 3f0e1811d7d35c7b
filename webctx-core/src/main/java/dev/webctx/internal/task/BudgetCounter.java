package dev.webctx.internal.task;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.tools.Budget;
import java.util.concurrent.atomic.AtomicLong;

/** One total of a budget, which concurrent calls cannot overdraw. */
final class BudgetCounter {
    private final AtomicLong used = new AtomicLong();
    private final int limit;
    private final String unit;

    BudgetCounter(int limit, String unit) {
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

    String unit() {
        return unit;
    }

    long used() {
        return used.get();
    }

    int left() {
        return isLimited() ? (int) (limit - used.get()) : Budget.UNLIMITED;
    }

    ToolFailure exhausted() {
        return ToolFailure.spent("The budget for " + unit + " (" + limit + ") is spent");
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
