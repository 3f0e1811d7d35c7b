package dev.webctx.spring.ai;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.internal.adapter.Documents;
import java.util.List;
import java.util.UUID;
import org.springframework.ai.document.Document;

/** A page as a document. Its anchors are no metadata, since splitters copy all metadata to every chunk. */
final class PageDocument extends Document {
    private final List<Anchor> anchors;

    PageDocument(Page page) {
        super(idOf(page.finalUrl().toString()), page.markdown(), Documents.metadataOf(page));
        anchors = page.anchors();
    }

    /** Returns an id that is the same on every run, as a UUID because several vector stores take no other. */
    static String idOf(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
    }

    List<Anchor> anchors() {
        return anchors;
    }
}
