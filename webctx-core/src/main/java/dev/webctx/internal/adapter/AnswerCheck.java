package dev.webctx.internal.adapter;

import dev.webctx.internal.citation.AnswerChecker;
import dev.webctx.internal.citation.CheckResult;
import dev.webctx.internal.citation.ClaimJudge;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.task.WebTask;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Claim;
import dev.webctx.tools.WebTools;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks a model's answers to one question, whole or as a stream, and says when to ask again. One thread at a time. */
public final class AnswerCheck {
    private final WebTask task;
    private final CheckRules<?> rules;
    private final @Nullable ClaimJudge judge;
    private int reprompts;
    private @Nullable CheckResult best;

    /**
     * Begins the checks of a task.
     *
     * @param model replies to a system message and a user's message. It runs on a worker, so that the answer need not
     *     wait for one that hangs
     */
    public AnswerCheck(WebTools task, CheckRules<?> rules, BinaryOperator<String> model) {
        this.task = (WebTask) task;
        this.rules = rules;
        BinaryOperator<String> timed = (system, user) -> this.task
                .workers()
                .start(Deadline.after(rules.judgeTimeout()), () -> model.apply(system, user))
                .result();
        judge = rules.judged() ? new ClaimJudge(timed) : null;
    }

    /** Has a model judge claims, and objects to each one that it does not uphold. */
    public static Map<Claim, String> objections(List<Claim> claims, BinaryOperator<String> model) {
        ClaimJudge judge = new ClaimJudge(model);
        judge.judge(claims);
        String none = "The claim could not be verified. Keep closer to the words of its source.";
        Map<Claim, String> objections = new HashMap<>();
        claims.forEach(claim -> objections.put(claim, judge.verdictOn(claim).orElse(none)));
        objections.values().removeIf(String::isEmpty);
        return objections;
    }

    /** Checks an answer. A second try that cannot be read does not take the place of a first that has good claims. */
    public CheckedAnswer check(String text) {
        CheckResult answer = task.observeCheck(() -> checker().check(text));
        if (best == null || answer.formError().isEmpty() || best.accepted().isEmpty()) {
            best = answer;
        }
        return best;
    }

    /** Returns what to send back to the model, if the answer needs mending and a try is left, and counts that try. */
    public Optional<String> reprompt(CheckedAnswer answer) {
        return answer.feedback().filter(feedback -> reprompts++ < rules.reprompts());
    }

    /** Returns what passed of an answer that the model was still mending, or else an answer that gives the reason. */
    public CheckedAnswer giveUp(String reason) {
        return best != null && !best.accepted().isEmpty()
                ? best
                : task.observeCheck(() -> checker().unanswered(reason));
    }

    /** Begins to check an answer that is streamed. Its markdown goes to the output in order, from a worker. */
    public AnswerStream stream(Consumer<String> output) {
        return new AnswerStream(task, this::checker, output);
    }

    private AnswerChecker checker() {
        return task.checker().with(judge, rules.requireSupport());
    }
}
