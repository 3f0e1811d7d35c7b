package dev.webctx.internal.read;

import dev.webctx.internal.cache.CacheValidator;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.ProviderCall;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One reader's {@link Call}. To a provider's call it adds the shared page, notes each response that the reader uses, and
 * waits for a turn to convert it.
 */
final class ReaderCall extends ProviderCall {
    private final PageDownload download;
    private final Predicate<String> mediaTypes;
    private final Function<Response, Reading> converter;
    private final ResponseLog log;

    ReaderCall(
            RequestPipeline pipeline,
            CallContext callContext,
            PageDownload download,
            Predicate<String> mediaTypes,
            Function<Response, Reading> converter,
            ResponseLog log) {
        super(pipeline, log.reader, callContext, note -> {});
        this.download = download;
        this.mediaTypes = mediaTypes;
        this.converter = converter;
        this.log = log;
    }

    @Override
    public <T> T send(Request request, Function<Response, T> interpreter) {
        Function<Response, T> logging = response -> interpreter.apply(use(CacheValidator.Via.SEND, request, response));
        Response prefetched = download.takeResponseFor(request);
        return prefetched != null ? logging.apply(prefetched) : super.send(request, logging);
    }

    @Override
    public Response fetch(Request request) {
        Response prefetched = download.takeResponseFor(request);
        return use(CacheValidator.Via.FETCH, request, prefetched != null ? prefetched : super.fetch(request));
    }

    @Override
    public Response page() {
        checkDeadline();
        return use(CacheValidator.Via.PAGE, download.request(), download.get(log.reader, mediaTypes));
    }

    @Override
    public Reading convert(Response content) {
        return converter.apply(content);
    }

    private Response use(CacheValidator.Via via, Request request, Response response) {
        if (response.isSuccess()) {
            log.add(via, request, response, clock().instant());
            callContext.awaitConversionTurn(response.body().length);
        }
        return response;
    }
}
