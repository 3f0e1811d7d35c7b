package com.example;

import dev.webctx.api.Chunk;
import dev.webctx.spi.index.IndexDocument;
import java.net.URI;
import java.util.List;
import java.util.Map;

/** A page with its state, in the shape that Jackson writes and reads. */
record StoredPage(String state, Content content) {
    record Content(
            URI url,
            List<StoredChunk> chunks,
            String language,
            List<String> folders,
            Map<String, float[]> vectors,
            String text) {}

    record StoredChunk(String id, URI url, String title, List<String> headings, String text) {}

    static StoredPage of(IndexDocument page, String state) {
        List<StoredChunk> chunks = page.chunks().stream()
                .map(chunk -> new StoredChunk(chunk.id(), chunk.url(), chunk.title(), chunk.headings(), chunk.text()))
                .toList();
        return new StoredPage(
                state,
                new Content(page.url(), chunks, page.language(), page.folders(), page.vectors(), page.content()));
    }

    IndexDocument document() {
        List<Chunk> chunks = content.chunks.stream()
                .map(chunk -> Chunk.of(chunk.id, chunk.url, chunk.title, chunk.headings, chunk.text))
                .toList();
        return IndexDocument.builder(content.url, chunks)
                .language(content.language)
                .folders(content.folders)
                .vectors(content.vectors)
                .content(content.text)
                .build();
    }
}
