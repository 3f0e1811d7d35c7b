package dev.webctx.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.output.Response;
import dev.langchain4j.rag.content.Content;
import dev.langchain4j.rag.content.aggregator.ReciprocalRankFuser;
import dev.langchain4j.rag.query.Query;
import dev.langchain4j.service.AiServices;
import dev.webctx.WebContext;
import dev.webctx.api.CrawlOptions;
import dev.webctx.index.Chunker;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteRetrievalTest {
    private static final String SITE = "https://docs.example.com/";

    interface Assistant {
        String ask(String question);
    }

    private final FakeWeb net = FakeWeb.create()
            .html(
                    SITE,
                    "<title>Home</title><main><h1>Home</h1><p>See <a href=keys>keys</a>, <a href=cars>this</a> and <a href=staff>that</a>.</main>")
            .html(
                    SITE + "keys",
                    "<title>Keys</title><main><h1>Keys</h1><p>A key signs requests.<h2 id=turn>Rotation</h2><p>Rotate a key every month.</main>")
            .html(
                    SITE + "cars",
                    "<title>Fleet</title><main><h1>Fleet</h1><p>Each automobile is serviced yearly.</main>")
            .on(SITE + "staff", FakeReply.status(403));
    private final WebContext.Builder builder = TestWebContext.builder(net).discoverProviders(true);
    private final WebContextDocumentSplitter splitter = WebContextDocumentSplitter.create(Chunker.ofTokens(12));

    @Test
    void anAiServiceGetsPassagesFromTheIndex(@TempDir Path folder) {
        ScriptedModel model = new ScriptedModel();
        model.says("Monthly.");
        try (WebContext web = builder.index(folder).build()) {
            web.index().add(SITE);
            WebContextContentRetriever retriever = WebContextContentRetriever.create(web);

            AiServices.builder(Assistant.class)
                    .chatModel(model)
                    .contentRetriever(retriever)
                    .build()
                    .ask("When do I rotate?");

            assertThat(model.lastPrompt().toString()).contains("Rotate a key every month.");
            assertThat(retriever
                            .retrieve(Query.from("rotate ".repeat(500)))
                            .get(0)
                            .textSegment()
                            .metadata()
                            .getString("url"))
                    .startsWith(SITE + "keys#");
        }
    }

    @Test
    void aPassageHasTheNotesOfItsSearchAndIsStillFusedWithItself(@TempDir Path folder) {
        try (WebContext web = builder.index(folder).build()) {
            web.index().add(SITE);
            WebContextContentRetriever retriever = WebContextContentRetriever.create(web);

            List<Content> plain = retriever.retrieve(Query.from("automobile"));
            List<Content> noted = retriever.retrieve(Query.from("automobile zebras"));

            assertThat(plain.get(0).textSegment().metadata().toMap()).doesNotContainKey("notes");
            assertThat(noted.get(0).textSegment().metadata().getString("notes"))
                    .isEqualTo("No page of the index has \"zebras\"");
            List<Content> other = retriever.retrieve(Query.from("month"));
            assertThat(ReciprocalRankFuser.fuse(List.of(plain, noted, other))).hasSize(plain.size() + other.size());
        }
    }

    @Test
    void anEmbeddingModelFindsWhatSharesNoWord(@TempDir Path folder) {
        EmbeddingModel model = new EmbeddingModel() {
            @Override
            public Response<List<Embedding>> embedAll(List<TextSegment> segments) {
                return Response.from(segments.stream()
                        .map(segment -> segment.text().matches("(?s).*(automobile|vehicle).*"))
                        .map(cars -> Embedding.from(new float[] {cars ? 1 : 0, cars ? 0 : 1}))
                        .toList());
            }
        };
        try (WebContext web = builder.index(folder)
                .embedder(EmbeddingModelEmbedder.create(model))
                .build()) {
            web.index().add(SITE);

            assertThat(web.index().search("vehicle").get(0).chunk().text()).contains("automobile");
        }
    }

    @Test
    void aCrawlGivesDocumentsAndReportsFailures() {
        List<String> failures = new ArrayList<>();
        try (WebContext web = builder.build();
                Stream<Document> pages =
                        WebContextDocumentLoader.create(web).crawl(SITE, (url, failure) -> failures.add(url))) {
            assertThat(pages.map(page -> page.metadata().getString("title")))
                    .containsExactlyInAnyOrder("Home", "Keys", "Fleet");
            assertThat(failures).containsExactly(SITE + "staff");
        }
    }

    @Test
    void aCrawlThatWasCutSaysSo() {
        List<String> failures = new ArrayList<>();
        try (WebContext web = builder.build();
                Stream<Document> pages = WebContextDocumentLoader.create(web)
                        .crawl(
                                SITE,
                                CrawlOptions.builder().limit(1).build(),
                                (url, failure) -> failures.add(url + " " + failure.getMessage()))) {
            assertThat(pages).hasSize(1);
            assertThat(failures)
                    .singleElement()
                    .asString()
                    .startsWith(SITE + " ")
                    .contains("limit");
        }
    }

    @Test
    void aLoadedPagesSegmentsHaveTheirAnchorsAndHeadings() {
        try (WebContext web = builder.build()) {
            List<TextSegment> segments =
                    splitter.split(WebContextDocumentLoader.create(web).load(SITE + "keys"));

            assertThat(segments.get(1).metadata().toMap())
                    .containsEntry("url", SITE + "keys#turn")
                    .containsEntry("headings", "Keys > Rotation")
                    .containsEntry("index", "1")
                    .containsKeys("chunk_id", "retrieved_at");
        }
    }

    @Test
    void anyOtherDocumentIsSplitAsMarkdown() {
        String text = "# A\n\n```\none two three\n\nfour five six seven eight nine ten\n```";

        List<TextSegment> one = splitter.split(Document.from(text, Metadata.from(Document.FILE_NAME, "a b.md")));
        List<TextSegment> other = splitter.split(Document.from(text));

        assertThat(one.get(one.size() - 1).text()).endsWith(text.substring(5));
        assertThat(one.get(0).metadata().toMap()).doesNotContainKey("url");
        assertThat(one.get(0).metadata().getString("chunk_id"))
                .isNotEqualTo(other.get(0).metadata().getString("chunk_id"));
    }
}
