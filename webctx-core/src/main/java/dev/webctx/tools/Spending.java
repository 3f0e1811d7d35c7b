package dev.webctx.tools;

/** What a task has spent of its {@link Budget}. An immutable snapshot. webctx implements this interface and may add to it. */
public interface Spending {
    /** Returns the searches made, failed ones included. */
    int searches();

    /** Returns the distinct pages asked for, failed ones included. */
    int pages();

    /** Returns the site maps made, failed ones included. */
    int maps();

    /** Returns the tokens of markdown that reads and searches have returned. */
    long tokens();
}
