package dev.webctx.api;

import java.util.Locale;

/** Why a call failed. A later release may add reasons, so give a switch over them a default branch. */
public enum Reason {
    /** The page has no content. */
    EMPTY,
    /** The input is not valid, or the scope, the address guard or robots.txt forbids the URL. */
    REFUSED,
    /** The page is a shell that a script would fill. */
    NEEDS_JAVASCRIPT,
    /** The site denied access or answered with a bot challenge. */
    BLOCKED,
    /** There is no such page. */
    NOT_FOUND,
    /** No reader takes this kind of content. */
    UNSUPPORTED,
    /** The content is past a size limit. */
    TOO_LARGE,
    /** The deadline passed. */
    TIMEOUT,
    /** A key is not set, or the service rejected it. */
    MISSING_CREDENTIALS,
    /** A rate limit or a quota was reached. */
    RATE_LIMITED,
    /** Anything else. */
    FAILED;

    /** Returns the word that stands for this reason in JSON, such as {@code not_found}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
