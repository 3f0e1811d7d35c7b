package dev.webctx.spring.ai;

import static java.util.Objects.requireNonNull;

import io.micrometer.observation.Observation;
import io.micrometer.observation.contextpropagation.ObservationThreadLocalAccessor;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.springframework.ai.chat.client.ChatClientMessageAggregator;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.DefaultAroundAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.CallAdvisor;
import org.springframework.ai.chat.client.advisor.api.CallAdvisorChain;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisor;
import org.springframework.ai.chat.client.advisor.api.StreamAdvisorChain;
import org.springframework.core.Ordered;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * Drives a {@link ToolLoop} from just before the model, where the prompt has all that other advisors add to it. {@link
 * WebToolAdvisor} puts one into the chain of each request.
 */
final class ToolLoopAdvisor implements CallAdvisor, StreamAdvisor {
    private final Function<ChatClientRequest, ToolLoop> startLoop;

    ToolLoopAdvisor(Function<ChatClientRequest, ToolLoop> startLoop) {
        this.startLoop = startLoop;
    }

    @Override
    public ChatClientResponse adviseCall(ChatClientRequest request, CallAdvisorChain chain) {
        ToolLoop loop = startLoop.apply(request);
        ChatClientResponse answer = null;
        while (answer == null) {
            answer = loop.accept(chain.copy(this).nextCall(loop.nextRequest()));
        }
        return answer;
    }

    @Override
    public Flux<ChatClientResponse> adviseStream(ChatClientRequest request, StreamAdvisorChain chain) {
        return Flux.defer(() -> streamTurns(startLoop.apply(request), chain));
    }

    @Override
    public String getName() {
        return "WebToolLoop";
    }

    @Override
    public int getOrder() {
        return Ordered.LOWEST_PRECEDENCE - 100;
    }

    /** Returns the chunks that the loop forwards, from this turn on, and then its answer. */
    private Flux<ChatClientResponse> streamTurns(ToolLoop loop, StreamAdvisorChain chain) {
        AtomicReference<ChatClientResponse> reply = new AtomicReference<>();
        return new ChatClientMessageAggregator()
                .aggregateChatClientResponse(restOf(chain).nextStream(loop.nextRequest()), reply::set)
                .filter(loop::forward)
                .concatWith(accept(loop, reply).flux().switchIfEmpty(Flux.defer(() -> streamTurns(loop, chain))));
    }

    /** A chain can be used once, and Spring AI 1.1 cannot copy one for streams. */
    private StreamAdvisorChain restOf(StreamAdvisorChain chain) {
        List<StreamAdvisor> advisors = chain.getStreamAdvisors();
        return DefaultAroundAdvisorChain.builder(chain.getObservationRegistry())
                .pushAll(advisors.subList(advisors.indexOf(this) + 1, advisors.size()))
                .build();
    }

    /** Tools and verifiers block, so they get a thread that may. Their spans belong under the advisor's. */
    private static Mono<ChatClientResponse> accept(ToolLoop loop, AtomicReference<ChatClientResponse> reply) {
        return Mono.deferContextual(context -> {
            Observation parent = context.<Observation>getOrEmpty(ObservationThreadLocalAccessor.KEY)
                    .orElse(Observation.NOOP);
            return Mono.fromCallable(() -> parent.scoped(() -> loop.accept(requireNonNull(reply.get()))))
                    .subscribeOn(Schedulers.boundedElastic());
        });
    }
}
