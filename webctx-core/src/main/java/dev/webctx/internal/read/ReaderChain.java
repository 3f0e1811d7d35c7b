package dev.webctx.internal.read;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.cache.CacheRules;
import dev.webctx.internal.cache.CacheValidator;
import dev.webctx.internal.cache.RetrievedPage;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.guard.PrivateHosts;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.PageNotes;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.internal.settings.BrowserPolicy;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import dev.webctx.spi.Rung;
import java.net.URI;
import java.time.Instant;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One pass up the ladder for one URL. The readers are asked cheapest first. For one thread.
 *
 * <p>The one rule: a page, a redirect or a final failure ends the pass, and after any other answer the next reader is
 * asked. A hosted reader costs money, so it is skipped unless an earlier reader {@linkplain #gaveUp gave up} or none
 * would take a web page. A browser is asked only if a reader gave up for lack of a script.
 */
final class ReaderChain {
    private final ReadPath path;
    private final RequestPipeline pipeline;
    private final BrowserPolicy browser;
    private final Set<Rung> rungs;
    private final List<Reader> readers;
    private final CallContext callContext;
    private final URI url;
    private final ReadOptions options;
    private final PageDownload download;
    private final Map<String, WebContextException> attempts = new LinkedHashMap<>();
    private boolean someoneGaveUp;
    private @Nullable RetrievedPage retrieved;

    /** Creates a pass that neither asks nor advises a reader of another rung. */
    ReaderChain(ReadPath path, Set<Rung> rungs, CallContext callContext, URI url, ReadOptions options) {
        this.path = path;
        this.pipeline = path.pipeline;
        this.browser = pipeline.services().browser();
        this.rungs = rungs;
        this.readers = path.readersOn(rungs);
        this.callContext = callContext;
        this.url = url;
        this.options = options;
        this.download = new PageDownload(pipeline, callContext, url, options, target -> {
            path.requireRobotsAllow(target, options, callContext);
            return true;
        });
    }

    /** Asks the readers about a response that is already there. */
    Reading convert(Response response) {
        download.provide(response);
        return run(null);
    }

    /**
     * Revalidates the stale copy, if there is one, and asks the readers unless it is confirmed.
     *
     * @return a page, or a redirect that is not yet checked against the scope
     * @throws WebContextException if no reader gives either
     */
    Reading run(@Nullable RetrievedPage stale) {
        CacheValidator validator = stale == null ? null : stale.validator();
        if (stale != null && validator != null && validator.appliesTo(url)) {
            Response notModified = download.revalidate(validator, typesAcceptedFrom(0));
            if (notModified != null) {
                pipeline.services().observers().cacheHit("revalidated");
                retrieved = stale.confirmedBy(notModified, now());
                return Reading.of(retrieved.page());
            }
        }
        for (int position = 0; position < readers.size(); position++) {
            callContext.deadline().check();
            Reader reader = readers.get(position);
            Reading reading = mayAsk(reader) ? ask(reader, typesAcceptedFrom(position)) : null;
            if (reading != null) {
                return reading;
            }
        }
        throw attempts.isEmpty()
                ? download.unread()
                : Failures.ofLast(attempts, someoneGaveUp ? browserAdvice() + hostedReaderAdvice() : "");
    }

    /** Returns the page that the pass has ended in, with what a cache must know of it. */
    RetrievedPage retrieved() {
        return requireNonNull(retrieved);
    }

    /** Notes a failure that a browser or a service may overcome, such as a script shell, a challenge or a spent quota. */
    private void gaveUp(String source, WebContextException failure) {
        attempts.put(source, failure);
        someoneGaveUp = true;
    }

    /** A page that has the fragment as an anchor, or was picked by it, is the page that was asked for. */
    private boolean isShellOfRoute(Page page, Reader reader) {
        Response shell = download.downloaded();
        return browser.isOn()
                && rungs.contains(Rung.BROWSER)
                && reader.rung().compareTo(Rung.BROWSER) < 0
                && shell != null
                && page.finalUrl().getRawFragment() == null
                && page.anchors().stream().noneMatch(anchor -> anchor.fragment().equals(url.getFragment()))
                && HashRoutes.isPickedByScript(url, shell);
    }

    private boolean needsScript() {
        return attempts.values().stream().anyMatch(failure -> failure.reason() == Reason.NEEDS_JAVASCRIPT);
    }

    /** Runs the local readers on content that a reader has made. */
    private Reading convertFor(Response content, Reader maker, ResponseLog log) {
        if (maker.rung() == Rung.LOCAL) {
            throw new IllegalStateException("A local reader must convert its content itself");
        }
        ReaderChain local = new ReaderChain(path, EnumSet.of(Rung.LOCAL), callContext, url, options);
        try {
            Reading reading = local.convert(content);
            if (reading.page().isPresent()) {
                log.replaceBy(local.retrieved().rules());
            }
            return reading;
        } catch (WebContextException failure) {
            Reason reason = failure.reason();
            throw maker.rung() == Rung.BROWSER && (reason == Reason.NEEDS_JAVASCRIPT || reason == Reason.EMPTY)
                    ? new WebContextException(reason, "The page is still empty after its scripts have run")
                    : failure;
        }
    }

    private String browserAdvice() {
        WebContextException last = List.copyOf(attempts.values()).get(attempts.size() - 1);
        String advice = browser.advice(readers.stream().anyMatch(reader -> reader.rung() == Rung.BROWSER));
        return rungs.contains(Rung.BROWSER) && last.reason() == Reason.NEEDS_JAVASCRIPT && !advice.isEmpty()
                ? ". " + advice
                : "";
    }

    private boolean mayAsk(Reader reader) {
        return switch (reader.rung()) {
            case NATIVE, SITE_MARKDOWN, LOCAL -> isReady(reader);
            case BROWSER -> browser.isOn() && download.downloaded() != null && needsScript() && isReady(reader);
            case HOSTED -> {
                boolean webPageUnclaimed =
                        attempts.isEmpty() && download.mediaType().contains("html");
                yield (someoneGaveUp || webPageUnclaimed) && isReady(reader) && pipeline.mayShare(url, callContext);
            }
        };
    }

    private boolean isReady(Reader reader) {
        return ProviderRegistry.setupNeeded(reader, pipeline.services().settings())
                .isEmpty();
    }

    /** A type is worth downloading if the reader that asks for the page accepts it, or a later one below the browser does. */
    private Predicate<String> typesAcceptedFrom(int position) {
        return type -> IntStream.range(position, readers.size())
                .anyMatch(at -> (at == position || readers.get(at).rung().compareTo(Rung.BROWSER) < 0)
                        && readers.get(at).accepts(type)
                        && isReady(readers.get(at)));
    }

    /** Returns null unless the answer ends the pass. */
    private @Nullable Reading ask(Reader reader, Predicate<String> mediaTypes) {
        ResponseLog log = new ResponseLog(url, reader.name());
        CallContext own = reader.rung() == Rung.BROWSER
                ? callContext.forRendering(
                        download.get(reader.name(), mediaTypes).url(), browser)
                : callContext;
        Function<Response, Reading> converter = content -> convertFor(content, reader, log);
        Reading reading;
        try {
            reading = pipeline.call(
                    reader,
                    () -> new ReaderCall(pipeline, own, download, mediaTypes, converter, log),
                    call -> requireNonNull(reader.read(url, options, call), "a null reading"));
        } catch (RuntimeException | LinkageError | StackOverflowError fault) {
            noteOrThrow(reader, fault);
            return null;
        }
        PageNotes notes = callContext.notes();
        if (notes != null) {
            notes.take(reading);
        }
        if (reading.page().isPresent()) {
            retrieved = finish(reading.page().get(), reader, log);
            Page page = retrieved.page();
            if (!isShellOfRoute(page, reader)) {
                return Reading.of(page);
            }
            gaveUp(reader.name(), new WebContextException(Reason.NEEDS_JAVASCRIPT, "The page is a route of an app"));
        }
        reading.failure().ifPresent(failure -> gaveUp(reader.name(), failure));
        return reading.redirect().map(Reading::redirectTo).orElse(null);
    }

    /** Throws a failure that no later reader would overcome. */
    private void noteOrThrow(Reader reader, Throwable fault) {
        // A reader that works on its executor gets the failures of its call wrapped.
        Throwable cause = fault instanceof CompletionException ? fault.getCause() : fault;
        if (!(cause instanceof WebContextException failure)) {
            // A bug in the reader says nothing about the page.
            attempts.put(reader.name(), Failures.of(fault));
            return;
        }
        boolean ofDownload = download.failedWith(failure);
        String source = ofDownload ? "download" : reader.name();
        boolean mayWorkElsewhere = ofDownload
                ? download.mayWorkElsewhere(failure)
                : reader.rung().compareTo(Rung.BROWSER) >= 0
                        && failure.reason() != Reason.NOT_FOUND
                        && failure.reason() != Reason.REFUSED;
        if (!mayWorkElsewhere) {
            attempts.put(source, failure);
            throw Failures.ofLast(attempts, "");
        }
        gaveUp(source, failure);
    }

    private RetrievedPage finish(Page made, Reader reader, ResponseLog log) {
        Instant now = now();
        Page page = PageNormalizer.apply(made, reader, options, callContext, now);
        // A service's headers describe its own reply, not the page.
        return reader.rung() == Rung.HOSTED
                ? new RetrievedPage(page, now, callContext.visited(), CacheRules.DEFAULT, null)
                : log.describe(page, now, callContext.visited());
    }

    private String hostedReaderAdvice() {
        List<Reader> hosted = path.readersOn(EnumSet.of(Rung.HOSTED));
        if (!rungs.contains(Rung.HOSTED) || hosted.stream().anyMatch(this::isReady)) {
            return "";
        }
        String steps = ProviderRegistry.setupSteps(hosted, pipeline.services().settings());
        String condition = PrivateHosts.looksPrivate(Urls.host(url)) ? " if it is public" : "";
        return ". A hosted reader may be able to read it" + condition + ": "
                + (steps.isEmpty() ? "add webctx-all" : steps);
    }

    private Instant now() {
        return pipeline.services().clock().instant();
    }
}
