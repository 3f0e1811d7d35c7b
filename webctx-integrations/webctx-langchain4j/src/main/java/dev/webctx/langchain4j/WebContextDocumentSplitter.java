package dev.webctx.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentSplitter;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.segment.TextSegment;
import dev.webctx.api.Anchor;
import dev.webctx.api.Chunk;
import dev.webctx.index.Chunker;
import dev.webctx.internal.adapter.Documents;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Splits markdown documents with a {@link Chunker}: at headings, and never inside a code block or a table row.
 *
 * <p>A segment has its document's metadata, with {@code index}, a stable {@code chunk_id} and, under a heading, {@code
 * headings}. For a document from {@link WebContextDocumentLoader}, its {@code url} gains the anchor of the segment.
 * Immutable and thread-safe.
 */
public final class WebContextDocumentSplitter implements DocumentSplitter {
    private final Chunker chunker;

    private WebContextDocumentSplitter(Chunker chunker) {
        this.chunker = requireNonNull(chunker, "chunker");
    }

    /** Returns a splitter, as in {@code create(Chunker.ofTokens(400))}. */
    public static WebContextDocumentSplitter create(Chunker chunker) {
        return new WebContextDocumentSplitter(chunker);
    }

    @Override
    public List<TextSegment> split(Document document) {
        Map<String, Object> own = document.metadata().toMap();
        String file =
                own.getOrDefault(Document.ABSOLUTE_DIRECTORY_PATH, "") + "/" + own.getOrDefault(Document.FILE_NAME, "");
        List<Anchor> anchors = document instanceof PageDocument loaded ? loaded.anchors() : List.of();
        List<TextSegment> segments = new ArrayList<>();
        for (Chunk chunk : chunker.split(Documents.pageOf(document.text(), own, file, anchors))) {
            Metadata metadata = Metadata.from(own).put("index", Integer.toString(segments.size()));
            segments.add(TextSegment.from(chunk.text(), metadata.putAll(Documents.metadataOf(chunk))));
        }
        return segments;
    }
}
