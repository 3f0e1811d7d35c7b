package dev.webctx.internal.read;

import dev.webctx.api.Limits;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** One reader's call. It adds the shared download, and notes what the page is made of so that it can be revalidated. */
final class ReaderCall implements Call {
    private final Call door;
    private final Download download;
    private final ConversionRoom.Seat seat;
    private final Optional<Validator> kept;
    private final Map<Request, CacheRules> rules = new ConcurrentHashMap<>();
    private volatile Optional<Validator> validator = Optional.empty();

    ReaderCall(Call door, Download download, ConversionRoom.Seat seat, Optional<Validator> kept) {
        this.door = door;
        this.download = download;
        this.seat = seat;
        this.kept = kept;
    }

    @Override
    public <T> T send(Request request, Function<Response, T> interpreter) {
        seat.close();
        return door.send(
                conditional(request),
                response -> isMisled(request, response)
                        ? door.send(request, plain -> interpreter.apply(used(request, plain)))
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
    Optional<Validator> validator() {
        return validator.filter(only -> rules.size() == 1);
    }

    @Override
    public Settings settings() {
        return door.settings();
    }

    @Override
    public Limits limits() {
        return door.limits();
    }

    @Override
    public Clock clock() {
        return door.clock();
    }

    @Override
    public Duration remaining() {
        return door.remaining();
    }

    @Override
    public void checkDeadline() {
        door.checkDeadline();
    }

    @Override
    public Executor executor() {
        return door.executor();
    }

    private Response fetchUnlessUnchanged(Request request) {
        seat.close();
        Response response = door.fetch(conditional(request));
        return isMisled(request, response) ? door.fetch(request) : response;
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
            validator = Validator.of(request, response);
            seat.take(response.body().length);
        }
        return response;
    }
}
