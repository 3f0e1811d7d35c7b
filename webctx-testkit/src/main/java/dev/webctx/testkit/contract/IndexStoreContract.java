package dev.webctx.testkit.contract;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.webctx.api.Chunk;
import dev.webctx.api.IndexHit;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Settings;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.IndexFilter;
import dev.webctx.spi.index.IndexStore;
import dev.webctx.spi.index.IndexStoreProvider;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * The tests for an {@link IndexStore}. Extend this class and name the provider and an empty location. Two stores that
 * are open on one location stand for two processes.
 */
public abstract class IndexStoreContract {
    private static final String SITE = "https://docs.example.com/";
    private static final String OTHER_SITE = "https://other.example.com/";
    private static final IndexFilter EVERYTHING = IndexFilter.of(Set.of(SITE, OTHER_SITE), Set.of("all"));

    private final List<IndexStore> opened = new ArrayList<>();
    private @Nullable String location;

    /** For JUnit. */
    protected IndexStoreContract() {}

    /** Returns the provider to test. */
    protected abstract IndexStoreProvider provider();

    /** Returns a location that holds nothing yet. It is called once for each test. */
    protected abstract String newLocation();

    /** Returns the keys and options that the store needs, by variable name; none by default. */
    protected Map<String, String> settings() {
        return Map.of();
    }

    /** Closes the stores that a test opened. */
    @AfterEach
    public void closeStores() {
        opened.forEach(IndexStore::close);
    }

    /** A location that was never written reads as empty. */
    @Test
    public void startsEmpty() {
        IndexStore store = open();

        assertEquals(Map.of(), store.sites());
        assertEquals(List.of(), store.urls(SITE));
        assertEquals(Optional.empty(), store.document(SITE, url("a")));
        assertEquals(Optional.empty(), store.pageState(SITE, url("a")));
        assertEquals(List.of(), store.search("key", EVERYTHING, 5));
        assertEquals(List.of(), store.nearest(new float[] {1, 0, 0}, EVERYTHING, 5));
    }

    /** Another process reads back all that was committed, whatever its length and characters. */
    @Test
    public void returnsWhatWasPut() {
        IndexStore reader = open();
        assertEquals(Map.of(), reader.sites());
        URI url = url("long/" + "x".repeat(2_000) + "?q=%22");
        List<Chunk> chunks =
                page(url, "Schlüssel \"密钥\"", "First.", "Second.").build().chunks();
        String longText = "{\"ü\\\n 😀".repeat(10_000);
        write(
                SITE,
                writer -> writer.put(
                        IndexDocument.builder(url, chunks)
                                .language("de")
                                .folders(List.of("all", "some"))
                                .vectors(Map.of(chunks.get(1).id(), new float[] {0.6f, 0.8f, 0}))
                                .content(longText)
                                .build(),
                        "state " + longText));

        IndexDocument read = reader.document(SITE, url).orElseThrow();
        assertEquals(Map.of(SITE, "state of " + SITE), reader.sites());
        assertEquals(List.of(url), reader.urls(SITE));
        assertEquals(Optional.of("state " + longText), reader.pageState(SITE, url));
        assertEquals(url, read.url());
        assertEquals(chunks, read.chunks());
        assertEquals("de", read.language());
        assertEquals(List.of("all", "some"), read.folders());
        assertEquals(longText, read.content());
        assertEquals(Set.of(chunks.get(1).id()), read.vectors().keySet());
        assertArrayEquals(
                new float[] {0.6f, 0.8f, 0}, read.vectors().get(chunks.get(1).id()), 1e-6f);
    }

    /** A new state leaves the document searchable, and goes with the page when that is removed. */
    @Test
    public void replacesAStateAlone() {
        IndexStore store = put(page("a", "Keys", "Rotate a key."), page("empty", "Empty"));
        write(SITE, writer -> writer.putPageState(url("a"), "new"));

        assertEquals(Optional.of("new"), store.pageState(SITE, url("a")));
        assertEquals(2, store.urls(SITE).size());
        assertEquals(List.of("a"), found(store, "rotate"));

        write(SITE, writer -> writer.remove(url("a")));

        assertEquals(List.of(url("empty")), store.urls(SITE));
        assertEquals(Optional.empty(), store.pageState(SITE, url("a")));
        assertEquals(List.of(), found(store, "rotate"));
    }

    /** Sites are apart, even where they hold the same URL. */
    @Test
    public void removesOneSiteAlone() {
        IndexStore store = put(page("a", "Keys", "Rotate a key."));
        write(
                OTHER_SITE,
                writer -> writer.put(page("a", "Keys", "Revoke a key.").build(), ""));
        write(SITE, SiteWriter::removeSite);

        assertEquals(Set.of(OTHER_SITE), store.sites().keySet());
        assertEquals(List.of(), store.urls(SITE));
        assertEquals(List.of(), found(store, "rotate"));
        assertEquals(List.of("a"), found(store, "revoke"));
    }

