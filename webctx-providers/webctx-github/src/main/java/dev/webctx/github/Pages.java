package dev.webctx.github;

import dev.webctx.common.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * As much of a paged list as the bounds and GitHub allow.
 *
 * @param omission why the rest is missing, if any is
 */
record Pages(List<JsonNode> pages, Optional<String> omission) {
    static final Pages NONE = new Pages(List.of(), Optional.empty());

    private static final int MAX_PAGES = 10;

    /** Fetches by number and not by the link in a reply, which could name any URL. */
    static Pages fetch(int maxBytes, IntFunction<Api.Reply> source) {
        List<JsonNode> pages = new ArrayList<>();
        long bytes = 0;
        while (pages.size() < MAX_PAGES && bytes < maxBytes) {
            Api.Reply reply;
            try {
                reply = source.apply(pages.size() + 1);
            } catch (WebContextException failure) {
                // The user can mend these two, so they must not pass for a page with a gap.
                boolean mendable =
                        failure.reason() == Reason.RATE_LIMITED || failure.reason() == Reason.MISSING_CREDENTIALS;
                if (mendable && pages.isEmpty()) {
                    throw failure;
                }
                return new Pages(pages, Optional.of(failure.getMessage()));
            }
            pages.add(reply.json());
            bytes += reply.bytes();
            if (!reply.hasNext()) {
                return new Pages(pages, Optional.empty());
            }
        }
        return new Pages(pages, Optional.of("The list is too long"));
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
