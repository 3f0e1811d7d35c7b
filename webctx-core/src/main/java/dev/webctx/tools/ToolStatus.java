package dev.webctx.tools;

import java.util.Locale;

/** How a tool call came out. A later release may add statuses, so give a switch a default branch. */
public enum ToolStatus {
    /** It worked. */
    OK,
    /** There are no hits, no links, or no content on the page. */
    EMPTY,
    /** The query is blank or too long. */
    INVALID_QUERY,
    /** The tool is unknown, or its arguments are malformed. */
    INVALID_ARGUMENTS,
    /** The task's deadline has passed, or an allowance is spent. */
    BUDGET_EXHAUSTED,
    /** The scope, the address guard or robots.txt forbids the URL. */
    OUTSIDE_SOURCE_SCOPE,
    /** No search provider answered. */
    SEARCH_FAILED,
    /** The page could not be read. */
    READ_FAILED,
    /** The site could not be mapped. */
    MAP_FAILED;

    /** Returns the word that stands for this status in JSON, such as {@code read_failed}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
