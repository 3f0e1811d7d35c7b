package dev.webctx.langchain4j;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.segment.TextSegment;
import dev.webctx.api.Chunk;

/** Turns chunks into text segments, with the same metadata for the splitter and the retriever. */
final class ChunkSegments {
    private ChunkSegments() {}

    /** Returns the segment. It takes over the metadata, and adds to it. */
    static TextSegment of(Chunk chunk, Metadata metadata) {
        metadata.put("chunk_id", chunk.id());
        if (chunk.url().getHost() != null) {
            metadata.put(Document.URL, chunk.url().toString());
        }
        if (!chunk.title().isEmpty()) {
            metadata.put(PageDocument.TITLE, chunk.title());
        }
        if (!chunk.headings().isEmpty()) {
            metadata.put("headings", String.join(" > ", chunk.headings()));
        }
        return TextSegment.from(chunk.text(), metadata);
    }
}
