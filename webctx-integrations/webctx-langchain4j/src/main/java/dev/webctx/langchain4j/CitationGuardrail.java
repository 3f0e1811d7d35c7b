package dev.webctx.langchain4j;

import dev.langchain4j.guardrail.OutputGuardrail;
import dev.langchain4j.guardrail.OutputGuardrailRequest;
import dev.langchain4j.guardrail.OutputGuardrailResult;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Claim;
import dev.webctx.tools.ClaimVerifier;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Lets only claims reach the caller that lead to text which the tools of a {@link WebToolProvider} retrieved.
 *
 * <p>If a claim is rejected, or the answer has not the form asked for, the model is told why and asked again. What still
 * fails after that is left out, and the answer says so. The service then returns the {@linkplain
 * CheckedAnswer#toMarkdown() rendered answer}; a return type with the fields {@code claims} and {@code limitations} gets
 * the accepted claims instead.
 *
 * <p>Of a {@code TokenStream}, only the complete response is checked. Its partial responses are the model's first answer
 * as it was written, so do not show them.
 *
 * <p>It fails the invocation if the service has no {@code WebToolProvider}, or if two invocations at once share one
 * {@link InvocationParameters}. Immutable and thread-safe.
 */
public final class CitationGuardrail implements OutputGuardrail {
    private final int reprompts;
    private final boolean requireSupport;

    private CitationGuardrail(int reprompts, boolean requireSupport) {
        this.requireSupport = requireSupport;
        this.reprompts = reprompts;
    }

    /** Returns a guardrail that asks again once, which is as often as LangChain4j allows by default. */
    public static CitationGuardrail create() {
        return withReprompts(1);
    }

    /**
     * Returns a guardrail that asks again at most so often. LangChain4j's {@code maxRetries} counts the first answer too,
     * so it must be greater than this.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public static CitationGuardrail withReprompts(int reprompts) {
        if (reprompts < 0) {
            throw new IllegalArgumentException("reprompts must not be negative, but is " + reprompts);
        }
        return new CitationGuardrail(reprompts, false);
    }

    /** Returns a guardrail like this one that also rejects a claim with {@linkplain Claim#doubts() doubts}. */
    public CitationGuardrail requireSupport() {
        return new CitationGuardrail(reprompts, true);
    }

    /**
     * Returns the final answer of the latest invocation that was given these parameters, with its status and passages.
     *
     * @throws IllegalStateException if none was checked
     */
    public static CheckedAnswer answer(InvocationParameters parameters) {
        return InvocationState.in(parameters)
                .flatMap(InvocationState::answer)
                .orElseThrow(() -> new IllegalStateException(
                        "These parameters hold no answer: pass them to an AI service that has a CitationGuardrail"));
    }

    @Override
    public OutputGuardrailResult validate(OutputGuardrailRequest request) {
        InvocationContext invocation = request.requestParams().invocationContext();
        InvocationState state = InvocationState.of(invocation).orElse(null);
        if (state == null) {
            return fatal("There is no task to check citations against: give the AI service a WebToolProvider, and each"
                    + " invocation its own InvocationParameters");
        }
        CheckedAnswer answer = state.check(request.responseFromLLM().aiMessage().text(), requireSupport);
        Optional<String> feedback = answer.feedback();
        if (feedback.isPresent() && state.checks() <= reprompts) {
            return reprompt("The answer did not pass the citation check", feedback.get());
        }
        return successWith(AnswerRenderer.render(answer, invocation.methodReturnType()));
    }

    /** Checks on another thread, since the application's {@link ClaimVerifier} may block. */
    @Override
    public CompletableFuture<OutputGuardrailResult> validateAsync(OutputGuardrailRequest request) {
        return AsyncCalls.supply(() -> validate(request));
    }
}