    /** While a page is replaced again and again, each search sees one version of it, whole. */
    @Test
    public void replacesAPageInOneStep() {
        IndexStore reader = put(page("a", "Keys", "key v0", "key v0"));
        CompletableFuture<Void> writing = CompletableFuture.runAsync(() -> write(SITE, writer -> {
            for (int version = 1; version <= 10; version++) {
                writer.put(
                        page("a", "Keys", "key v" + version, "key v" + version).build(), "");
                writer.commit();
            }
        }));
        do {
            List<String> texts = texts(reader.search("key", EVERYTHING, 5));
            assertEquals(2, texts.size(), texts::toString);
            assertEquals(texts.get(0), texts.get(1));
        } while (!writing.isDone());
        writing.join();

        assertEquals(List.of("key v10", "key v10"), texts(reader.search("key", EVERYTHING, 5)));
    }

    /** Of two writers of one site, in one process or in two, the second is refused until the first is done. */
    @Test
    public void refusesASecondWriter() {
        IndexStore first = open();
        IndexStore second = open();
        try (SiteWriter writer = first.lock(SITE)) {
            assertTrue(assertThrows(WebContextException.class, () -> first.lock(SITE))
                    .isTemporary());
            assertTrue(assertThrows(WebContextException.class, () -> second.lock(SITE))
                    .isTemporary());
            first.lock(OTHER_SITE).close();
            writer.putSiteState("written");
            writer.commit();
            assertEquals(Map.of(SITE, "written"), second.sites());
        }
        second.lock(SITE).close();
    }

    /** An interrupt may fail a write, but the lock comes free and the store stays usable. */
    @Test
    public void survivesAnInterruptedWriter() {
        IndexStore store = put(page("a", "Keys", "Rotate a key."));
        try (SiteWriter writer = store.lock(SITE)) {
            Thread.currentThread().interrupt();
            writer.put(page("b", "Tokens", "Renew a token.").build(), "");
            writer.commit();
        } catch (WebContextException allowed) {
            assertTrue(Thread.currentThread().isInterrupted(), "the interrupt was swallowed");
        } finally {
            Thread.interrupted();
        }

        store.lock(SITE).close();
        assertEquals(List.of("a"), found(store, "rotate"));
    }

    /** A page that the filter lets pass is found, however many better ones it keeps out. */
    @Test
    public void filtersBeforeTheCut() {
        write(SITE, writer -> {
            for (int i = 0; i < 250; i++) {
                writer.put(withVector(page("top" + i, "Key", "key key key"), 1, 0, 0), "");
            }
            writer.put(withVector(page("low", "Notes", "A key and more.").folders(List.of("low")), 0, 1, 0), "");
        });
        write(OTHER_SITE, writer -> writer.put(withVector(page("other", "Notes", "Another key."), 0, 0, 1), ""));
        IndexStore store = open();
        IndexFilter byFolder = IndexFilter.of(Set.of(SITE), Set.of("low"));
        IndexFilter bySite = IndexFilter.of(Set.of(OTHER_SITE), Set.of("all", "low"));

        assertEquals(List.of("low"), paths(store.search("key", byFolder, 1)));
        assertEquals(List.of("other"), paths(store.search("key", bySite, 1)));
        assertEquals(List.of("low"), paths(store.nearest(new float[] {1, 0, 0}, byFolder, 1)));
        assertEquals(List.of("other"), paths(store.nearest(new float[] {1, 0, 0}, bySite, 1)));
        assertEquals(List.of(), store.search("key", IndexFilter.of(Set.of(), Set.of("all")), 5));
        assertEquals(List.of(), store.search("key", IndexFilter.of(Set.of(SITE), Set.of()), 5));
        assertEquals(7, paths(store.search("key", EVERYTHING, 7)).size());
    }

    /** Vectors of the size that hosted models give rank by their dot product. */
    @Test
    public void findsTheNearestVectors() {
        write(SITE, writer -> {
            writer.put(withVector(page("far", "A", "a"), Arrays.copyOf(new float[] {0, 1}, 1_536)), "");
            writer.put(withVector(page("near", "B", "b"), Arrays.copyOf(new float[] {0.8f, 0.6f}, 1_536)), "");
            writer.put(page("none", "C", "c").build(), "");
        });

        assertEquals(
                List.of("near", "far"), paths(open().nearest(Arrays.copyOf(new float[] {1}, 1_536), EVERYTHING, 5)));
    }

