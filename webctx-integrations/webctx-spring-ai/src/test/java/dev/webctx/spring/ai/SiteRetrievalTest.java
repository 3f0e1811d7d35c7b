package dev.webctx.spring.ai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.CrawlOptions;
import dev.webctx.index.Chunker;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.document.Document;
import org.springframework.ai.embedding.Embedding;
import org.springframework.ai.embedding.EmbeddingModel;
import org.springframework.ai.embedding.EmbeddingRequest;
import org.springframework.ai.embedding.EmbeddingResponse;
import org.springframework.ai.rag.Query;
import org.springframework.ai.rag.advisor.RetrievalAugmentationAdvisor;

class SiteRetrievalTest {
    private static final String SITE = "https://docs.example.com/";

    private final FakeWeb net = FakeWeb.create()
            .html(SITE, page("Home", "See <a href=keys>keys</a>, <a href=cars>this</a> and <a href=staff>that</a>."))
            .html(
                    SITE + "keys",
                    page("Keys", "A key signs requests.<h2 id=turn>Rotation</h2><p>Rotate a key every month."))
            .html(SITE + "cars", page("Fleet", "Each automobile is serviced yearly."))
            .on(SITE + "staff", FakeReply.status(403));
    private final WebContext.Builder builder = TestWebContext.builder(net).discoverProviders(true);
    private final WebContextDocumentSplitter splitter = WebContextDocumentSplitter.create(Chunker.ofTokens(12));
    private final List<String> failures = new ArrayList<>();

    @Test
    void aChatClientGetsPassagesFromAHybridIndex(@TempDir Path folder) {
        ScriptedModel model = new ScriptedModel().says("Monthly.");
        try (WebContext web = builder.index(folder)
                .embedder(EmbeddingModelEmbedder.create(new VehicleModel()))
                .build()) {
            web.index().add(SITE);
            WebContextDocumentRetriever retriever = WebContextDocumentRetriever.create(web);

            ChatClient.create(model)
                    .prompt("When do I rotate?")
                    .advisors(RetrievalAugmentationAdvisor.builder()
                            .documentRetriever(retriever)
                            .build())
                    .call()
                    .content();
            Document best = retriever.retrieve(new Query("rotate ".repeat(500))).get(0);

            assertThat(model.lastPrompt().getContents()).contains("Rotate a key every month.");
            assertThat(best.getMetadata().get("url").toString()).startsWith(SITE + "keys#");
            assertThat(best.getScore()).isPositive();
            assertThat(retriever.retrieve(new Query("vehicle")).get(0).getText())
                    .contains("automobile");
        }
    }

    @Test
    void theNotesOfASearchGoWithItsPassagesOrElseToTheLog(@TempDir Path folder) {
        List<String> logged = new ArrayList<>();
        Logger log = Logger.getLogger("dev.webctx.internal.adapter.Documents");
        log.setFilter(entry -> !logged.add(entry.getLevel() + " " + new SimpleFormatter().formatMessage(entry)));
        try (WebContext web = builder.index(folder).build()) {
            web.index().add(SITE, CrawlOptions.builder().limit(1).build());
            WebContextDocumentRetriever retriever = WebContextDocumentRetriever.create(web);
            String note = "The index holds only a part of " + SITE + ", so pages may be missing";

            assertThat(retriever.retrieve(new Query("home")).get(0).getMetadata())
                    .containsEntry("notes", note);
            assertThat(logged).isEmpty();

            assertThat(retriever.retrieve(new Query("automobile"))).isEmpty();
            assertThat(logged).containsExactly("WARNING A retriever found no passage. " + note);
        } finally {
            log.setFilter(null);
        }
    }

    @Test
    void aCrawlGivesDocumentsWhoseChunksHaveAnchorsAndStableIds() {
        try (WebContext web = builder.build()) {
            WebContextDocumentReader reader =
                    WebContextDocumentReader.create(web, SITE, (url, why) -> failures.add(url));
            List<Document> pages = reader.read();
            List<Document> chunks = splitter.apply(pages);

            assertThat(pages)
                    .extracting(page -> page.getMetadata().get("title"))
                    .containsExactlyInAnyOrder("Home", "Keys", "Fleet");
            assertThat(failures).containsExactly(SITE + "staff");
            assertThat(chunks)
                    .filteredOn(chunk -> chunk.getText().contains("every month"))
                    .singleElement()
                    .satisfies(chunk -> assertThat(chunk.getMetadata())
                            .containsEntry("url", SITE + "keys#turn")
                            .containsEntry("headings", "Keys > Rotation")
                            .containsEntry("chunk_index", 1)
                            .containsKeys("retrieved_at", "parent_document_id"));
            assertThat(ids(chunks)).doesNotHaveDuplicates().hasSameElementsAs(ids(splitter.apply(reader.read())));
        }
    }

    @Test
    void aCrawlThatIsCutShortSaysSo() {
        try (WebContext web = builder.build()) {
            CrawlOptions one = CrawlOptions.builder().limit(1).build();

            assertThat(WebContextDocumentReader.create(web, SITE, one, (url, why) -> failures.add(url))
                            .get())
                    .hasSize(1);
            assertThat(failures).containsExactly(SITE);
        }
    }

    @Test
    void documentsFromElsewhereAreSplitToo() {
        List<Document> chunks =
                splitter.apply(List.of(new Document("Same text."), new Document(" "), new Document("Same text.")));

        assertThat(ids(chunks)).hasSize(2).doesNotHaveDuplicates();
        assertThat(chunks.get(0).getMetadata()).doesNotContainKey("url");
    }

    private static List<UUID> ids(List<Document> documents) {
        return documents.stream()
                .map(document -> UUID.fromString(document.getId()))
                .toList();
    }

    private static String page(String title, String body) {
        return "<title>%s</title><main><h1>%s</h1><p>%s</main>".formatted(title, title, body);
    }

    /** Knows that an automobile is a vehicle, and nothing else. */
    private static final class VehicleModel implements EmbeddingModel {
        @Override
        public EmbeddingResponse call(EmbeddingRequest request) {
            return new EmbeddingResponse(request.getInstructions().stream()
                    .map(text -> text.matches("(?s).*(automobile|vehicle).*"))
                    .map(cars -> new Embedding(new float[] {cars ? 1 : 0, cars ? 0 : 1}, 0))
                    .toList());
        }

        @Override
        public float[] embed(Document document) {
            return embed(document.getText());
        }
    }
}
