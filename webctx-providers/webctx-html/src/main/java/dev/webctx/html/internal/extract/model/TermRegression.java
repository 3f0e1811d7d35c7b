package dev.webctx.html.internal.extract.model;

import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.HashIndex;

/** A logistic regression that scores a block by the markup terms of its ancestors. Immutable. */
public final class TermRegression {
    final int[] terms;
    final float[] weights;
    private final HashIndex vocabulary;

    /** Takes the known terms' hashes, and a weight for each term in each zone. */
    TermRegression(int[] terms, float[] weights) {
        this.terms = terms;
        this.weights = weights;
        this.vocabulary = new HashIndex(terms.length);
        for (int term : terms) {
            vocabulary.add(term);
        }
    }

    TermInputs inputs(BlockLayout layout) {
        return new TermInputs(layout, vocabulary, terms.length);
    }

    /** Returns each block's log-odds in each zone, at {@code block * ZONES + zone}. */
    float[] score(BlockLayout layout) {
        TermInputs inputs = inputs(layout);
        float[] scores = new float[layout.size() * TermInputs.ZONES];
        for (int block = 0; block < layout.size(); block++) {
            inputs.read(layout.block(block));
            float scale = inputs.scale();
            for (int i = 0; i < inputs.count(); i++) {
                int input = inputs.input(i);
                scores[block * TermInputs.ZONES + input % TermInputs.ZONES] += scale * weights[input];
            }
        }
        return scores;
    }
}
