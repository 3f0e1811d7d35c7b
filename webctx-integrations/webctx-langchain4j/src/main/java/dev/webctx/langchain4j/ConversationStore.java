package dev.webctx.langchain4j;

import dev.langchain4j.data.message.ChatMessage;
import dev.webctx.tools.WebTools;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/**
 * The sources of the most recently active conversations. Thread-safe.
 *
 * <p>A conversation is known by an id in an attribute of its tool results, not by its memory id: that id is the same for every service
 * without memory or with one memory of its own, and it stays when the memory is cleared.
 */
final class ConversationStore {
    private final Function<String, WebTools> firstTask;
    private final Map<String, WebTools> latest;

    ConversationStore(int capacity, Function<String, WebTools> firstTask) {
        this.firstTask = firstTask;
        latest = Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, WebTools> eldest) {
                return size() > capacity;
            }
        });
    }

    /** Starts a task that follows up on the messages, or else a new one that does not reuse their source ids. */
    WebToolExecutor resume(List<ChatMessage> messages, String question) {
        String remembered = ChatHistory.lastConversationId(messages).orElse("");
        WebTools earlier = latest.get(remembered);
        // An unknown id is not reused: another process may still hold other sources under it.
        String conversationId = earlier == null ? UUID.randomUUID().toString() : remembered;
        WebTools task = earlier == null ? firstTask.apply(question) : earlier.followUp(question);
        task.reserveSourceIds(ChatHistory.lastSourceNumber(messages));
        return new WebToolExecutor(task, conversationId, sources -> latest.put(conversationId, sources));
    }
}
