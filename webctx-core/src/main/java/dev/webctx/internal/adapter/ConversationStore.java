package dev.webctx.internal.adapter;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.internal.concurrent.RecentMap;
import dev.webctx.tools.Budget;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.WebTools;
import java.util.Map;
import java.util.function.Function;

/**
 * Starts the tasks of conversations, and holds the sources of those that were most recently active. An adapter chooses
 * the key by which it recognises a conversation in its framework's messages. Thread-safe.
 */
public final class ConversationStore {
    /** How many conversations are held unless the application says otherwise. */
    public static final int DEFAULT_CAPACITY = 1_000;

    private final Function<String, WebTools> firstTask;
    private final Map<String, WebTools> latest;

    public ConversationStore(int capacity, WebContext web, Scope scope, Budget budget, TaskOptions options) {
        firstTask = question -> web.newTask(
                scope, budget, options.toBuilder().question(question).build());
        latest = RecentMap.create(capacity);
    }

    /**
     * Starts a task that follows up on a conversation or, if that is not held, a new one.
     *
     * @param lastSourceNumber the highest number of a source that the model remembers; no new source gets it or a lower one
     */
    public WebTools startTask(String key, String question, int lastSourceNumber) {
        WebTools earlier = latest.get(key);
        WebTools task = earlier == null ? firstTask.apply(question) : earlier.followUp(question);
        task.reserveSourceIds(lastSourceNumber);
        return task;
    }

    /** Keeps a task's sources as they are now, if it has any, for the conversation's next task. */
    public void save(String key, WebTools task) {
        if (!task.sources().isEmpty()) {
            // A follow-up holds what was kept of each page, where the task itself holds whole pages.
            latest.put(key, task.followUp(""));
        }
    }

    /** Forgets a conversation, as when it goes on under another key. */
    public void remove(String key) {
        latest.remove(key);
    }
}
