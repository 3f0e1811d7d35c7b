package dev.webctx.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.rag.content.retriever.ContentRetriever;
import dev.langchain4j.rag.content.retriever.WebSearchContentRetriever;
import dev.langchain4j.rag.query.Query;
import dev.langchain4j.web.search.WebSearchEngine;
import dev.langchain4j.web.search.WebSearchOrganicResult;
import dev.langchain4j.web.search.WebSearchRequest;
import dev.langchain4j.web.search.WebSearchResults;
import dev.webctx.WebContext;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.testkit.FakeSearchProvider;
import dev.webctx.testkit.TestWebContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WebContextSearchEngineTest {
    private final FakeSearchProvider provider = FakeSearchProvider.create()
            .hit("https://example.com/a", "A", "About a")
            .hit("https://example.com/b", " ", "")
            .hit("https://example.com/c", "C", "About c");

    @AutoClose
    private final WebContext web =
            TestWebContext.of(provider, FakeSearchProvider.named("down").failing(Reason.FAILED));

    @Test
    void setsALimitOnlyIfTheRequestAsksForOne() {
        WebContextSearchEngine engine = WebContextSearchEngine.create(web);

        engine.search("retries");
        engine.search(WebSearchRequest.from("retries", 20));

        assertThat(provider.options()).extracting(SearchOptions::hasLimit).containsExactly(false, true);
    }

    private final WebSearchEngine engine = WebContextSearchEngine.create(web);

    @Test
    void feedsAContentRetrieverEvenWithABlankTitle() {
        ContentRetriever retriever = WebSearchContentRetriever.builder()
                .webSearchEngine(engine)
                .maxResults(2)
                .build();

        assertThat(retriever.retrieve(Query.from("letters")))
                .extracting(content -> content.textSegment().text().strip())
                .containsExactly("A\nAbout a", "https://example.com/b");
    }

    @Test
    void saysWhoFoundAResultAndWhoFailed() {
        WebSearchResults found =
                engine.searchAsync(WebSearchRequest.from("letters")).join();

        assertThat(found.results().get(0).metadata()).isEqualTo(Map.of("score", "30.0", "providers", "fake-search"));
        assertThat(found.searchMetadata().get("failures").toString()).contains("down");
    }

    @Test
    void passesOnTheNotesOfTheSearch() {
        SearchOptions repeated =
                SearchOptions.builder().alternatives(List.of("letters")).build();

        assertThat(WebContextSearchEngine.create(web, repeated)
                        .search("letters")
                        .searchMetadata())
                .containsEntry("notes", List.of("Alternatives that are blank or repeated were dropped"));
    }

    @Test
    void pagesThroughTheFusedList() {
        assertThat(titles(request().maxResults(2).startPage(2))).containsExactly("C");
        assertThat(titles(request().maxResults(1).startIndex(3))).containsExactly("C");
        assertThat(titles(request().maxResults(2).startPage(Integer.MAX_VALUE))).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> titles(request().startPage(0)));
    }

    @Test
    void aRequestReplacesOnlyTheOptionsThatItSets() {
        SearchOptions options =
                SearchOptions.builder().language("fr").country("FR").build();
        WebContextSearchEngine.create(web, options)
                .search(request().language("de").build());

        assertThat(provider.options().get(0).language()).contains(Locale.GERMAN);
        assertThat(provider.options().get(0).country()).contains("FR");
    }

    @Test
    void noHitsIsEmptyAndNoAnswerIsAFailure() {
        provider.onQuery("nothing");
        assertThat(engine.search("nothing").results()).isEmpty();

        provider.failing(Reason.FAILED);
        assertThatThrownBy(() -> engine.search("letters")).isInstanceOf(WebContextException.class);
    }

    private static WebSearchRequest.Builder request() {
        return WebSearchRequest.builder().searchTerms("letters");
    }

    private List<String> titles(WebSearchRequest.Builder request) {
        return engine.search(request.build()).results().stream()
                .map(WebSearchOrganicResult::title)
                .toList();
    }
}
