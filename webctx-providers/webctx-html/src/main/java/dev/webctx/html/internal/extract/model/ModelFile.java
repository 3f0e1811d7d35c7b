package dev.webctx.html.internal.extract.model;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** The model's file: big-endian arrays, each after its length, which load with a copy and no parsing. */
public final class ModelFile {
    static final String NAME = "main-content.bin";

    private ModelFile() {}

    public static BlockClassifier load() {
        try (InputStream in = requireNonNull(ModelFile.class.getResourceAsStream(NAME), NAME)) {
            return read(in.readAllBytes());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static BlockClassifier read(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        if (in.getInt() != BlockFeatures.COUNT) {
            throw new IllegalStateException(NAME + " was trained on other features; train it again");
        }
        TermRegression terms = new TermRegression(readInts(in), readFloats(in));
        byte[] features = new byte[in.getInt()];
        in.get(features);
        return new BlockClassifier(terms, new BoostedTrees(features, readFloats(in), readFloats(in)));
    }

    private static int[] readInts(ByteBuffer in) {
        int[] values = new int[in.getInt()];
        in.asIntBuffer().get(values);
        in.position(in.position() + Integer.BYTES * values.length);
        return values;
    }

    private static float[] readFloats(ByteBuffer in) {
        float[] values = new float[in.getInt()];
        in.asFloatBuffer().get(values);
        in.position(in.position() + Float.BYTES * values.length);
        return values;
    }
}
