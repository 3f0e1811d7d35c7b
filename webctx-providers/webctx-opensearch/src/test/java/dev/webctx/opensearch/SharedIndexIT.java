package dev.webctx.opensearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.api.Chunk;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Settings;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.IndexFilter;
import dev.webctx.spi.index.IndexStore;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each store stands for a machine. */
class SharedIndexIT {
    private static final String SITE = SampleSite.HOME;
    private static final int MACHINES = 4;
    private static final Settings NO_SETTINGS = new Settings() {
        @Override
        public Optional<String> key(String variable) {
            return Optional.empty();
        }

        @Override
        public Optional<String> option(String variable) {
            return Optional.empty();
        }
    };

    @RegisterExtension
    final TestServer server = new TestServer();

    private final List<IndexStore> opened = new CopyOnWriteArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void close() {
        threads.shutdownNow();
        opened.forEach(IndexStore::close);
    }

    @Test
    void ofMachinesThatStartAtOnceOneGetsTheSite() {
        List<SiteWriter> writers = new CopyOnWriteArrayList<>();
        List<WebContextException> refusals = new CopyOnWriteArrayList<>();

        onEachMachine(machine -> {
            try {
                writers.add(open().lock(SITE));
            } catch (WebContextException refusal) {
                refusals.add(refusal);
            }
        });
        writers.forEach(SiteWriter::close);

        assertThat(writers).hasSize(1);
        assertThat(refusals)
                .allSatisfy(refusal -> assertThat(refusal).hasMessageContaining("Another writer is changing " + SITE));
    }

    @Test
    void machinesWriteTheirOwnSitesAtOnceAndEachFindsThemAll() {
        List<String> sites = IntStream.range(0, MACHINES)
                .mapToObj(machine -> SITE + machine + "/")
                .toList();
        List<SiteWriter> writers = sites.stream().map(site -> open().lock(site)).toList();

        onEachMachine(machine -> {
            try (SiteWriter writer = writers.get(machine)) {
                writer.put(page(sites.get(machine), "A key."), "");
                writer.commit();
            }
        });

        onEachMachine(machine -> assertThat(open().search("key", IndexFilter.of(sites, Set.of("all")), 10))
                .hasSize(MACHINES));
    }

    @Test
    void aWriterWhoseLockWasTakenOverWritesNoMoreAndDoesNotFreeIt() {
        IndexStore store = open();
        SiteWriter stalled = store.lock(SITE);
        stalled.putSiteState("stale");
        server.call(
                "POST", "/_update/" + Documents.lockId(SITE) + "?retry_on_conflict=3", "{\"doc\":{\"owner\":null}}");

        try (SiteWriter next = open().lock(SITE)) {
            next.putSiteState("current");
            next.commit();
            assertThatThrownBy(stalled::commit).hasMessageContaining("Another writer took over");
            stalled.close();
            assertThatThrownBy(() -> store.lock(SITE)).hasMessageContaining("Another writer is changing");
        }
        assertThat(store.sites()).isEqualTo(Map.of(SITE, "current"));
    }

    @Test
    void anIdleWriterKeepsItsLock() throws InterruptedException {
        try (SiteWriter idle = open().lock(SITE)) {
            long first = lockExpiry();
            for (int second = 0; second < 120 && lockExpiry() == first; second++) {
                Thread.sleep(1_000);
            }
            assertThat(lockExpiry()).isGreaterThan(first);
            idle.commit();
        }
    }

    @Test
    void aSiteLargerThanOneRequestIsListedAndRemovedWhole() {
        IndexStore store = open();
        List<URI> urls =
                IntStream.range(0, 1_050).mapToObj(i -> URI.create(SITE + i)).toList();
        try (SiteWriter writer = store.lock(SITE)) {
            writer.putSiteState("state");
            for (URI url : urls) {
                writer.put(
                        IndexDocument.builder(url, List.of())
                                .content("x".repeat(2_000))
                                .build(),
                        "first");
            }
            writer.putPageState(urls.get(0), "later");
            writer.commit();
            assertThat(store.urls(SITE)).containsExactlyInAnyOrderElementsOf(urls);

            writer.removeSite();
            writer.commit();
        }
        assertThat(server.call("GET", "/_count?q=-kind:lock", "").path("count").asInt(-1))
                .isZero();
    }

    @Test
    void aReplacedPageHasItsOwnStateAgain() {
        IndexStore store = open();
        URI url = URI.create(SITE);
        try (SiteWriter writer = store.lock(SITE)) {
            writer.put(page(SITE, "One."), "first");
            writer.putPageState(url, "later");
            writer.commit();
            assertThat(store.pageState(SITE, url)).contains("later");

            writer.putPageState(url, "never sent");
            writer.put(page(SITE, "Two."), "second");
            writer.commit();
        }
        assertThat(store.pageState(SITE, url)).contains("second");
    }

    private long lockExpiry() {
        return server.call("GET", "/_doc/" + Documents.lockId(SITE), "")
                .at("/_source/expires")
                .asLong();
    }

    private void onEachMachine(Consumer<Integer> work) {
        IntStream.range(0, MACHINES)
                .mapToObj(machine -> CompletableFuture.runAsync(() -> work.accept(machine), threads))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private IndexStore open() {
        IndexStore store = new OpenSearchStoreProvider().open(server.location(), NO_SETTINGS);
        opened.add(store);
        return store;
    }

    private static IndexDocument page(String address, String text) {
        URI url = URI.create(address);
        return IndexDocument.builder(url, List.of(Chunk.of(address, url, "Title", List.of(), text)))
                .folders(List.of("all"))
                .build();
    }
}
