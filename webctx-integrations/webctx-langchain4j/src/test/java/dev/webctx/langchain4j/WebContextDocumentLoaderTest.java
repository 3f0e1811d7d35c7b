package dev.webctx.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.data.document.Document;
import dev.webctx.WebContext;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.testkit.FakeReader;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.ManualClock;
import dev.webctx.testkit.TestWebContext;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WebContextDocumentLoaderTest {
    private static final String SITE = "https://docs.example.com/";

    private final FakeReader pages = FakeReader.create();

    @AutoClose
    private final WebContext web = TestWebContext.builder(FakeWeb.create(), pages)
            .clock(ManualClock.create())
            .build();

    private final WebContextDocumentLoader loader = WebContextDocumentLoader.create(web);

    @Test
    void aDocumentHasTheMarkdownAndWhatIsKnownOfThePage() {
        pages.page(
                SITE,
                Page.builder(URI.create(SITE + "en"), "Some *text*")
                        .title("Home")
                        .language("en")
                        .build());
        Document document = loader.load(SITE);

        assertThat(document.text()).isEqualTo("Some *text*");
        assertThat(document.metadata().toMap())
                .isEqualTo(Map.of(
                        "url", SITE + "en",
                        "title", "Home",
                        "language", "en",
                        "reader", "fake-reader",
                        "truncated", "false",
                        "retrieved_at", "2030-01-01T00:00:00Z"));
    }

    @Test
    void loadsManyInOrderAndEachPageOnceAndReportsTheRest() {
        List<String> names = List.of("a", "gone", "b", "blank", "old", "c", "d");
        Stream.of("a", "b", "c", "d").forEach(name -> pages.page(SITE + name, "", name));
        pages.page(SITE + "blank", "Blank", " ").redirect(SITE + "old", SITE + "a");
        Map<String, Reason> failures = new HashMap<>();

        List<Document> documents = loader.loadAll(
                names.stream().map(SITE::concat).toList(), (url, failure) -> failures.put(url, failure.reason()));

        assertThat(documents).extracting(Document::text).containsExactly("a", "b", "c", "d");
        assertThat(failures).isEqualTo(Map.of(SITE + "gone", Reason.NOT_FOUND, SITE + "blank", Reason.EMPTY));
    }

    @Test
    void aHandlerThatThrowsEndsTheLoad() {
        List<String> urls = IntStream.range(0, 50).mapToObj(i -> SITE + i).toList();

        assertThatThrownBy(() -> loader.loadAll(urls, (url, failure) -> {
                    throw failure;
                }))
                .isInstanceOf(WebContextException.class);
        assertThat(pages.calls()).hasSizeLessThanOrEqualTo(4);
    }

    @Test
    void anInterruptEndsTheLoadAndIsKept() {
        pages.delayedBy(Duration.ofMinutes(1));
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> loader.loadAll(List.of(SITE), (url, failure) -> {}))
                .hasMessageContaining("interrupted");
        assertThat(Thread.interrupted()).isTrue();
    }
}
