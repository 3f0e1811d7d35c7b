package dev.webctx.html.internal.extract.block;

/** Numbers distinct hashes from zero, without the boxing of a map. */
public final class HashIndex {
    private final int[] keys;
    /** Each key's number plus one, so that zero means an empty slot. */
    private final int[] numbers;

    private int size;

    /** Takes the most keys that will be added. */
    public HashIndex(int capacity) {
        keys = new int[Integer.highestOneBit(capacity + 1) * 4];
        numbers = new int[keys.length];
    }

    /** Returns the key's number, giving it the next one if it is new. */
    public int add(int key) {
        int slot = slot(key);
        if (numbers[slot] == 0) {
            keys[slot] = key;
            numbers[slot] = ++size;
        }
        return numbers[slot] - 1;
    }

    /** Returns the key's number, or -1. */
    public int find(int key) {
        return numbers[slot(key)] - 1;
    }

    private int slot(int key) {
        int mask = keys.length - 1;
        int mixed = key * 0x9E3779B9;
        int slot = (mixed ^ (mixed >>> 16)) & mask;
        while (numbers[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
