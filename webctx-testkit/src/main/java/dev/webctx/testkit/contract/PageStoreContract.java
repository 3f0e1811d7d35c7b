package dev.webctx.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.webctx.WebContext;
import dev.webctx.api.Page;
import dev.webctx.spi.PageStore;
import dev.webctx.testkit.FakeReader;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The tests for a {@link PageStore}. Extend this class and say how to make one. Each test uses keys of its own. */
public abstract class PageStoreContract {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final byte[] ENTRY = {1, 2, 3};

    private final List<PageStore> opened = new ArrayList<>();
    private final String key = UUID.randomUUID().toString().replace("-", "");

    /** For JUnit. */
    protected PageStoreContract() {}

    /** Returns a store. All that one test gets must hold the same entries, as those of several replicas would. */
    protected abstract PageStore newStore();

    /** Closes those of a test's stores that are {@link AutoCloseable}. */
    @AfterEach
    public final void closeStores() throws Exception {
        for (PageStore store : opened) {
            if (store instanceof AutoCloseable closeable) {
                closeable.close();
            }
        }
    }

    /** A key that was never put has no entry. */
    @Test
    public void hasNothingForAnUnknownKey() {
        assertTrue(open().get(key).isEmpty());
    }

    /** An entry may be megabytes of any bytes, and is there for another replica once it is put. */
    @Test
    public void givesAnotherReplicaTheSameBytes() {
        byte[] entry = new byte[3 << 20];
        new Random(1).nextBytes(entry);
        open().put(key, entry.clone(), MINUTE);
        assertArrayEquals(entry, open().get(key).orElseThrow());
    }

    /** A put replaces the entry. */
    @Test
    public void replacesAnEntry() {
        PageStore store = open();
        store.put(key, new byte[100], MINUTE);
        store.put(key, ENTRY, MINUTE);
        assertArrayEquals(ENTRY, store.get(key).orElseThrow());
    }

    /** Just the named entries go, and it is no fault to name none or an unknown one. */
    @Test
    public void removesTheNamedEntries() {
        PageStore store = open();
        List.of("a", "b", "c").forEach(suffix -> store.put(key + suffix, ENTRY, MINUTE));
        store.remove(List.of());
        store.remove(List.of(key + "a", key + "unknown", key + "b"));
        assertTrue(store.get(key + "a").isEmpty());
        assertTrue(store.get(key + "b").isEmpty());
        assertTrue(store.get(key + "c").isPresent());
    }

    /** An entry goes when the lifetime of its latest put has passed. */
    @Test
    public void dropsAnEntryAfterItsLifetime() throws InterruptedException {
        PageStore store = open();
        store.put(key + "renewed", ENTRY, Duration.ofSeconds(1));
        store.put(key + "renewed", ENTRY, MINUTE);
        store.put(key, ENTRY, Duration.ofSeconds(1));
        for (int waits = 0; waits < 100 && store.get(key).isPresent(); waits++) {
            Thread.sleep(100);
        }
        assertTrue(store.get(key).isEmpty(), "The entry outlived its lifetime");
        assertTrue(store.get(key + "renewed").isPresent(), "The entry kept the lifetime of an earlier put");
    }

    /** While threads replace an entry, each gets one that is whole. */
    @Test
    public void neverMixesConcurrentEntries() {
        PageStore store = open();
        List<CompletableFuture<Void>> writers = IntStream.range(0, 8)
                .mapToObj(writer -> CompletableFuture.runAsync(
                        () -> {
                            for (int round = 0; round < 20; round++) {
                                store.put(key, filledWith((byte) writer), MINUTE);
                                byte[] found = store.get(key).orElseThrow();
                                assertArrayEquals(filledWith(found[0]), found);
                            }
                        },
                        task -> new Thread(task).start()))
                .toList();
        writers.forEach(CompletableFuture::join);
    }

    /** A context gets the page that another has read. */
    @Test
    public void sharesAPageBetweenContexts() {
        String url = "https://docs.example.com/" + key;
        FakeReader reader = FakeReader.create().page(url, "Retries", "Calls are tried three times.");
        try (WebContext first = context(reader);
                WebContext second = context(FakeReader.create())) {
            Page page = first.read(url);
            assertEquals(page, second.read(url));
        }
    }

    private WebContext context(FakeReader reader) {
        return TestWebContext.builder(FakeWeb.create(), reader)
                .sharedCache(open())
                .build();
    }

    private PageStore open() {
        PageStore store = newStore();
        opened.add(store);
        return store;
    }

    private static byte[] filledWith(byte value) {
        byte[] entry = new byte[20_000 + value];
        Arrays.fill(entry, value);
        return entry;
    }
}
