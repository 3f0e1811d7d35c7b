package dev.webctx.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.embedding.request.EmbeddingInputType;
import dev.langchain4j.model.embedding.request.EmbeddingRequest;
import dev.langchain4j.model.embedding.request.EmbeddingRequestParameters;
import dev.webctx.spi.Embedder;
import java.util.List;

/**
 * Any {@link EmbeddingModel} as the index's {@link Embedder}, which makes its ranking hybrid. A model that embeds queries
 * and passages differently is told which is which. Immutable, and thread-safe if the model is.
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
        return vectors(texts, EmbeddingInputType.DOCUMENT);
    }

    @Override
    public float[] embedQuery(String query) {
        return vectors(List.of(query), EmbeddingInputType.QUERY).get(0);
    }

    private List<float[]> vectors(List<String> texts, EmbeddingInputType type) {
        List<TextSegment> segments = texts.stream().map(TextSegment::from).toList();
        List<Embedding> embeddings = model.supportedParameters().contains(EmbeddingRequestParameters.INPUT_TYPE)
                ? model.embed(EmbeddingRequest.builder()
                                .textSegments(segments)
                                .inputType(type)
                                .build())
                        .embeddings()
                : model.embedAll(segments).content();
        return embeddings.stream().map(Embedding::vector).toList();
    }
}
