package dev.webctx.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.webctx.WebContext;
import dev.webctx.api.SearchResult;
import dev.webctx.spi.SearchProvider;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The tests for a {@link SearchProvider}, and those for one that calls a service with documented replies and errors. */
public abstract class HostedSearchContract extends SearchProviderContract {
    /** For JUnit. */
    protected HostedSearchContract() {}

    /** Returns the service's reply when it finds nothing. */
    protected abstract FakeReply replyWithoutHits();

    /**
     * Returns a reply with two hits: {@code https://example.com/a} with the title "Guide" and the snippet "Set up", then
     * {@code https://example.com/b}, whose title and snippet are missing, null or empty.
     */
    protected abstract FakeReply replyWithMissingFields();

    /**
     * Returns the service's errors, one a line: the reply's status and body, then the failure's reason, whether it is
     * temporary, and a text that its message must hold. In a body, {@code $KEY} stands for the provider's key.
     *
     * <pre>{@code
     * 401 | {"error":"Bad key $KEY"} | MISSING_CREDENTIALS | false | ACME_API_KEY
     * 503 | Busy                     | FAILED              | true  | try again
     * }</pre>
     */
    protected abstract String errors();

    /** No hits is a result, not a failure. */
    @Test
    public void findsNothingWithoutFailing() {
        assertEquals(List.of(), resultsOn(replyWithoutHits()));
    }

    /** A hit needs only its URL. */
    @Test
    public void readsHitsWithMissingFields() {
        assertEquals(
                List.of("https://example.com/a Guide: Set up", "https://example.com/b : "),
                resultsOn(replyWithMissingFields()).stream()
                        .map(hit -> hit.url() + " " + hit.title() + ": " + hit.snippet())
                        .toList());
    }

    /** Each of the service's errors becomes the right failure, with advice and without the key. */
    @TestFactory
    public List<DynamicTest> explainsEachError() {
        return ErrorTable.tests(errors(), this);
    }

    private List<SearchResult> resultsOn(FakeReply reply) {
        try (WebContext web = context(FakeWeb.create().otherwise(request -> reply))) {
            return web.search(query(), options()).results();
        }
    }
}
