package dev.webctx.spring.ai;

import static java.util.Objects.requireNonNull;

import dev.webctx.spi.Embedder;
import java.util.List;
import org.springframework.ai.embedding.EmbeddingModel;

/**
 * Any {@link EmbeddingModel} as the index's {@link Embedder}, which makes its ranking hybrid. Immutable, and thread-safe
 * if the model is.
 *
 * <pre>{@code
 * WebContext.builder().index(folder).embedder(EmbeddingModelEmbedder.create(model)).build();
 * }</pre>
 */
public final class EmbeddingModelEmbedder implements Embedder {
    private final EmbeddingModel model;

    private EmbeddingModelEmbedder(EmbeddingModel model) {
        this.model = requireNonNull(model, "model");
    }

    /** Returns an embedder on the model. */
    public static EmbeddingModelEmbedder create(EmbeddingModel model) {
        return new EmbeddingModelEmbedder(model);
    }

    @Override
    public List<float[]> embed(List<String> texts) {
        return model.embed(texts);
    }
}
