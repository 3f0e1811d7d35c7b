package dev.webctx.internal.concurrent;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Makes the maps in which a context remembers things, without growing for ever. */
public final class RecentMap {
    private RecentMap() {}

    /** Returns a thread-safe map that drops the entry that has gone unused the longest. */
    public static <K, V> Map<K, V> create(int capacity) {
        return Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
            private static final long serialVersionUID = 1L;

            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > capacity;
            }
        });
    }
}
