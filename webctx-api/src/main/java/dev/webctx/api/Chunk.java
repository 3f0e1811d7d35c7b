package dev.webctx.api;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A passage of a page, small enough to embed or to put in a prompt. Immutable and thread-safe. Its text is untrusted. */
public final class Chunk {
    private final String id;
    private final URI url;
    private final String title;
    private final List<String> headings;
    private final String text;

    private Chunk(String id, URI url, String title, List<String> headings, String text) {
        this.id = requireNonNull(id, "id");
        this.url = requireNonNull(url, "url");
        this.title = requireNonNull(title, "title");
        this.headings = List.copyOf(headings);
        this.text = requireNonNull(text, "text");
    }

    /** Returns a chunk, for a store or a test. Applications get theirs from a {@code Chunker}. */
    public static Chunk of(String id, URI url, String title, List<String> headings, String text) {
        return new Chunk(id, url, title, headings, text);
    }

    /**
     * Returns an id in the form of a UUID. It depends on the page's URL and on this chunk's headings and text, so an edit
     * in another section of the page does not change it.
     */
    public String id() {
        return id;
    }

    /** Returns the page's URL, with the fragment of the nearest anchor if the page has one at or above this chunk. */
    public URI url() {
        return url;
    }

    /** Returns the page's title as plain text, or the empty string. */
    public String title() {
        return title;
    }

    /** Returns the headings that this chunk stands under, outermost first, as plain text. */
    public List<String> headings() {
        return headings;
    }

    /** Returns the content, as markdown that is well formed by itself. */
    public String text() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chunk chunk
                && id.equals(chunk.id)
                && url.equals(chunk.url)
                && title.equals(chunk.title)
                && headings.equals(chunk.headings)
                && text.equals(chunk.text);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return "Chunk[" + url + ", " + headings + ", " + text.length() + " characters]";
    }
}
