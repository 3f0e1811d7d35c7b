package dev.webctx.github;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * As much of a paged list as the bounds and GitHub allow.
 *
 * @param omission why the rest is missing, or null if the list is whole
 */
record PagedList(List<JsonNode> pages, @Nullable String omission) {
    static final PagedList NONE = new PagedList(List.of(), null);

    private static final int MAX_PAGES = 10;

    /** Fetches by number and not by the link in a reply, which could name any URL. */
    static PagedList fetch(int maxBytes, IntFunction<RestClient.Reply> source) {
        List<JsonNode> pages = new ArrayList<>();
        long bytes = 0;
        while (pages.size() < MAX_PAGES && bytes < maxBytes) {
            RestClient.Reply reply;
            try {
                reply = source.apply(pages.size() + 1);
            } catch (WebContextException failure) {
                // The user can fix these two, so on the first page they fail the read instead of leaving a gap.
                boolean userCanFix =
                        failure.reason() == Reason.RATE_LIMITED || failure.reason() == Reason.MISSING_CREDENTIALS;
                if (userCanFix && pages.isEmpty()) {
                    throw failure;
                }
                return new PagedList(pages, failure.getMessage());
            }
            pages.add(reply.json());
            bytes += reply.bytes();
            if (!reply.hasNext()) {
                return new PagedList(pages, null);
            }
        }
        return new PagedList(pages, "The list is too long");
    }

    /** Returns the items, where each page is a list. */
    List<JsonNode> items() {
        return items("");
    }

    /** Returns the items of the list at a JSON pointer in each page. */
    List<JsonNode> items(String pointer) {
        return pages.stream()
                .flatMap(page -> Json.stream(page.at(pointer)))
                .filter(JsonNode::isObject)
                .toList();
    }
}
