package dev.webctx.spring.ai;

import static java.util.stream.Collectors.joining;

import dev.webctx.internal.adapter.ConversationStore;
import dev.webctx.kit.text.Digests;
import dev.webctx.tools.Source;
import dev.webctx.tools.WebTools;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.memory.ChatMemory;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.messages.Message;
import org.springframework.ai.chat.messages.UserMessage;

/**
 * Ties one request's task to the conversation in its messages.
 *
 * <p>A conversation is known by its id together with its last answer. The id alone would not do: it stays when the memory
 * is cleared, or when another process gives the next answer. Neither would a mark in a message's metadata, which most
 * memory repositories drop. Where a request has no id, the question to that answer stands in for it.
 */
final class Conversation {
    private final ConversationStore store;
    private final @Nullable Object id;
    private final String question;
    private final String earlierKey;
    private final WebTools task;

    /** Starts the task. The question is the user's message as it was before retrieved text was added to it. */
    Conversation(ConversationStore store, ChatClientRequest request, String question) {
        this.store = store;
        this.question = question;
        id = request.context().get(ChatMemory.CONVERSATION_ID);
        List<Message> messages = request.prompt().getInstructions();
        int answer = Messages.lastIndexOf(messages, AssistantMessage.class);
        earlierKey = answer < 0
                ? ""
                : key(
                        Messages.lastText(messages.subList(0, answer), UserMessage.class),
                        Messages.textOf(messages.get(answer)));
        task = store.startTask(earlierKey, question, Messages.lastSourceNumber(messages));
    }

    WebTools task() {
        return task;
    }

    /** Tells the model the ids of earlier sources, since its memory has the rendered answers but no tool results. */
    String earlierSourcesNote() {
        List<Source> pages = task.sources().stream().filter(Source::hasUrl).toList();
        if (pages.isEmpty()) {
            return "";
        }
        return pages.stream()
                .map(source -> "\n" + source.id() + " <" + source.url() + ">")
                .collect(joining(
                        "",
                        "\n\nThese sources were read earlier in this conversation, and can be cited by their ids. Read"
                                + " one again to see its text.",
                        ""));
    }

    /** Keeps the task's sources for the request that will have this answer in its memory. */
    void save(String answer) {
        store.remove(earlierKey);
        store.save(key(question, answer), task);
    }

    private String key(String asked, String answer) {
        String owner = id == null ? "question " + asked.strip() : "id " + id;
        return Digests.sha256(owner.length() + " " + owner + answer.strip());
    }
}
