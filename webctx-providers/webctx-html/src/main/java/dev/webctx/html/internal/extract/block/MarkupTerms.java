package dev.webctx.html.internal.extract.block;

import dev.webctx.html.internal.dom.ElementInfo;

/** The terms of an element, as hashes: its tag, its role, and those of its classes, id and labels. */
public final class MarkupTerms {
    private static final int MAX_TERMS = 24;
    private static final int MAX_CHARACTERS = 200;
    private static final int MULTIPLIER = 131;
    private static final int TAG = 0x7A600000;
    private static final int ROLE = 0x401E0000;

    private final int[] hashes = new int[MAX_TERMS];
    private int count;

    /** Replaces the terms with those of the element. */
    public void read(ElementInfo markup) {
        count = 0;
        hashes[count++] = TAG ^ markup.tag().hashCode();
        if (!markup.role().isEmpty()) {
            hashes[count++] = ROLE ^ markup.role().hashCode();
        }
        addWords(markup.id());
        addWords(markup.purpose());
        addWords(markup.classes());
    }

    public int count() {
        return count;
    }

    public int hash(int index) {
        return hashes[index];
    }

    /** Returns the hash of a word in lower case. */
    public static int hashOf(String word) {
        return word.chars().reduce(0, (hash, c) -> MULTIPLIER * hash + c);
    }

    /** Splits at anything but a letter, and where camel case starts a word. */
    private void addWords(String names) {
        int end = Math.min(names.length(), MAX_CHARACTERS);
        int hash = 0;
        int length = 0;
        boolean afterLower = false;
        for (int at = 0; at <= end; at++) {
            char c = at < end ? names.charAt(at) : ' ';
            boolean lower = c >= 'a' && c <= 'z';
            boolean upper = c >= 'A' && c <= 'Z';
            if (!lower && (!upper || afterLower)) {
                add(hash, length);
                hash = 0;
                length = 0;
            }
            if (lower || upper) {
                hash = MULTIPLIER * hash + (c | 0x20);
                length++;
            }
            afterLower = lower;
        }
    }

    private void add(int hash, int length) {
        if (length > 1 && count < MAX_TERMS) {
            hashes[count++] = hash;
        }
    }
}
