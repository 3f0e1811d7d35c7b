package dev.webctx.spring.ai;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Anchor;
import dev.webctx.api.Chunk;
import dev.webctx.index.Chunker;
import dev.webctx.internal.adapter.Documents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.ai.document.Document;
import org.springframework.ai.document.DocumentTransformer;

/**
 * Splits markdown documents with a {@link Chunker}: at headings, and never inside a code block or a table row.
 *
 * <p>A chunk's id is a UUID that stays the same while its text and its document's {@code url}, or else id, do. It has its
 * document's metadata, with {@code chunk_id}, {@code headings} if it is under one, and as from Spring AI's own splitters
 * {@code parent_document_id}, {@code chunk_index} and {@code total_chunks}. For a document from {@link
 * WebContextDocumentReader}, its {@code url} gains the chunk's anchor. A document of media passes unchanged. Immutable and
 * thread-safe.
 */
public final class WebContextDocumentSplitter implements DocumentTransformer {
    private final Chunker chunker;

    private WebContextDocumentSplitter(Chunker chunker) {
        this.chunker = requireNonNull(chunker, "chunker");
    }

    /** Returns a splitter, as in {@code create(Chunker.ofTokens(400))}. */
    public static WebContextDocumentSplitter create(Chunker chunker) {
        return new WebContextDocumentSplitter(chunker);
    }

    @Override
    public List<Document> apply(List<Document> documents) {
        return documents.stream().flatMap(document -> split(document).stream()).toList();
    }

    private List<Document> split(Document document) {
        String markdown = document.getText();
        if (markdown == null) {
            return List.of(document);
        }
        if (markdown.isBlank()) {
            return List.of();
        }
        List<Anchor> anchors = document instanceof PageDocument crawled ? crawled.anchors() : List.of();
        List<Chunk> chunks =
                chunker.split(Documents.pageOf(markdown, document.getMetadata(), document.getId(), anchors));
        List<Document> parts = new ArrayList<>();
        for (Chunk chunk : chunks) {
            Map<String, Object> metadata = new HashMap<>(document.getMetadata());
            metadata.putAll(Documents.metadataOf(chunk));
            metadata.put("parent_document_id", document.getId());
            metadata.put("chunk_index", parts.size());
            metadata.put("total_chunks", chunks.size());
            Document part = new Document(PageDocument.idOf(chunk.id()), chunk.text(), metadata);
            part.setContentFormatter(document.getContentFormatter());
            parts.add(part);
        }
        return parts;
    }
}
