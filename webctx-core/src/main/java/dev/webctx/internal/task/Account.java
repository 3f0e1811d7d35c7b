package dev.webctx.internal.task;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.json.Json;
import dev.webctx.tools.Budget;
import dev.webctx.tools.Spending;
import dev.webctx.tools.ToolStatus;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What a task has left of its budget. Thread-safe. */
final class Account {
    private record Spent(int searches, int pages, int maps, long tokens) implements Spending {}

    final Budget budget;
    final Meter searches;
    final Meter pages;
    final Meter maps;
    final Meter tokens;

    private final Clock clock;
    private final Instant start;

    Account(Budget budget, Clock clock) {
        this.budget = budget;
        this.clock = clock;
        start = clock.instant();
        searches = new Meter(budget.searches(), "searches");
        pages = new Meter(budget.pages(), "pages");
        maps = new Meter(budget.maps(), "maps");
        tokens = new Meter(budget.evidenceTokens(), "tokens");
    }

    /** Returns the time that the next request may take, or refuses if the task has none left. */
    Duration timeout() {
        Duration left = timeLeft().orElse(budget.requestTimeout());
        if (left.isZero()) {
            throw late();
        }
        return left.compareTo(budget.requestTimeout()) < 0 ? left : budget.requestTimeout();
    }

    /** Returns the refusal for a request that was given {@code timeout} and failed. */
    Refusal refusal(WebContextException failure, Duration timeout, ToolStatus otherwise) {
        boolean cutShort = timeout.compareTo(budget.requestTimeout()) < 0;
        // The request's timer and the task's clock may differ by a moment.
        boolean over = timeLeft()
                .filter(left -> left.compareTo(timeout.dividedBy(10)) <= 0)
                .isPresent();
        return failure.reason() == Reason.TIMEOUT && cutShort && over ? late() : Refusal.of(failure, otherwise);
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

    private Optional<Duration> timeLeft() {
        return budget.deadline()
                .map(deadline -> deadline.minus(Duration.between(start, clock.instant())))
                .map(left -> left.isNegative() ? Duration.ZERO : left);
    }

    private static Refusal late() {
        return Refusal.spent("The task's time is up");
    }
}
