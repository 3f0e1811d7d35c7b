package dev.webctx.spi;

import java.util.List;

/**
 * Turns texts into vectors, so that the index ranks by meaning as well as by words. It sees every chunk that is indexed,
 * and every query. Must be thread-safe.
 *
 * <p>It needs no name: the index keeps the vector of a fixed sentence, and by it recognises another model.
 */
@FunctionalInterface
public interface Embedder {
    /** Returns one vector for each text, in the texts' order and all of one length. They need not be normalised. */
    List<float[]> embed(List<String> texts);

    /** Returns a query's vector. Override this for a model that embeds queries and passages differently. */
    default float[] embedQuery(String query) {
        return embed(List.of(query)).get(0);
    }
}
