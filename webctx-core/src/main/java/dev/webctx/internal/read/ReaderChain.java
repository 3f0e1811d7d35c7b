package dev.webctx.internal.read;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.text.Texts;
import dev.webctx.common.url.Urls;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.guard.PrivateHosts;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import dev.webctx.spi.RobotsPolicy;
import dev.webctx.spi.Rung;
import java.net.URI;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One read's way up the ladder: the cheapest reader that can read the URL wins. For one thread. */
final class ReaderChain {
    private final ProviderRegistry providers;
    private final RequestPipeline pipeline;
    private final CallContext callContext;
    private final ReadOptions options;
    private final ConversionRoom.Seat seat;
    private final Optional<CacheValidator> kept;
    private final Map<String, WebContextException> attempts = new LinkedHashMap<>();
    private boolean needsBrowser;
    private int redirects;

    ReaderChain(
            ProviderRegistry providers,
            RequestPipeline pipeline,
            CallContext callContext,
            ReadOptions options,
            ConversionRoom.Seat seat,
            Optional<CacheValidator> kept) {
        this.providers = providers;
        this.pipeline = pipeline;
        this.callContext = callContext;
        this.options = options;
        this.seat = seat;
        this.kept = kept;
    }

    RetrievedPage read(URI url) {
        callContext.visit(url);
        requireRobots(url);
        attempts.clear();
        needsBrowser = false;
        PageDownload download = new PageDownload(url, options, this::requireRobots);
        List<Reader> readers = providers.of(Reader.class).stream()
                .sorted(comparing(Reader::rung))
                .toList();
        for (Reader reader : readers) {
            if (isReady(reader, url, download)) {
                Optional<RetrievedPage> retrieval = ask(reader, url, download);
                if (retrieval.isPresent()) {
                    return retrieval.get();
                }
            }
        }
        throw exhausted(readers, url, download);
    }

    private boolean isReady(Reader reader, URI url, PageDownload download) {
        callContext.deadline().check();
        boolean hosted = reader.rung() == Rung.HOSTED;
        return (!hosted || isWorthPayingFor(download))
                && ProviderRegistry.setupNeeded(reader, pipeline.services().settings())
                        .isEmpty()
                && (!hosted || pipeline.mayShare(url, callContext));
    }

    /** True also where no free reader is installed that would take a web page. */
    private boolean isWorthPayingFor(PageDownload download) {
        return needsBrowser
                || (attempts.isEmpty()
                        && download.response()
                                .map(page -> page.mediaType().contains("html"))
                                .orElse(true));
    }

    private Optional<RetrievedPage> ask(Reader reader, URI url, PageDownload download) {
        Answer answer;
        try {
            answer = pipeline.call(reader, callContext, plain -> {
                ReaderCall call = new ReaderCall(plain, download, seat, kept);
                return new Answer(requireNonNull(reader.read(url, options, call), "a null reading"), call);
            });
        } catch (CacheValidator.NotModified unchanged) {
            throw unchanged;
        } catch (WebContextException failure) {
            noteOrThrow(reader, failure, download);
            return Optional.empty();
        } catch (RuntimeException | LinkageError | StackOverflowError broken) {
            attempts.put(reader.name(), Failures.of(broken));
            return Optional.empty();
        }
        answer.reading.failure().ifPresent(failure -> {
            attempts.put(reader.name(), failure);
            needsBrowser = true;
        });
        return answer.reading
                .page()
                .map(page -> retrieval(page, reader, answer.call))
                .or(() -> answer.reading.redirect().map(this::follow));
    }

    private record Answer(Reading reading, ReaderCall call) {}

    private void noteOrThrow(Reader reader, WebContextException failure, PageDownload download) {
        boolean ofDownload = download.failedWith(failure);
        attempts.put(ofDownload ? "download" : reader.name(), failure);
        needsBrowser = ofDownload
                ? download.mayWorkElsewhere(failure)
                : reader.rung() == Rung.HOSTED
                        && failure.reason() != Reason.NOT_FOUND
                        && failure.reason() != Reason.REFUSED;
        if (!needsBrowser) {
            throw Failures.ofLast(attempts, "");
        }
    }

    private RetrievedPage follow(URI target) {
        if (redirects++ == pipeline.services().limits().redirects()) {
            throw Failures.tooManyRedirects(redirects - 1);
        }
        return read(Urls.withoutUserInfo(Urls.require(target.toString())));
    }

    private RetrievedPage retrieval(Page made, Reader reader, ReaderCall call) {
        Instant now = pipeline.services().clock().instant();
        Page page = PageNormalizer.apply(made, reader, options, callContext, now);
        // A service's headers describe its own reply, not the page.
        boolean hosted = reader.rung() == Rung.HOSTED;
        return new RetrievedPage(
                page,
                now,
                callContext.visited(),
                hosted ? CacheRules.USUAL : call.cacheRules(),
                call.validator().filter(validator -> !hosted));
    }

    private boolean requireRobots(URI url) {
        if (!options.obeyRobots()) {
            return true;
        }
        RobotsPolicy policy = providers.of(RobotsPolicy.class).stream()
                .findFirst()
                .orElseThrow(() -> new WebContextException(Reason.FAILED, "To obey robots.txt, add webctx-site"));
        callContext.visit(url);
        if (!pipeline.call(policy, callContext, call -> policy.allows(url, call))) {
            throw new WebContextException(
                    Reason.REFUSED, "The site's robots.txt forbids this page; use another source");
        }
        return true;
    }

    private WebContextException exhausted(List<Reader> readers, URI url, PageDownload download) {
        if (attempts.isEmpty()) {
            return unclaimed(download);
        }
        List<Reader> hosted =
                readers.stream().filter(reader -> reader.rung() == Rung.HOSTED).toList();
        String steps = ProviderRegistry.setupSteps(hosted, pipeline.services().settings());
        boolean noneReady = hosted.stream()
                .allMatch(reader -> ProviderRegistry.setupNeeded(
                                reader, pipeline.services().settings())
                        .isPresent());
        if (!needsBrowser || !noneReady) {
            return Failures.ofLast(attempts, "");
        }
        String advice = steps.isEmpty() ? "add webctx-all" : steps;
        String only = PrivateHosts.looksPrivate(Urls.host(url)) ? " if it is public" : "";
        return Failures.ofLast(attempts, ". A hosted reader may be able to read it" + only + ": " + advice);
    }

    private static WebContextException unclaimed(PageDownload download) {
        String type = download.response().map(Response::mediaType).orElse("text/html");
        String advice = "use another source";
        if (type.contains("pdf")) {
            advice = "add webctx-pdf";
        } else if (type.contains("html")) {
            advice = "add webctx-html";
        }
        String content = type.isEmpty() ? "this content" : "this " + Texts.abbreviate(type, 80) + " content";
        return new WebContextException(Reason.UNSUPPORTED, "No reader takes " + content + "; " + advice);
    }
}
