package dev.webctx.html.internal.extract.model;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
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
        return new BlockClassifier(TermRegression.read(in), BoostedTrees.read(in));
    }

    static byte[] toBytes(BlockClassifier model) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        DataOutput out = new DataOutputStream(file);
        out.writeInt(BlockFeatures.COUNT);
        model.terms().write(out);
        model.trees().write(out);
        return file.toByteArray();
    }

    static int[] readInts(ByteBuffer in) {
        int[] values = new int[in.getInt()];
        in.asIntBuffer().get(values);
        in.position(in.position() + Integer.BYTES * values.length);
        return values;
    }

    static float[] readFloats(ByteBuffer in) {
        float[] values = new float[in.getInt()];
        in.asFloatBuffer().get(values);
        in.position(in.position() + Float.BYTES * values.length);
        return values;
    }

    static void write(int[] values, DataOutput out) throws IOException {
        out.writeInt(values.length);
        for (int value : values) {
            out.writeInt(value);
        }
    }

    static void write(float[] values, DataOutput out) throws IOException {
        out.writeInt(values.length);
        for (float value : values) {
            out.writeFloat(value);
        }
    }
}
