package dev.webctx.testkit.contract;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.SearchHit;
import dev.webctx.spi.SearchProvider;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeSearchProvider;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A correct provider passes every inherited test, and each fault below fails the test that is meant to find it. */
class SearchContractTest extends HostedSearchContract {
    private SearchProvider provider = new LineSearch();
    private String errors = """
            429 | Slow down     | RATE_LIMITED | true  | try again
            400 | Bad | is $KEY | FAILED       | false | Bad
            """;

    @Override
    protected SearchProvider provider() {
        return provider;
    }

    @Override
    protected FakeReply answer(Request request) {
        return LineSearch.HITS;
    }

    @Override
    protected FakeReply replyWithoutHits() {
        return FakeReply.status(200);
    }

    @Override
    protected FakeReply replyWithMissingFields() {
        return LineSearch.HITS;
    }

    @Override
    protected String errors() {
        return errors;
    }

    @Test
    void findsAProviderThatBypassesTheCall() {
        provider = FakeSearchProvider.create().hit("https://example.com/a", "Guide", "Set up");

        assertFails(this::goesThroughTheCall, "no request came through the Call");
    }

    @Test
    void findsAKeyInTheUrlOrInAPlainHeader() {
        provider = sending((query, key) -> Request.get(LineSearch.ENDPOINT).query("key", key));
        assertFails(this::sendsKeysOnlyInSecretHeaders, "the key is in a URL");

        provider = sending((query, key) -> Request.get(LineSearch.ENDPOINT).header("X-Key", key));
        assertFails(this::sendsKeysOnlyInSecretHeaders, "must be a secretHeader");
    }

    @Test
    void findsAQueryThatIsNotEscaped() {
        provider =
                sending((query, key) -> Request.get(LineSearch.ENDPOINT + "?q=" + query.replaceAll("[^\\w&=]", "+")));
        assertFails(this::sendsAQueryAsText, "not encoded");

        provider = sending((query, key) -> Request.postJson(LineSearch.ENDPOINT, "{\"q\": \"" + query + "\"}"));
        assertFails(this::sendsAQueryAsText, "not JSON");
    }

    @Test
    void findsAnErrorThatPassesForNoHits() {
        provider = reading(response -> List.of());

        assertFails(this::failsOnAServerError, "nothing was thrown");
        assertFails(this::reportsARateLimit, "nothing was thrown");
        assertFails(this::findsHits, "no hit");
        assertFails(this::readsHitsWithMissingFields, "Guide");
    }

    @Test
    void findsAProviderThatCrashesOnAnOddReply() {
        provider = reading(response -> List.of(SearchHit.of(response.text().split(",", -1)[1], "", "")));

        assertFails(this::survivesRepliesOfTheWrongShape, "crashed");
    }

    @Test
    void findsStateThatCallersShare() {
        AtomicInteger calls = new AtomicInteger();
        provider = reading(response -> List.of(SearchHit.of("https://example.com/" + calls.incrementAndGet(), "", "")));

        assertFails(this::givesConcurrentCallersTheSameOutcome, "https://example.com/1");
        assertFails(this::findsNothingWithoutFailing, "expected: <[]>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            429 | Slow | FAILED | true | try again        ; expected: <FAILED>
            429 | Slow | RATE_LIMITED | false | try again ; temporary
            429 | Slow | RATE_LIMITED | true | quota      ; lacks "quota"
            429 | Slow | RATE_LIMITED                     ; a row is
            """)
    void findsAWrongRowInTheTableOfErrors(String row, String complaint) {
        errors = row;

        assertFails(explainsEachError().get(0).getExecutable(), complaint);
    }

    private static void assertFails(Executable test, String complaint) {
        assertThatThrownBy(test::execute).isInstanceOf(AssertionError.class).hasMessageContaining(complaint);
    }

    private static SearchProvider sending(BiFunction<String, String, Request> request) {
        return new LineSearch() {
            @Override
            Request request(String query, String key) {
                return request.apply(query, key);
            }
        };
    }

    private static SearchProvider reading(Function<Response, List<SearchHit>> hits) {
        return new LineSearch() {
            @Override
            List<SearchHit> hits(Response response) {
                return hits.apply(response);
            }
        };
    }
}
