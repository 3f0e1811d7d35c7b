package dev.webctx.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.stubs.StubWeb;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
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
}
