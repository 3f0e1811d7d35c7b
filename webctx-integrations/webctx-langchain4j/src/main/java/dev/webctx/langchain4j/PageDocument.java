package dev.webctx.langchain4j;

import dev.langchain4j.data.document.DefaultDocument;
import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.Metadata;
import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import java.util.List;

/** A page as a document. Its anchors are no metadata, since splitters copy all metadata to every segment. */
final class PageDocument extends DefaultDocument {
    static final String TITLE = "title";

    private final List<Anchor> anchors;

    PageDocument(Page page) {
        super(page.markdown(), metadataOf(page));
        anchors = page.anchors();
    }

    List<Anchor> anchors() {
        return anchors;
    }

    private static Metadata metadataOf(Page page) {
        Metadata metadata = Metadata.from(Document.URL, page.finalUrl().toString())
                .put("retrieved_at", page.retrievedAt().toString())
                .put("reader", page.reader())
                .put("truncated", Boolean.toString(page.truncated()));
        if (!page.title().isEmpty()) {
            metadata.put(TITLE, page.title());
        }
        page.description().ifPresent(description -> metadata.put("description", description));
        page.language().ifPresent(language -> metadata.put("language", language));
        page.published().ifPresent(date -> metadata.put("published", date.toString()));
        return metadata;
    }
}
