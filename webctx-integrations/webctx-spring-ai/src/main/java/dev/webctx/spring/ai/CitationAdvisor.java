package dev.webctx.spring.ai;

import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Claim;
import java.util.List;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.api.Advisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisor;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisorChain;
import reactor.core.publisher.Flux;

/**
 * Lets only claims reach the caller that lead to text which the tools of a {@link WebToolAdvisor} retrieved.
 *
 * <p>It tells the model, after the request's own system message, in what form to answer. If a claim is rejected, or the
 * answer has not that form, the model is told why and asked again, with its tool results and within the same budget and
 * turns. What still fails is left out, and the answer says so. The response's text is the {@linkplain
 * CheckedAnswer#toMarkdown() rendered answer}; an entity with the fields {@code claims} and {@code limitations} gets the
 * accepted claims instead.
 *
 * <p>A stream gives the whole checked answer as its one element, since nothing can be shown before it is checked.
 *
 * <p>It fails a request that has no {@code WebToolAdvisor}. Immutable and thread-safe.
 */
public final class CitationAdvisor implements CallAdvisor, StreamAdvisor {
    private final int reprompts;
    private final boolean requireSupport;

    private CitationAdvisor(int reprompts, boolean requireSupport) {
        this.reprompts = reprompts;
        this.requireSupport = requireSupport;
    }

    /** Returns an advisor that asks again once. */
    public static CitationAdvisor create() {
        return withReprompts(1);
    }

    /**
     * Returns an advisor that asks again at most so often.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public static CitationAdvisor withReprompts(int reprompts) {
        if (reprompts < 0) {
            throw new IllegalArgumentException("reprompts must not be negative, but is " + reprompts);
        }
        return new CitationAdvisor(reprompts, false);
    }

    /** Returns an advisor like this one that also rejects a claim with {@linkplain Claim#doubts() doubts}. */
    public CitationAdvisor requireSupport() {
        return new CitationAdvisor(reprompts, true);
    }

    /**
     * Returns the checked answer behind a response, with its status and passages.
     *
     * @throws IllegalStateException if the request had no such advisor, or a tool's result was returned directly
     */
    public static CheckedAnswer answer(ChatClientResponse response) {
        if (response.context().get(ContextKeys.ANSWER) instanceof CheckedAnswer answer) {
            return answer;
        }
        throw new IllegalStateException("This response holds no checked answer: the chat client has no"
                + " CitationAdvisor, or a tool's result was returned directly");
    }

    @Override
    public ChatClientResponse adviseCall(ChatClientRequest request, CallAdvisorChain chain) {
        return chain.nextCall(withCheck(request, chain.getCallAdvisors()));
    }

    @Override
    public Flux<ChatClientResponse> adviseStream(ChatClientRequest request, StreamAdvisorChain chain) {
        return chain.nextStream(withCheck(request, chain.getStreamAdvisors()));
    }

    @Override
    public String getName() {
        return "CitationAdvisor";
    }

    /** Returns the order just before that of {@link WebToolAdvisor}. */
    @Override
    public int getOrder() {
        return WebToolAdvisor.ORDER - 1;
    }

    /** The tool loop runs the check, since a reprompt needs the loop's messages and counts among its turns. */
    private ChatClientRequest withCheck(ChatClientRequest request, List<? extends Advisor> advisors) {
        if (advisors.stream().noneMatch(WebToolAdvisor.class::isInstance)) {
            throw new IllegalStateException(
                    "There is no task to check citations against: give the chat client a WebToolAdvisor too");
        }
        return ChatClientRequest.builder()
                .prompt(request.prompt())
                .context(request.context())
                .context(ContextKeys.CITATION_CHECK, new CitationCheck(request, reprompts, requireSupport))
                .build();
    }
}
