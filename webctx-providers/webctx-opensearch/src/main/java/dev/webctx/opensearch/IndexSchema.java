package dev.webctx.opensearch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.ranking.PageAnalyzer;
import dev.webctx.ranking.SearchField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creates the index with the settings and mappings of {@link Documents}, and checks its versions. */
final class IndexSchema {
    // Format 2 has the documents of 1. It came with a new analysis, whose rebuild records it, and with core's new
    // states.
    private static final int FORMAT_VERSION = 2;
    private static final String KNN = "index.knn";
    private static final String DERIVED_SOURCE = "index.knn.derived_source.enabled";

    // The server only splits at spaces: the terms are made here, so that every store ranks alike.
    private static final String DEFINITION = """
            {
              "settings": {
                "index.mapping.nested_objects.limit": 1000000,
                "index.similarity.default": {"type": "BM25", "k1": %s, "b": %s},
                "index.analysis.tokenizer.spaces": {"type": "whitespace", "max_token_length": 4096},
                "index.analysis.analyzer.default": {"type": "custom", "tokenizer": "spaces"}
              },
              "mappings": {
                "dynamic": false,
                "properties": {
                  "kind": {"type": "keyword"},
                  "site": {"type": "keyword"},
                  "url": {"type": "keyword"},
                  "folder_keys": {"type": "keyword"},
                  "language": {"type": "keyword"},
                  "prose_words": {"type": "integer"},
                  "analysis": {"type": "integer"},
                  "page_title": {"type": "text", "index_options": "freqs"},
                  "page_headings": {"type": "text", "index_options": "freqs"},
                  "page_text": {"type": "text", "index_options": "freqs"},
                  "chunks": {
                    "type": "nested",
                    "properties": {
                      "chunk": {"type": "text", "index": false, "store": true},
                      "chunk_headings": {"type": "text", "index_options": "freqs"},
                      "chunk_text": {"type": "text", "index_options": "freqs"},
                      "names": {"type": "text", "index_options": "docs", "norms": false}
                    }
                  }
                }
              }
            }
            """.formatted(SearchField.BM25_K1, SearchField.BM25_B);

    private static final String VECTOR_MAPPING = """
            {"properties": {"chunks": {"type": "nested", "properties": {"%s": {
              "type": "knn_vector",
              "dimension": %s,
              "method": {"name": "hnsw", "engine": "lucene", "space_type": "cosinesimil"}
            }}}}}
            """;

    /** The mappings of an index that this release can use. */
    record Mappings(JsonNode json) {
        boolean hasOlderAnalysis() {
            return json.at("/_meta/webctx/analysis").asInt() < PageAnalyzer.VERSION;
        }

        boolean hasVectors(int dimensions) {
            return json.at("/properties/chunks/properties").has(Documents.vectorField(dimensions));
        }
    }

    private IndexSchema() {}

    /** Returns the mappings, or null if the index does not exist. Refuses another program's index, and a newer one. */
    static @Nullable Mappings check(IndexClient client) {
        Reply reply = client.send("GET", "/_mapping", "");
        if (reply.hasError("index_not_found_exception")) {
            return null;
        }
        // The answer is keyed by the index's own name, which differs if the location names an alias.
        JsonNode indexes = client.require(reply);
        JsonNode mappings = indexes.size() == 1 ? indexes.elements().next().path("mappings") : Json.object();
        JsonNode versions = mappings.at("/_meta/webctx");
        if (!versions.path("format").isInt() || !versions.path("analysis").isInt()) {
            throw new WebContextException(
                    Reason.REFUSED,
                    client.location()
                            + " is not a webctx index, and was left as it is; name an index that does not exist yet");
        }
        if (versions.path("format").asInt() > FORMAT_VERSION
                || versions.path("analysis").asInt() > PageAnalyzer.VERSION) {
            throw new WebContextException(
                    Reason.UNSUPPORTED,
                    "The index at " + client.location()
                            + " was written by a newer release; upgrade webctx, or name another index");
        }
        return new Mappings(mappings);
    }

    /** Creates the index, unless another process just has. A server without the k-NN plugin gets one without vectors. */
    static void create(IndexClient client) {
        JsonNode definition = Json.parse(DEFINITION);
        definition.withObject("/mappings").setAll(currentVersions());
        ObjectNode settings = definition.withObject("/settings").put(KNN, true);
        // Vectors stay in the source as they were sent, since a refresh reads them back.
        settings.put(DERIVED_SOURCE, false);
        Reply reply = client.send("PUT", "", definition.toString());
        // A server before 2.19 lacks only the first setting, and always keeps vectors in the source.
        for (String setting : List.of(DERIVED_SOURCE, KNN)) {
            if (reply.reason().contains("unknown setting [" + KNN)) {
                settings.remove(setting);
                reply = client.send("PUT", "", definition.toString());
            }
        }
        if (!reply.isSuccess() && !reply.hasError("resource_already_exists_exception")) {
            throw client.failure("did not create the index", reply);
        }
    }

    /** Adds the field for vectors of this size, if it is not there. */
    static void addVectors(IndexClient client, int dimensions) {
        Reply reply = client.send(
                "PUT", "/_mapping", VECTOR_MAPPING.formatted(Documents.vectorField(dimensions), dimensions));
        if (!reply.isSuccess()) {
            throw client.failure(
                    reply.status() == 400
                            ? "cannot store these vectors in an index that was created without k-NN;"
                                    + " check that the server has the k-NN plugin, and add the sites to a new index"
                            : "did not add the field for vectors",
                    reply);
        }
    }

    /** Records that every page has the current analysis. */
    static void recordCurrentVersions(IndexClient client) {
        client.require(client.send("PUT", "/_mapping", currentVersions().toString()));
    }

    private static ObjectNode currentVersions() {
        ObjectNode mappings = Json.object();
        mappings.putObject("_meta")
                .putObject("webctx")
                .put("format", FORMAT_VERSION)
                .put("analysis", PageAnalyzer.VERSION);
        return mappings;
    }
}
