package dev.webctx.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Provider;
import dev.webctx.spi.Request;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * What holds for every kind of provider that speaks HTTP. The tests run it in a real context on a {@link FakeWeb}, so no
 * socket is opened. Each of its {@linkplain Provider#requiredKeys() required keys} is set to a marker.
 *
 * @param <P> the kind of provider
 */
public abstract class ProviderContract<P extends Provider> {
    static final String KEY = "contract-marker-key-0123456789";

    ProviderContract() {}

    /** Returns a new instance of the provider. */
    protected abstract P provider();

    /** Answers a request as the provider's service or site does when all is well. */
    protected abstract FakeReply answer(Request request);

    /** Gives the context whatever else the provider needs, such as an endpoint. Nothing by default. */
    protected void configure(WebContext.Builder builder) {}

    /** Uses the provider, and describes all of the outcome. */
    abstract String use(WebContext web);

    /** The name is shown to people and models, and identifies the provider. */
    @Test
    public void hasAShortStableName() {
        assertTrue(provider().name().matches("\\S(.{0,38}\\S)?"), "a name is one short line");
        assertEquals(provider().name(), provider().name());
    }

    /** A provider that opened its own connections would pass scope, guard and limits by. */
    @Test
    public void goesThroughTheCall() {
        FakeWeb web = FakeWeb.create().otherwise(this::answer);
        useOn(web);
        assertFalse(web.requests().isEmpty(), "no request came through the Call");
    }

    /** One instance serves many threads. */
    @Test
    public void givesConcurrentCallersTheSameOutcome() throws InterruptedException, ExecutionException {
        String alone = useOn(FakeWeb.create().otherwise(this::answer));
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try (WebContext context = context(FakeWeb.create().otherwise(this::answer))) {
            Callable<String> caller = () -> use(context);
            for (Future<String> outcome : threads.invokeAll(Collections.nCopies(8, caller))) {
                assertEquals(alone, outcome.get());
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** A key in a URL or a plain header would reach logs and other origins. */
    @Test
    public void sendsKeysOnlyInSecretHeaders() {
        FakeWeb web = FakeWeb.create().otherwise(this::answer);
        assertFalse(useOn(web).contains(KEY), "the key is in the outcome");
        for (Request request : web.requests()) {
            assertFalse(request.url().toString().contains(KEY), "the key is in a URL");
            request.headers()
                    .forEach((name, value) -> assertTrue(
                            !value.contains(KEY) || request.isSecret(name), name + " must be a secretHeader"));
        }
    }

    /** An error is never an empty success, and shows no key even if the service echoes it. */
    @Test
    public void failsOnAServerError() {
        FakeReply echo = FakeReply.json("{\"error\": \"" + KEY + "\", \"message\": \"" + KEY + "\"}");
        WebContextException failure = failureOn(echo.withStatus(500));
        assertNull(unexpectedCause(failure), "the provider crashed");
        assertTrue(
                provider().requiredKeys().isEmpty() || !failure.getMessage().contains(KEY),
                "the key is in the message");
    }

    /** A failure to connect is passed on. */
    @Test
    public void failsWhenNothingAnswers() {
        assertEquals(Reason.FAILED, failureOn(FakeReply.unreachable()).reason());
    }

    /** Whatever the reply, the outcome is a result or a failure that the provider chose. */
    @Test
    public void survivesRepliesOfTheWrongShape() {
        for (String body : List.of("", "null", "[]", "{}", "{\"results\": 7, \"data\": null}", "<html>", "\0\1")) {
            try {
                useOn(FakeWeb.create().otherwise(request -> FakeReply.json(body)));
            } catch (WebContextException failure) {
                assertNull(unexpectedCause(failure), "the provider crashed on the reply " + body);
            }
        }
    }

    WebContext context(FakeWeb web) {
        P provider = provider();
        WebContext.Builder builder = TestWebContext.builder(web, provider)
                .limits(Limits.builder().retries(0).cacheBytes(0).build());
        provider.requiredKeys().forEach(variable -> builder.credential(variable, KEY));
        configure(builder);
        return builder.build();
    }

    WebContextException failureOn(FakeReply reply) {
        return assertThrows(
                WebContextException.class, () -> useOn(FakeWeb.create().otherwise(request -> reply)));
    }

    private String useOn(FakeWeb web) {
        try (WebContext context = context(web)) {
            return use(context);
        }
    }

    /** webctx reports an exception that a provider let slip as "Unexpected" and its class. */
    private static @Nullable String unexpectedCause(WebContextException failure) {
        return failure.getMessage().matches(".*Unexpected [\\w.$]+(Exception|Error)\\b.*")
                ? failure.getMessage()
                : null;
    }
}
