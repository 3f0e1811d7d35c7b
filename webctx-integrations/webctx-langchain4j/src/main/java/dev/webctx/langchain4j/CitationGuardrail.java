package dev.webctx.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.guardrail.OutputGuardrail;
import dev.langchain4j.guardrail.OutputGuardrailRequest;
import dev.langchain4j.guardrail.OutputGuardrailResult;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.service.TokenStream;
import dev.webctx.internal.adapter.AnswerCheck;
import dev.webctx.internal.adapter.CheckRules;
import dev.webctx.internal.adapter.ClaimsJson;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Claim;
import dev.webctx.tools.ClaimVerifier;
import dev.webctx.tools.WebTools;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BinaryOperator;

/**
 * Lets only claims reach the caller that the text which a {@link WebToolProvider}'s tools retrieved supports.
 *
 * <p>It checks each claim's sources and quote, and has the service's own model judge the claims, in one more call. If a
 * claim is rejected or doubted, or the answer has not the form asked for, the model is told why and asked again. What is
 * still rejected is left out, and the answer says so. The service then returns the {@linkplain CheckedAnswer#toMarkdown()
 * rendered answer}; a return type with the fields {@code claims} and {@code limitations} gets the accepted claims instead.
 *
 * <p>A guardrail holds a stream back until its end. To show each claim as soon as it is checked, use {@link #streaming}.
 *
 * <p>It fails the invocation if the service has no {@code WebToolProvider}, or if two invocations at once share one
 * {@link InvocationParameters}. Immutable and thread-safe.
 */
public final class CitationGuardrail implements OutputGuardrail {
    static final String NO_TASK = "There is no task to check citations against: give the AI service a WebToolProvider,"
            + " and each invocation its own InvocationParameters";

    private final CheckRules<ChatModel> rules;

    private CitationGuardrail(CheckRules<ChatModel> rules) {
        this.rules = rules;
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
        return new CitationGuardrail(CheckRules.withReprompts(reprompts));
    }

    /** Returns a guardrail like this one that leaves out a claim with {@linkplain Claim#doubts() doubts}. */
    public CitationGuardrail requireSupport() {
        return new CitationGuardrail(rules.requiringSupport());
    }

    /** Returns a guardrail like this one whose claims are judged by another model than the service's. */
    public CitationGuardrail judge(ChatModel model) {
        return new CitationGuardrail(rules.judgedBy(requireNonNull(model, "model")));
    }

    /** Returns a guardrail like this one that calls no judge, and so only compares words. */
    public CitationGuardrail withoutJudge() {
        return new CitationGuardrail(rules.judgedBy(null));
    }

    /**
     * Returns a guardrail like this one that waits so long for the judge; 30 seconds by default. After that the claims
     * stand as their words were compared, and the answer says so.
     *
     * @throws IllegalArgumentException if it is not positive
     */
    public CitationGuardrail judgeTimeout(Duration timeout) {
        return new CitationGuardrail(rules.judgeTimeout(timeout));
    }

    /**
     * Returns a model that streams each claim of an answer as markdown, as soon as it has passed this guardrail's check,
     * and then the sources. Give it to a service that returns a {@link TokenStream}, in place of the guardrail. There is
     * no second try: a claim that is rejected is left out, and counted.
     *
     * @param tools the service's provider
     */
    public StreamingChatModel streaming(StreamingChatModel model, WebToolProvider tools) {
        return new CheckedStreamingModel(requireNonNull(model, "model"), requireNonNull(tools, "tools"), this);
    }

    /**
     * Returns the final answer of the latest invocation that was given these parameters, with its status and passages.
     *
     * @throws IllegalStateException if none was checked
     */
    public static CheckedAnswer answer(InvocationParameters parameters) {
        return Invocation.in(parameters)
                .flatMap(Invocation::answer)
                .orElseThrow(() -> new IllegalStateException(
                        "These parameters hold no answer: pass them to an AI service that has a CitationGuardrail"));
    }

    @Override
    public OutputGuardrailResult validate(OutputGuardrailRequest request) {
        InvocationContext context = request.requestParams().invocationContext();
        Invocation invocation = Invocation.of(context).orElse(null);
        if (invocation == null) {
            return fatal(NO_TASK);
        }
        if (invocation.isStreamed()) {
            return success();
        }
        AnswerForm form = AnswerForm.of(context.methodReturnType());
        if (form == AnswerForm.NONE) {
            return fatal(
                    "The method " + context.methodName() + " cannot return a checked answer. " + ClaimsJson.ADVICE);
        }
        AnswerCheck check = invocation.check(task -> newCheck(task, JudgeModels.ofService(request)));
        CheckedAnswer answer =
                check.check(ChatHistory.textOf(request.responseFromLLM().aiMessage()));
        invocation.answered(answer);
        return check.reprompt(answer)
                .map(feedback -> reprompt("The answer did not pass the citation check", feedback))
                .orElseGet(() -> pass(request, context, form.render(answer)));
    }

    /** Checks on another thread, since the judge and the application's {@link ClaimVerifier} block. */
    @Override
    public CompletableFuture<OutputGuardrailResult> validateAsync(OutputGuardrailRequest request) {
        return AsyncCalls.supply(() -> validate(request));
    }

    AnswerCheck newCheck(WebTools task, BinaryOperator<String> servicesModel) {
        BinaryOperator<String> judge = rules.judge() == null ? servicesModel : JudgeModels.of(rules.judge());
        return new AnswerCheck(task, rules, AsyncCalls.inCallersContext(judge));
    }

    private OutputGuardrailResult pass(OutputGuardrailRequest request, InvocationContext context, String rendered) {
        boolean replayed = ServiceInternals.replaceReplay(request.chatExecutor(), rendered);
        if (!replayed && TokenStream.class.equals(context.methodReturnType())) {
            return fatal(
                    "This stream would show unchecked text: use CitationGuardrail.streaming in place of the guardrail");
        }
        return successWith(rendered);
    }
}
