package dev.webctx.spi.index;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Chunk;
import java.net.URI;
import java.util.List;
import java.util.Map;

/** A page as an {@link IndexStore} keeps it. Thread-safe. Its vectors are not copied, and must not be changed. */
public final class IndexDocument {
    private final URI url;
    private final List<Chunk> chunks;
    private final String language;
    private final List<String> folders;
    private final Map<String, float[]> vectors;
    private final String content;

    private IndexDocument(Builder builder) {
        url = builder.url;
        chunks = builder.chunks;
        language = builder.language;
        folders = builder.folders;
        vectors = builder.vectors;
        content = builder.content;
    }

    /** Returns a builder for the page at a URL, with its chunks in page order. */
    public static Builder builder(URI url, List<Chunk> chunks) {
        return new Builder(url, chunks);
    }

    /** Returns the URL, which identifies the page within its site. */
    public URI url() {
        return url;
    }

    /** Returns the chunks in page order. Each has the page's title. There may be none. */
    public List<Chunk> chunks() {
        return chunks;
    }

    /** Returns the language tag that the page declares, or the empty string. */
    public String language() {
        return language;
    }

    /** Returns the keys that an {@link IndexFilter} is matched against: the page's own and its parent folders' URLs. */
    public List<String> folders() {
        return folders;
    }

    /** Returns the chunks' vectors, of unit length, by {@link Chunk#id()}. A chunk may have none. */
    public Map<String, float[]> vectors() {
        return vectors;
    }

    /** Returns the whole page in webctx's own format. The store keeps this text, and does not search it. */
    public String content() {
        return content;
    }

    @Override
    public String toString() {
        return "IndexDocument[" + url + ", " + chunks.size() + " chunks]";
    }

    /** Builds an {@link IndexDocument}. Not thread-safe. What is not set is empty. */
    public static final class Builder {
        private final URI url;
        private final List<Chunk> chunks;
        private String language = "";
        private List<String> folders = List.of();
        private Map<String, float[]> vectors = Map.of();
        private String content = "";

        private Builder(URI url, List<Chunk> chunks) {
            this.url = requireNonNull(url, "url");
            this.chunks = List.copyOf(chunks);
        }

        /** Sets the declared language tag. */
        public Builder language(String language) {
            this.language = requireNonNull(language, "language");
            return this;
        }

        /** Sets the keys that a filter is matched against. */
        public Builder folders(List<String> folders) {
            this.folders = List.copyOf(folders);
            return this;
        }

        /** Sets the vectors, by chunk id. */
        public Builder vectors(Map<String, float[]> vectors) {
            this.vectors = Map.copyOf(vectors);
            return this;
        }

        /** Sets the text that is kept but not searched. */
        public Builder content(String content) {
            this.content = requireNonNull(content, "content");
            return this;
        }

        /** Returns the document. */
        public IndexDocument build() {
            return new IndexDocument(this);
        }
    }
}
