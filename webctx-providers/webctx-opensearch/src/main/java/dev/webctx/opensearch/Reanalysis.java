package dev.webctx.opensearch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.ranking.PageAnalyzer;
import java.util.Map;

/**
 * Makes the terms of an older analysis again, from the stored chunks.
 *
 * <p>It takes no lock. A page is written only if it has not changed since it was read, and records its analysis, so any
 * number of processes can share the work, and one that stops loses none of it.
 */
final class Reanalysis {
    private static final int PAGES_AT_A_TIME = 20;

    private Reanalysis() {}

    static void run(IndexClient client) {
        PageAnalyzer analyzer = new PageAnalyzer();
        for (JsonNode pages = outdatedPages(client); !pages.isEmpty(); pages = outdatedPages(client)) {
            for (JsonNode page : pages) {
                rewrite(client, page, analyzer);
            }
        }
        IndexSchema.recordCurrentVersions(client);
    }

    private static JsonNode outdatedPages(IndexClient client) {
        client.refresh();
        ObjectNode request = Queries.request(Queries.below(Documents.ANALYSIS, PageAnalyzer.VERSION), PAGES_AT_A_TIME)
                .put("_source", true)
                .put("seq_no_primary_term", true);
        return client.search(request).at("/hits/hits");
    }

    private static void rewrite(IndexClient client, JsonNode page, PageAnalyzer analyzer) {
        JsonNode old = page.path("_source");
        ObjectNode source = Documents.page(
                old.path(Documents.SITE).asText(),
                Documents.document(old),
                old.path(Documents.STATE).asText(),
                analyzer);
        Map<String, String> ifUnchanged = Map.of(
                "if_seq_no",
                page.path("_seq_no").asText(),
                "if_primary_term",
                page.path("_primary_term").asText());
        Reply reply = client.send("PUT", "/_doc/" + page.path("_id").asText(), ifUnchanged, source.toString());
        if (!reply.isSuccess() && !reply.hasError("version_conflict_engine_exception")) {
            throw client.failure("did not take a page that this release must analyse again", reply);
        }
    }
}
