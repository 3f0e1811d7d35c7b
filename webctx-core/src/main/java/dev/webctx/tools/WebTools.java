package dev.webctx.tools;

import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexedSite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Search, read and map as tools for a model, for one user task: within a scope, on a budget, and with a registry of
 * sources against which the model's citations are checked. It is tied to no framework.
 *
 * <pre>{@code
 * WebTools tools = web.newTask(Scope.hosts("docs.example.com"), Budget.defaults());
 * String reply = tools.call("read", "{\"url\": \"https://docs.example.com/guide\", \"focus\": \"retries\"}");
 * CheckedAnswer answer = tools.check(modelAnswer);
 * }</pre>
 *
 * <p>Thread-safe: limits and ids hold however calls interleave. No tool throws; each answers with a {@link ToolStatus}.
 * webctx implements this interface and may add methods to it: in a test, get one from the testkit's context.
 */
public interface WebTools {
    /** Returns the number by which observers know this task. It is unique within the context, and a follow-up has its own. */
    long id();

    /** Returns the name, description and JSON Schema of each tool, to hand to the model. */
    List<ToolDefinition> definitions();

    /** Returns a system prompt that says how to use the tools, and in what form to answer. */
    String instructions();

    /** Runs a tool as a model asked for it, and returns the JSON to send back. Null or blank arguments are none. */
    String call(String tool, @Nullable String argumentsJson);

    /** Searches within the scope. A hit from an index comes with its best passages as a source; any other is only a candidate. */
    default ToolReply search(String query) {
        return search(query, "");
    }

    /**
     * Searches under one URL, as far as the scope allows.
     *
     * @param site a site or a part of one, such as {@code https://docs.example.com/guide/}, or the name of a source
     *     of the index; null or blank for the whole scope
     */
    default ToolReply search(String query, @Nullable String site) {
        return search(query, site, List.of());
    }

    /** Searches with up to three {@linkplain dev.webctx.api.SearchOptions#alternatives() other wordings} too, as one search of the budget. */
    ToolReply search(String query, @Nullable String site, List<String> alternatives);

    /** Reads a page, with the task's question or else the last query as the focus. */
    default ToolReply read(String url) {
        return read(url, "");
    }

    /** Reads a page and registers it as a source. Of a long one it keeps only what matches the focus. With a {@code #fragment} and no focus, it keeps that section. */
    default ToolReply read(String url, @Nullable String focus) {
        return read(url, focus, Integer.MAX_VALUE);
    }

    /** As {@link #read(String, String)}, with at most so many tokens of text. The budget may allow fewer. */
    ToolReply read(String url, @Nullable String focus, int maxTokens);

    /** Reads on in a page that was cut, from the {@linkplain ToolReply#nextCursor() cursor} of the last reply. */
    ToolReply readOn(String url, String cursor);

    /** Lists the pages under a URL, with the task's question or else the last query as the focus. */
    default ToolReply map(String url) {
        return map(url, "");
    }

    /** Lists the pages under a URL that best match the focus, if any. */
    ToolReply map(String url, @Nullable String focus);

    /** Adds a source that has no URL, and so is cited without a link; see {@link #addSource(String, String, String)}. */
    default ToolReply addSource(String title, String markdown) {
        return addSource(title, markdown, null);
    }

    /**
     * Adds a source of the application's own, such as the result of its own tool, which claims can then cite and quote. It
     * costs no budget. Give the model the reply's {@linkplain ToolReply#toJson() JSON}, which has the text and its id.
     *
     * @param url where a citation leads, or null. It is never requested, and need not be in the scope
     * @throws IllegalArgumentException if the title or the text is blank, the text has more than 100,000 characters, or
     *     the URL is not an http or https URL
     */
    ToolReply addSource(String title, String markdown, @Nullable String url);

    /**
     * Checks the model's answer against the text that was kept. It costs no budget, and works after the deadline.
     *
     * @param answer the JSON that {@link #instructions()} asks for, also in a code fence or amid other text
     */
    CheckedAnswer check(@Nullable String answer);

    /** Returns the sources that can be cited, in the order of their ids. */
    List<Source> sources();

    /**
     * Returns the sources of the context's index that this task may search, in all their versions; none if it has no index.
     *
     * @throws WebContextException if the index cannot be used
     */
    List<IndexedSite> indexedSites();

    /** Returns what this task has spent so far. */
    Spending spent();

    /**
     * Starts the next task of the same conversation. It has the same scope and a new budget, can still cite the last 10
     * pages that were read and the last 10 that a search found, and continues the numbering, so that an id in the model's
     * memory never leads to another page.
     *
     * @param question the user's new question, which may be blank
     */
    WebTools followUp(String question);

    /**
     * Keeps this task and its follow-ups from giving out the ids up to {@code source-<last>}. It is for a conversation
     * that has outlived its tasks, as after a restart, whose old ids must not come to mean other pages.
     */
    void reserveSourceIds(int last);
}
