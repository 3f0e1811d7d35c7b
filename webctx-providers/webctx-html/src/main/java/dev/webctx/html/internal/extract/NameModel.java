package dev.webctx.html.internal.extract;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A logistic regression that judges a block by the names of the elements around it. Immutable. */
final class NameModel {
    private final int[] terms;
    private final float[] weights;
    private final IntIndex vocabulary;

    /** Takes the known terms' hashes, and a weight for each term in each zone. */
    NameModel(int[] terms, float[] weights) {
        this.terms = terms;
        this.weights = weights;
        this.vocabulary = new IntIndex(terms.length);
        for (int term : terms) {
            vocabulary.add(term);
        }
    }

    NameInputs inputs(Layout layout) {
        return new NameInputs(layout, vocabulary, terms.length);
    }

    /** Returns each block's log-odds in each zone, at {@code block * ZONES + zone}. */
    float[] score(Layout layout) {
        NameInputs inputs = inputs(layout);
        float[] scores = new float[layout.size() * NameInputs.ZONES];
        for (int block = 0; block < layout.size(); block++) {
            inputs.read(layout.block(block));
            float scale = inputs.scale();
            for (int i = 0; i < inputs.count(); i++) {
                int input = inputs.input(i);
                scores[block * NameInputs.ZONES + input % NameInputs.ZONES] += scale * weights[input];
            }
        }
        return scores;
    }

    static NameModel read(ByteBuffer in) {
        return new NameModel(ModelFile.readInts(in), ModelFile.readFloats(in));
    }

    void write(DataOutput out) throws IOException {
        ModelFile.write(terms, out);
        ModelFile.write(weights, out);
    }
}
