package dev.webctx.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.observe.Operation;
import dev.webctx.stubs.StubWeb;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ListenerTest {
    private static final String URL = "https://docs.example.com/guide";

    @Test
    void oneThatFailsKeepsNeitherThePageNorTheEventFromOthers() {
        StubWeb net = new StubWeb();
        net.page(URL, "Text.");
        List<RequestEvent> events = new CopyOnWriteArrayList<>();
        WebContext.Builder context = net.context().listener(event -> {
            throw new IllegalStateException("broken");
        });

        try (WebContext web = context.listener(events::add).build()) {
            assertThat(web.read(URL).markdown()).isEqualTo("Text.");
        }

        assertThat(events).extracting(event -> event.url().toString()).containsExactly(URL);
    }

    @Test
    void oneThatThrowsAnErrorIsToldOfTheRequestOnce() {
        List<RequestEvent> events = new CopyOnWriteArrayList<>();
        WebContext.Builder context = new StubWeb().page(URL, "Text.").context().listener(event -> {
            events.add(event);
            throw new AssertionError("broken");
        });

        try (WebContext web = context.build()) {
            assertThatThrownBy(() -> web.read(URL)).hasMessageContaining("broken");
        }

        assertThat(events)
                .singleElement()
                .satisfies(event -> assertThat(event.failure()).isEmpty());
    }

    /** Durations do not follow the context's clock. The bound comes from the order of events, so it holds under any load. */
    @Test
    void aDurationLeavesOutTheWaitForAdmission() throws InterruptedException {
        CountDownLatch slotTaken = new CountDownLatch(1);
        CountDownLatch bothStarted = new CountDownLatch(2);
        AtomicLong lastHeld = new AtomicLong();
        StubWeb net = new StubWeb().page(URL, "Text.").on(URL + "/slow", request -> {
            slotTaken.countDown();
            bothStarted.await();
            Thread.sleep(200);
            lastHeld.set(System.nanoTime());
            return StubWeb.reply(200, "Slow.");
        });
        List<RequestEvent> events = new CopyOnWriteArrayList<>();
        WebContext.Builder context = net.context()
                .limits(Limits.builder().requestsPerHost(1).build())
                .listener(events::add)
                .observer(operation -> {
                    if (operation.kind() == Operation.Kind.REQUEST) {
                        bothStarted.countDown();
                    }
                    return result -> {};
                });

        try (WebContext web = context.build()) {
            CompletableFuture<Page> slow = CompletableFuture.supplyAsync(() -> web.read(URL + "/slow"));
            slotTaken.await();
            web.read(URL);
            Duration sinceHeld = Duration.ofNanos(System.nanoTime() - lastHeld.get());
            slow.join();

            assertThat(events)
                    .filteredOn(event -> event.url().toString().equals(URL))
                    .singleElement()
                    .satisfies(queued -> assertThat(queued.duration()).isLessThanOrEqualTo(sinceHeld));
        }
    }
}
