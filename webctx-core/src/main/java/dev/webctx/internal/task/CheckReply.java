package dev.webctx.internal.task;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Texts;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Claim;

/** What {@code check_citations} tells a model: the verdict on each claim and its links, and nothing that the model sent. */
final class CheckReply {
    /** Enough of a claim's start to tell which one is meant. */
    private static final int TEXT_LENGTH = 40;

    private CheckReply() {}

    static ObjectNode of(CheckedAnswer answer) {
        ObjectNode json = Json.object().put("status", answer.status().code());
        ArrayNode accepted = json.putArray("accepted");
        for (Claim claim : answer.accepted()) {
            ObjectNode entry = accepted.addObject()
                    .put("text", Texts.abbreviate(claim.text(), TEXT_LENGTH))
                    .put("support", claim.support());
            claim.doubts().forEach(entry.putArray("doubts")::add);
            ArrayNode citations = entry.putArray("citations");
            claim.citations()
                    .forEach(citation ->
                            citations.addObject().put("url", citation.url().toString()));
        }
        ArrayNode rejected = json.putArray("rejected");
        answer.rejected()
                .forEach(claim -> rejected.addObject()
                        .put("text", Texts.abbreviate(claim.text(), TEXT_LENGTH))
                        .put("reason", claim.reason()));
        return json;
    }
}
