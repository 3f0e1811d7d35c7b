package dev.webctx.micrometer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.rag.query.Query;
import dev.webctx.WebContext;
import dev.webctx.api.SearchOptions;
import dev.webctx.langchain4j.WebContextContentRetriever;
import dev.webctx.langchain4j.WebContextDocumentLoader;
import dev.webctx.spi.PageStore;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import io.micrometer.observation.Observation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The caller's span is an ancestor in each feature that moves work to another thread, also of the application's own spans. */
@Timeout(120)
class CallerSpanTest {
    private static final String SITE = "https://docs.example.com/";
    private static final String GUIDE = SITE + "guide.md";

    private final Telemetry telemetry = new Telemetry();
    private final FakeWeb site = FakeWeb.create()
            .on(GUIDE, FakeReply.of("text/markdown", "# Limits\n\nA call ends after ten seconds."))
            .html(SITE, "<title>Retries</title><h1>Retries</h1><p>A call is tried three times.</p>");

    @Test
    void inAMapAndASearchOfASite() {
        asCaller(context(), web -> {
            web.map(SITE);
            web.search("retries", SearchOptions.builder().sites(SITE).build());
        });

        assertThat(telemetry.paths())
                .contains("caller > webctx map > GET", "caller > webctx search > GET")
                .allMatch(path -> path.startsWith("caller"));
    }

    @Test
    void inAnEmbedder(@TempDir Path index) {
        WebContext.Builder context = context()
                .index(index)
                .embedder(texts -> observe(
                        "embed",
                        () -> texts.stream().map(text -> new float[] {1, 0}).toList()));

        asCaller(context, web -> {
            web.index().add(SITE);
            web.search("retries");
        });

        assertThat(telemetry.paths())
                .contains("caller > webctx index.add > embed", "caller > webctx search > embed")
                .allMatch(path -> path.startsWith("caller"));
    }

    @Test
    void inASharedCacheWhoseHitIsASpan() {
        PageStore store = new ObservedStore();
        asCaller(context().sharedCache(store), web -> web.read(GUIDE));
        assertThat(telemetry.paths())
                .contains("caller > webctx read > get", "caller > webctx read > GET", "caller > webctx read > put");

        telemetry.spans.clear();
        asCaller(context().sharedCache(store), web -> web.read(GUIDE));

        assertThat(telemetry.paths())
                .containsOnly(
                        "caller",
                        "caller > webctx read",
                        "caller > webctx read > get",
                        "caller > webctx read > webctx cache hit");
        assertThat(telemetry.meters.get("webctx.cache.hit").timer().getId().getTag("webctx.cache.source"))
                .isEqualTo("store");
    }

    @Test
    void inLangChain4jsLoader() {
        asCaller(
                context(),
                web -> WebContextDocumentLoader.create(web).loadAll(List.of(SITE, GUIDE), (url, failure) -> {
                    throw failure;
                }));

        assertThat(telemetry.paths()).containsOnly("caller", "caller > webctx read", "caller > webctx read > GET");
    }

    @Test
    void inAnAsynchronousCallOfLangChain4j(@TempDir Path index) {
        asCaller(context().index(index), web -> {
            web.index().add(SITE);
            WebContextContentRetriever.create(web)
                    .retrieveAsync(Query.from("retries"))
                    .join();
        });

        assertThat(telemetry.paths()).contains("caller > webctx index.search");
    }

    private WebContext.Builder context() {
        return TestWebContext.builder(site)
                .discoverProviders(true)
                .observer(MicrometerObserver.create(telemetry.registry));
    }

    private void asCaller(WebContext.Builder context, Consumer<WebContext> work) {
        try (WebContext web = context.build()) {
            Observation.createNotStarted("caller", telemetry.registry).observe(() -> work.accept(web));
        }
    }

    private <T> T observe(String name, Supplier<T> work) {
        return Observation.createNotStarted(name, telemetry.registry).observe(work);
    }

    private final class ObservedStore implements PageStore {
        private final Map<String, byte[]> entries = new ConcurrentHashMap<>();

        @Override
        public Optional<byte[]> get(String key) {
            return observe("get", () -> Optional.ofNullable(entries.get(key)));
        }

        @Override
        public void put(String key, byte[] entry, Duration lifetime) {
            observe("put", () -> entries.put(key, entry));
        }

        @Override
        public void remove(Collection<String> keys) {
            entries.keySet().removeAll(keys);
        }
    }
}
