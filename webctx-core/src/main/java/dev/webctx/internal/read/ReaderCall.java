package dev.webctx.internal.read;

import dev.webctx.api.Limits;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.Settings;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** One reader's call. It adds the shared download, and notes what the page is made of so that it can be revalidated. */
final class ReaderCall implements Call {
    private final Call pipeline;
    private final PageDownload download;
    private final ConversionRoom.Seat seat;
    private final Optional<CacheValidator> kept;
    private final Map<Request, CacheRules> rules = new ConcurrentHashMap<>();
    private volatile Optional<CacheValidator> validator = Optional.empty();

    ReaderCall(Call pipeline, PageDownload download, ConversionRoom.Seat seat, Optional<CacheValidator> kept) {
        this.pipeline = pipeline;
        this.download = download;
        this.seat = seat;
        this.kept = kept;
    }

    @Override
    public <T> T send(Request request, Function<Response, T> interpreter) {
        seat.close();
        return pipeline.send(
                conditional(request),
                response -> isMisled(request, response)
                        ? pipeline.send(request, plain -> interpreter.apply(used(request, plain)))
                        : interpreter.apply(used(request, response)));
    }

    @Override
    public Response fetch(Request request) {
        return used(request, fetchUnlessUnchanged(request));
    }

    @Override
    public Response page() {
        return used(download.request(), download.get(this::fetchUnlessUnchanged, clock()));
    }

    CacheRules cacheRules() {
        return rules.values().stream().reduce(CacheRules.USUAL, CacheRules::and);
    }

    /** Only a page that is made of a single response is unchanged when that response is. */
    Optional<CacheValidator> validator() {
        return validator.filter(only -> rules.size() == 1);
    }

    @Override
    public boolean isInScope(URI url) {
        return pipeline.isInScope(url);
    }

    @Override
    public Settings settings() {
        return pipeline.settings();
    }

    @Override
    public Limits limits() {
        return pipeline.limits();
    }

    @Override
    public Clock clock() {
        return pipeline.clock();
    }

    @Override
    public Duration remaining() {
        return pipeline.remaining();
    }

    @Override
    public void checkDeadline() {
        pipeline.checkDeadline();
    }

    @Override
    public Executor executor() {
        return pipeline.executor();
    }

    private Response fetchUnlessUnchanged(Request request) {
        seat.close();
        Response response = pipeline.fetch(conditional(request));
        return isMisled(request, response) ? pipeline.fetch(request) : response;
    }

    private Request conditional(Request request) {
        return kept.map(old -> old.applyTo(request)).orElse(request);
    }

    private boolean isMisled(Request request, Response response) {
        return kept.isPresent() && kept.get().isMisled(request, response);
    }

    private Response used(Request request, Response response) {
        if (response.isSuccess()) {
            rules.put(request, CacheRules.of(response));
            validator = CacheValidator.of(request, response);
            seat.take(response.body().length);
        }
        return response;
    }
}
