package dev.webctx.langchain4j;

import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.ChatRequestOptions;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import java.util.Set;

/** A streaming model whose text is the checked answer. A guardrail cannot do this, since it sees only a whole reply. */
final class CheckedStreamingModel implements StreamingChatModel {
    private final StreamingChatModel model;
    private final WebToolProvider tools;
    private final CitationGuardrail citations;

    CheckedStreamingModel(StreamingChatModel model, WebToolProvider tools, CitationGuardrail citations) {
        this.model = model;
        this.tools = tools;
        this.citations = citations;
    }

    @Override
    public void chat(ChatRequest request, ChatRequestOptions options, StreamingChatResponseHandler handler) {
        Invocation invocation = tools.invocationOf(request).orElse(null);
        if (invocation == null) {
            handler.onError(new IllegalStateException(CitationGuardrail.NO_TASK));
            return;
        }
        var check = invocation.check(task -> citations.newCheck(task, JudgeModels.of(model, request.modelName())));
        model.chat(request, options, invocation.stream(check, handler));
    }

    @Override
    public ChatRequestParameters defaultRequestParameters() {
        return model.defaultRequestParameters();
    }

    @Override
    public ModelProvider provider() {
        return model.provider();
    }

    @Override
    public Set<Capability> supportedCapabilities() {
        return model.supportedCapabilities();
    }
}
