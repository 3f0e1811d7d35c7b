package dev.webctx.internal.index;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Chunk;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.kit.text.Texts;
import dev.webctx.spi.Embedder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The application's embedder, with its vectors checked and normalised, and its model recognised. Thread-safe. */
final class CheckedEmbedder {
    /** Part of the stored format: another sentence would make every embedded index look like another model's. */
    private static final String SAMPLE = "A search index finds the page of a manual that answers a question.";

    // Hosted models and GPUs do not repeat a vector exactly. Different models' vectors are far apart.
    private static final double MAX_SQUARED_DISTANCE = 0.04;

    private static final int TEXTS_PER_CALL = 64;
    // A table row or a line of code can be of any length, and hosted models refuse long input.
    private static final int MAX_EMBEDDED_LENGTH = 4_000;

    private final Embedder embedder;
    private volatile List<Float> sample = List.of();

    CheckedEmbedder(Embedder embedder) {
        this.embedder = embedder;
    }

    /** Returns the vector of a fixed sentence, which identifies the model. */
    List<Float> sample() {
        if (sample.isEmpty()) {
            float[] vector =
                    normalized(call(() -> embedder.embed(List.of(SAMPLE)).get(0)));
            sample = IntStream.range(0, vector.length).mapToObj(i -> vector[i]).toList();
        }
        return sample;
    }

    /** Refuses sites that another model has embedded. */
    void requireSameModel(List<SiteState> sites) {
        for (SiteState site : sites) {
            if (!site.embedderSample().isEmpty() && !isNear(site.embedderSample(), sample())) {
                throw new WebContextException(
                        Reason.REFUSED,
                        "The index was embedded by another model. Use that model or no Embedder;"
                                + " to change models, remove the sites and add them again, or use a new index");
            }
        }
    }

    /** Returns the chunks' unit vectors by their ids, but for those that the model gave no direction. */
    Map<String, float[]> embed(List<Chunk> chunks) {
        Map<String, float[]> byId = new HashMap<>();
        for (int from = 0; from < chunks.size(); from += TEXTS_PER_CALL) {
            List<Chunk> batch = chunks.subList(from, Math.min(chunks.size(), from + TEXTS_PER_CALL));
            List<String> texts = batch.stream().map(CheckedEmbedder::textOf).toList();
            List<float[]> vectors = call(() -> List.copyOf(embedder.embed(texts)));
            if (vectors.size() != texts.size()) {
                throw new WebContextException(
                        Reason.FAILED,
                        "The Embedder gave " + vectors.size() + " vectors for " + texts.size() + " texts");
            }
            for (int i = 0; i < batch.size(); i++) {
                byId.put(batch.get(i).id(), checked(vectors.get(i)));
            }
        }
        byId.values().removeIf(CheckedEmbedder::isZero);
        return byId;
    }

    float[] embedQuery(String query) {
        return checked(call(() -> embedder.embedQuery(query)));
    }

    /** Returns whether a vector has no direction, and so is near to nothing. */
    static boolean isZero(float[] vector) {
        return IntStream.range(0, vector.length).allMatch(i -> vector[i] == 0);
    }

    /**
     * The title stands in only where there are no headings. It often holds the product's version, and is not part of the
     * id by which a vector is kept.
     */
    private static String textOf(Chunk chunk) {
        String context = chunk.headings().isEmpty() ? chunk.title() : String.join(" > ", chunk.headings());
        return Texts.abbreviate((context + "\n\n" + chunk.text()).strip(), MAX_EMBEDDED_LENGTH);
    }

    private float[] checked(float[] vector) {
        if (vector.length != sample().size()) {
            throw new WebContextException(
                    Reason.FAILED,
                    "The Embedder gave vectors of " + sample().size() + " and of " + vector.length + " dimensions");
        }
        return normalized(vector);
    }

    private static float[] normalized(float[] vector) {
        double squares = 0;
        for (float value : vector) {
            squares += (double) value * value;
        }
        if (vector.length == 0 || !Double.isFinite(squares)) {
            throw new WebContextException(Reason.FAILED, "The Embedder gave a vector that is empty or not finite");
        }
        double length = squares == 0 ? 1 : Math.sqrt(squares);
        float[] unit = new float[vector.length];
        for (int i = 0; i < unit.length; i++) {
            unit[i] = (float) (vector[i] / length);
        }
        return unit;
    }

    private static boolean isNear(List<Float> first, List<Float> second) {
        IntToDoubleFunction square = i -> Math.pow(first.get(i) - second.get(i), 2);
        return first.size() == second.size()
                && IntStream.range(0, first.size()).mapToDouble(square).sum() <= MAX_SQUARED_DISTANCE;
    }

    private static <T> T call(Supplier<T> work) {
        try {
            return requireNonNull(work.get(), "it returned null");
        } catch (RuntimeException failure) {
            throw new WebContextException(
                    Reason.FAILED, "The Embedder failed: " + Texts.abbreviate(failure.toString(), 300), failure);
        }
    }
}