    /** A question finds its passage by other forms of its words, in each page's language, declared or not. */
    @Test
    public void analysesEachPageInItsLanguage() {
        IndexStore store = put(
                page("en", "Security", "Welcome.", "Rotating the signing keys needs no restart."),
                page("how", "Questions", "How do I ask? What can I do? How do I know what I can do?"),
                page("de", "Sicherheit", "Die Zugriffsschlüssel werden nach einer Woche von den Häusern erneuert."),
                page("zh", "安全", "管理员可以在控制台中轮换访问密钥。").language("zh"),
                page("ja", "設定", "タイムアウトを変更するには設定ファイルを編集します。").language("ja"));

        assertEquals(List.of("en"), found(store, "How do I rotate a key?"));
        assertEquals(
                List.of("Rotating the signing keys needs no restart."),
                texts(store.search("rotated key", EVERYTHING, 1)));
        assertEquals("de", found(store, "Haus").get(0));
        assertEquals("de", found(store, "Wie erneuere ich einen Schlüssel?").get(0));
        assertEquals("zh", found(store, "如何轮换密钥？").get(0));
        assertEquals("ja", found(store, "タイムアウトの変更").get(0));
    }

    /** An API name finds the place that defines it before the places that use it more often. */
    @Test
    public void findsADefinitionFirst() {
        URI type = url("com/acme/KeyRing.html");
        List<Chunk> chunks = List.of(
                Chunk.of("1", type, "KeyRing (Acme 2)", List.of("Class KeyRing"), "# Class KeyRing\n\nHolds secrets."),
                Chunk.of(
                        "2",
                        URI.create(type + "#rotateAll(int)"),
                        "KeyRing (Acme 2)",
                        List.of("Class KeyRing", "rotateAll"),
                        "### rotateAll\n\n`void rotateAll(int days)`"));
        IndexStore store = put(
                IndexDocument.builder(type, chunks).folders(List.of("all")),
                page("uses", "Uses of com.acme.KeyRing", "Call KeyRing.rotateAll on a com.acme.KeyRing. ".repeat(20)));

        for (String name : List.of("KeyRing", "com.acme.KeyRing")) {
            assertEquals(chunks.get(0), store.search(name, EVERYTHING, 5).get(0).chunk(), name);
        }
        for (String name : List.of("rotateAll", "KeyRing.rotateAll", "KeyRing#rotateAll(int)", "`rotateAll()`")) {
            assertEquals(chunks.get(1), store.search(name, EVERYTHING, 5).get(0).chunk(), name);
        }
    }

    /** Operators, wildcards and field names in a query are plain text. */
    @Test
    public void takesNoQuerySyntax() {
        IndexStore store = put(page("a", "Keys", "Rotate a key."), page("b", "Tokens", "Renew a token."));
        String longest =
                IntStream.range(0, 700).mapToObj(i -> "密" + (char) ('一' + i)).collect(joining());

        for (String query :
                List.of("-rotate", "NOT rotate", "title:(rotate", "\"rotate^9 ~ /[/", "rotate " + longest)) {
            assertEquals(List.of("a"), found(store, query), query);
        }
        for (String query : List.of("*", "*:*", "ro*", "{\"match_all\":{}}", "\\")) {
            assertEquals(List.of(), found(store, query), query);
        }
    }

    private IndexStore open() {
        if (location == null) {
            location = newLocation();
        }
        assertTrue(provider().accepts(location), "the provider does not accept its own location");
        IndexStore store = provider().open(location, new Settings() {
            @Override
            public Optional<String> key(String variable) {
                return option(variable);
            }

            @Override
            public Optional<String> option(String variable) {
                return Optional.ofNullable(settings().get(variable));
            }
        });
        opened.add(store);
        return store;
    }

    private void write(String site, Consumer<SiteWriter> changes) {
        try (SiteWriter writer = open().lock(site)) {
            writer.putSiteState("state of " + site);
            changes.accept(writer);
            writer.commit();
        }
    }

    private IndexStore put(IndexDocument.Builder... pages) {
        write(SITE, writer -> Stream.of(pages).forEach(page -> writer.put(page.build(), "state")));
        return open();
    }

    private static URI url(String path) {
        return URI.create(SITE + path);
    }

    private static IndexDocument.Builder page(String path, String title, String... texts) {
        return page(url(path), title, texts);
    }

    private static IndexDocument.Builder page(URI url, String title, String... texts) {
        List<Chunk> chunks = IntStream.range(0, texts.length)
                .mapToObj(i -> Chunk.of(url + " " + i, URI.create(url + "#" + i), title, List.of(title), texts[i]))
                .toList();
        return IndexDocument.builder(url, chunks).folders(List.of("all"));
    }

    private static IndexDocument withVector(IndexDocument.Builder page, float... vector) {
        return page.vectors(Map.of(page.build().chunks().get(0).id(), vector)).build();
    }

    private static List<String> found(IndexStore store, String query) {
        return paths(store.search(query, EVERYTHING, 5));
    }

    private static List<String> paths(List<IndexHit> hits) {
        return hits.stream()
                .map(hit -> hit.chunk().url().getPath().substring(1))
                .distinct()
                .toList();
    }

    private static List<String> texts(List<IndexHit> hits) {
        return hits.stream().map(hit -> hit.chunk().text()).toList();
    }
}
