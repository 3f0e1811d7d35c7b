package com.example;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.service.AiServices;
import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.langchain4j.CitationGuardrail;
import dev.webctx.langchain4j.WebToolProvider;

/** Runs an AI service around a stand-in model that claims nothing. */
public final class Main {
    public interface Assistant {
        String ask(String question);
    }

    public static void main(String[] args) {
        ChatModel model = new ChatModel() {
            @Override
            public ChatResponse doChat(ChatRequest request) {
                return ChatResponse.builder()
                        .aiMessage(AiMessage.from("{\"claims\": []}"))
                        .build();
            }
        };
        try (WebContext web = WebContext.builder().useEnvironment(false).build()) {
            Assistant assistant = AiServices.builder(Assistant.class)
                    .chatModel(model)
                    .toolProvider(WebToolProvider.create(web, Scope.hosts("docs.example.com")))
                    .outputGuardrails(CitationGuardrail.create())
                    .build();
            System.out.println(assistant.ask("How often is a call tried?"));
        }
    }
}
