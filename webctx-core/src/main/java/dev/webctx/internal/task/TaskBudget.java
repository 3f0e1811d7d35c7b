package dev.webctx.internal.task;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.tools.Budget;
import dev.webctx.tools.Spending;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a task has left of its budget. Thread-safe. */
final class TaskBudget {
    private record Spent(int searches, int pages, int maps, long tokens) implements Spending {}

    final Budget limits;
    final BudgetCounter searches;
    final BudgetCounter pages;
    final BudgetCounter maps;
    final BudgetCounter tokens;

    private final Clock clock;
    private final Instant start;

    TaskBudget(Budget budget, Clock clock) {
        limits = budget;
        this.clock = clock;
        start = clock.instant();
        searches = new BudgetCounter(budget.searches(), "searches");
        pages = new BudgetCounter(budget.pages(), "pages");
        maps = new BudgetCounter(budget.maps(), "maps");
        tokens = new BudgetCounter(budget.evidenceTokens(), "tokens");
    }

    /** Returns the time that the next request may take, or refuses if the task has none left. */
    Duration timeout() {
        Duration left = timeLeft().orElse(limits.requestTimeout());
        if (left.isZero()) {
            throw late();
        }
        return left.compareTo(limits.requestTimeout()) < 0 ? left : limits.requestTimeout();
    }

    /** Makes a request in the time that it was given. If the task's end cuts it short, that is the failure. */
    <T> T request(Duration timeout, Supplier<T> request) {
        try {
            return request.get();
        } catch (WebContextException failure) {
            boolean cutShort = timeout.compareTo(limits.requestTimeout()) < 0;
            // The request's timer and the task's clock may differ by a moment.
            boolean over = timeLeft().orElse(timeout).compareTo(timeout.dividedBy(10)) <= 0;
            throw failure.reason() == Reason.TIMEOUT && cutShort && over ? late() : failure;
        }
    }

    Spending spent() {
        return new Spent((int) searches.used(), (int) pages.used(), (int) maps.used(), tokens.used());
    }

    /** Leaves out whatever has no limit. */
    ObjectNode left() {
        ObjectNode left = Json.object();
        List.of(searches, pages, maps, tokens).forEach(meter -> meter.addTo(left));
        timeLeft().ifPresent(time -> left.put("seconds", time.toSeconds()));
        return left;
    }

    /** Returns what a model can still do after a call of the tool with this counter went wrong or fell short. */
    String nextStep(BudgetCounter counter, String whileItLasts) {
        if (counter.left() > 0) {
            return whileItLasts;
        }
        boolean canRead = pages.left() > 0 && tokens.left() > 0;
        String other = "answer from the sources that you have, and say what is missing";
        if (canRead && searches.left() > 0) {
            other = "search, or read a URL that you have";
        } else if (canRead) {
            other = maps.left() > 0 ? "map the site, or read a URL that you have" : "read a URL that you have";
        }
        return "no " + counter.unit() + " are left, so " + other;
    }

    private Optional<Duration> timeLeft() {
        return limits.deadline()
                .map(deadline -> deadline.minus(Duration.between(start, clock.instant())))
                .map(left -> left.isNegative() ? Duration.ZERO : left);
    }

    private static ToolFailure late() {
        return ToolFailure.spent("The task's time is up");
    }
}
