package dev.webctx.spring.boot;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.micrometer.MicrometerObserver;
import dev.webctx.redis.RedisPageStore;
import dev.webctx.spi.PageStore;
import dev.webctx.spring.ai.CitationAdvisor;
import dev.webctx.spring.ai.WebToolAdvisor;
import dev.webctx.testkit.FakeSearchProvider;
import dev.webctx.testkit.TestWebContext;
import dev.webctx.tools.Budget;
import io.micrometer.observation.ObservationRegistry;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.springframework.ai.rag.retrieval.search.DocumentRetriever;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class BeansTest extends StarterFixture {
    @Test
    void aProviderBeanIsAsked() {
        application
                .withBean(
                        FakeSearchProvider.class,
                        () -> FakeSearchProvider.create().hit(RETRIES, "Retries", "How often"))
                .run(context -> assertThat(context.getBean(WebContext.class).search("retries"))
                        .singleElement()
                        .satisfies(hit -> assertThat(hit.url()).hasToString(RETRIES)));
    }

    @Test
    void micrometerIsToldOnceWithOrWithoutAnObserverBean() {
        List<String> observed = new CopyOnWriteArrayList<>();
        ObservationRegistry registry = ObservationRegistry.create();
        registry.observationConfig()
                .observationHandler(observation -> true)
                .observationPredicate((name, observation) -> observed.add(name));
        ApplicationContextRunner withRegistry = application.withBean(ObservationRegistry.class, () -> registry);

        withRegistry.run(context -> context.getBean(WebContext.class).read(RETRIES));
        assertThat(observed).containsOnlyOnce("webctx.verb");

        observed.clear();
        withRegistry
                .withBean(MicrometerObserver.class, () -> MicrometerObserver.create(registry))
                .run(context -> context.getBean(WebContext.class).read(RETRIES));
        assertThat(observed).containsOnlyOnce("webctx.verb");
    }

    @Test
    void aPageStoreBeanGoesBeforeRedisAndServesTheNextReplica() {
        MapStore store = new MapStore();
        ApplicationContextRunner replica = application
                .withBean(PageStore.class, () -> store)
                .withPropertyValues("webctx.cache.redis-url=redis://localhost");

        replica.run(context -> {
            context.getBean(WebContext.class).read(RETRIES);
            assertThat(store.written.await(30, SECONDS)).isTrue();
        });
        replica.run(context -> {
            assertThat(context).doesNotHaveBean(RedisPageStore.class);
            assertThat(context.getBean(WebContext.class).read(RETRIES).title()).isEqualTo("Retries");
        });

        assertThat(web.requestedUrls()).containsOnlyOnce(RETRIES);
    }

    @Test
    void itBacksOffFromTheApplicationsOwnBeans() {
        WebContext own = TestWebContext.builder(web)
                .discoverProviders(true)
                .index(folder)
                .build();
        WebToolAdvisor tools = WebToolAdvisor.create(own, Scope.publicWeb());
        CitationAdvisor citations = CitationAdvisor.create();
        DocumentRetriever retriever = query -> List.of();

        indexed()
                .withBean(WebContext.class, () -> own)
                .withBean(Budget.class, Budget::perCall)
                .withBean(WebToolAdvisor.class, () -> tools)
                .withBean(CitationAdvisor.class, () -> citations)
                .withBean(DocumentRetriever.class, () -> retriever)
                .run(context -> {
                    assertThat(context).getBean(WebContext.class).isSameAs(own);
                    assertThat(context).getBean(Budget.class).isEqualTo(Budget.perCall());
                    assertThat(context).getBean(WebToolAdvisor.class).isSameAs(tools);
                    assertThat(context).getBean(CitationAdvisor.class).isSameAs(citations);
                    assertThat(context).getBean(DocumentRetriever.class).isSameAs(retriever);
                    assertThat(own.index().list()).hasSize(1);
                });
    }

    @Test
    void theContextClosesWithTheApplicationAndBeforeItsStore() {
        AtomicReference<WebContext> made = new AtomicReference<>();
        AtomicReference<Throwable> readAtClose = new AtomicReference<>();
        class ClosingStore extends MapStore implements AutoCloseable {
            @Override
            public void close() {
                try {
                    made.get().read(RETRIES);
                } catch (RuntimeException refused) {
                    readAtClose.set(refused);
                }
            }
        }

        application
                .withBean(ClosingStore.class, ClosingStore::new)
                .run(context -> made.set(context.getBean(WebContext.class)));

        assertThat(readAtClose.get()).hasMessageContaining("closed");
    }

    @Test
    void itStartsWithoutTheSpringAiAdapters() {
        indexed()
                .withClassLoader(new FilteredClassLoader("dev.webctx.spring.ai", "org.springframework.ai"))
                .run(context ->
                        assertThat(context).hasSingleBean(WebContext.class).doesNotHaveBean(WebToolAdvisor.class));
    }

    private static class MapStore implements PageStore {
        final CountDownLatch written = new CountDownLatch(1);
        private final Map<String, byte[]> entries = new ConcurrentHashMap<>();

        @Override
        public Optional<byte[]> get(String key) {
            return Optional.ofNullable(entries.get(key));
        }

        @Override
        public void put(String key, byte[] entry, Duration lifetime) {
            entries.put(key, entry);
            written.countDown();
        }

        @Override
        public void remove(Collection<String> keys) {
            keys.forEach(entries::remove);
        }
    }
}
