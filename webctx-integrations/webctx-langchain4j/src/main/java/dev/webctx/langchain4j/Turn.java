package dev.webctx.langchain4j;

import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.WebTools;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What the tools, the guardrail and the caller share of one invocation, by way of its parameters. Thread-safe. */
final class Turn {
    private static final String KEY = Turn.class.getName();

    private final @Nullable UUID invocationId;
    private final TaskExecutor executor;
    private final AtomicInteger checks = new AtomicInteger();
    private volatile @Nullable CheckedAnswer answer;

    private Turn(@Nullable UUID invocationId, TaskExecutor executor) {
        this.invocationId = invocationId;
        this.executor = executor;
    }

    static Turn begin(InvocationContext invocation, TaskExecutor executor) {
        Turn turn = new Turn(invocation.invocationId(), executor);
        parametersOf(invocation).ifPresent(parameters -> parameters.put(KEY, turn));
        return turn;
    }

    /** Returns the invocation's own turn, never one that another invocation left in the same parameters. */
    static Optional<Turn> of(InvocationContext invocation) {
        return parametersOf(invocation)
                .flatMap(Turn::in)
                .filter(turn -> Objects.equals(turn.invocationId, invocation.invocationId()));
    }

    static Optional<Turn> in(InvocationParameters parameters) {
        return Optional.ofNullable(parameters.get(KEY));
    }

    TaskExecutor executor() {
        return executor;
    }

    WebTools task() {
        return executor.task();
    }

    CheckedAnswer check(@Nullable String text) {
        CheckedAnswer checked = task().check(text);
        answer = checked;
        checks.incrementAndGet();
        return checked;
    }

    int checks() {
        return checks.get();
    }

    Optional<CheckedAnswer> answer() {
        return Optional.ofNullable(answer);
    }

    /** A request that was made by hand, not by an AI service, has none. */
    private static Optional<InvocationParameters> parametersOf(InvocationContext invocation) {
        return Optional.ofNullable(invocation.invocationParameters());
    }
}
