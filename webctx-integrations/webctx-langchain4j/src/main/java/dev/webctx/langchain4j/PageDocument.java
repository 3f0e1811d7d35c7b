package dev.webctx.langchain4j;

import dev.langchain4j.data.document.DefaultDocument;
import dev.langchain4j.data.document.Metadata;
import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.internal.adapter.Documents;
import java.util.List;

/** A page as a document. Its anchors are no metadata, since splitters copy all metadata to every segment. */
final class PageDocument extends DefaultDocument {
    private final List<Anchor> anchors;

    PageDocument(Page page) {
        super(page.markdown(), Metadata.from(Documents.metadataOf(page)));
        anchors = page.anchors();
    }

    List<Anchor> anchors() {
        return anchors;
    }
}
