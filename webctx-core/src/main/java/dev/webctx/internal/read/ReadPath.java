package dev.webctx.internal.read;

import dev.webctx.api.OriginHeader;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.cache.PageKey;
import dev.webctx.internal.cache.RetrievedPage;
import dev.webctx.internal.cache.SharedCache;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.internal.robots.RobotsCache;
import dev.webctx.kit.response.MediaTypes;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.UrlIdentity;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import dev.webctx.spi.Rung;
import java.net.URI;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a page by the {@link ReaderChain}, unless {@link CachedReads} has it. Thread-safe. */
public final class ReadPath {
    final RequestPipeline pipeline;
    private final ProviderRegistry providers;
    private final ContextServices services;
    private final RobotsCache robots;
    private final @Nullable CachedReads cache;

    public ReadPath(ProviderRegistry providers, RequestPipeline pipeline, @Nullable SharedCache sharedCache) {
        this.robots = new RobotsCache(pipeline);
        this.providers = providers;
        this.pipeline = pipeline;
        this.services = pipeline.services();
        this.cache = services.limits().cacheBytes() > 0 || sharedCache != null
                ? new CachedReads(sharedCache, services)
                : null;
    }

    public Page read(String written, ReadOptions options, UrlScope scope, List<OriginHeader> headers) {
        URI asked = Urls.require(written);
        scope.require(asked);
        Deadline deadline = deadlineOf(options);
        services.workers().checkReady(deadline);
        CallContext call = pipeline.newCallContext(deadline, scope, asked, headers);
        URI url = Urls.withoutUserInfo(asked);
        if (cache == null) {
            return services.workers()
                    .start(deadline, () -> retrieve(url, options, call, null))
                    .result()
                    .page();
        }
        PageKey key = PageKey.of(identity(url), call.identity().keyFor(List.of(url), deadline), options);
        return cache.read(key, options, call, (own, stale) -> retrieve(url, options, own, stale));
    }

    /**
     * Converts a response that the caller has downloaded, on the caller's thread. It uses neither the cache nor the rungs
     * that make requests of their own, and follows no redirect.
     *
     * @param hostedReaders whether a page that the local readers give up on may go to a hosted one
     * @return a page, or a redirect that is not yet checked against the scope
     * @throws WebContextException if no reader gives either
     */
    public Reading convert(URI url, Response response, ReadOptions options, CallContext call, boolean hostedReaders) {
        Set<Rung> rungs = EnumSet.range(Rung.LOCAL, hostedReaders ? Rung.HOSTED : Rung.BROWSER);
        return pipeline.holdingBodies(call.part(call.deadline()), own -> {
            own.visit(url);
            return new ReaderChain(this, rungs, own, url, options).convert(response);
        });
    }

    /**
     * Converts a file's bytes by the local readers, which may make no request.
     *
     * @return nothing if the file only leads to another page
     */
    public Optional<Page> convertFile(Response file, ReadOptions options) {
        URI url = file.url();
        Deadline deadline = deadlineOf(options);
        UrlScope itself = UrlScope.ofUrls(
                other -> Urls.withoutFragment(other).equals(url), other -> false, List.of(), "the file");
        return pipeline.holdingBodies(
                pipeline.newCallContext(deadline, itself, null, List.of()),
                own -> new ReaderChain(this, EnumSet.of(Rung.LOCAL), own, url, options)
                        .convert(file)
                        .page());
    }

    /** Returns whether a local reader may take a file of this media type. */
    public boolean convertsFilesOf(String mediaType) {
        return MediaTypes.mayBeDocument(mediaType)
                || readersOn(EnumSet.of(Rung.LOCAL)).stream().anyMatch(reader -> reader.accepts(mediaType));
    }

    /** Returns the robots.txt files, which crawls share with reads. */
    public RobotsCache robots() {
        return robots;
    }

    /** Returns the rung of the reader that made the page. */
    public Rung rungOf(Page page) {
        return providers.of(Reader.class).stream()
                .filter(reader -> reader.name().equals(page.reader()))
                .map(Reader::rung)
                .findFirst()
                // Another replica may have cached it, with a reader that this one lacks.
                .orElse(Rung.LOCAL);
    }

    /** Returns what two URLs have in common if they are the same page. */
    public String identity(URI url) {
        if (services.browser().isOn() && HashRoutes.hasRoute(url)) {
            return UrlIdentity.ofPage(url) + HashRoutes.suffix(url);
        }
        boolean picked = url.getRawFragment() != null
                && Urls.isWeb(url)
                && providers.of(Reader.class).stream()
                        .anyMatch(
                                reader -> reader.rung() != Rung.BROWSER && PageNormalizer.picksByFragment(reader, url));

        return UrlIdentity.ofPage(url) + (picked ? "#" + url.getRawFragment() : "");
    }

    /** Goes up the ladder, and again for each URL that a reader redirects to. */
    private RetrievedPage retrieve(URI first, ReadOptions options, CallContext call, @Nullable RetrievedPage stale) {
        return pipeline.holdingBodies(call, own -> {
            URI url = first;
            for (int redirects = 0; ; redirects++) {
                own.visit(url);
                requireRobotsAllow(url, options, own);
                ReaderChain chain = new ReaderChain(this, EnumSet.allOf(Rung.class), own, url, options);
                Reading reading = chain.run(stale);
                Page page = reading.page().orElse(null);
                if (page != null) {
                    if (options.obeyRobots() && rungOf(page) == Rung.BROWSER) {
                        // A script may have led to another path of the site.
                        requireRobotsAllow(page.finalUrl(), options, own);
                    }
                    return chain.retrieved();
                }
                if (redirects == services.limits().redirects()) {
                    throw Failures.tooManyRedirects(redirects);
                }
                url = Urls.withoutUserInfo(
                        Urls.require(reading.redirect().orElseThrow().toString()));
            }
        });
    }

    private Deadline deadlineOf(ReadOptions options) {
        return Deadline.after(options.timeout().orElse(services.limits().timeout()));
    }

    List<Reader> readersOn(Set<Rung> rungs) {
        return providers.of(Reader.class).stream()
                .filter(reader -> rungs.contains(reader.rung()))
                .toList();
    }

    void requireRobotsAllow(URI url, ReadOptions options, CallContext callContext) {
        if (!options.obeyRobots()) {
            return;
        }
        callContext.visit(url);
        if (!robots.rulesFor(url, kept -> true, callContext).allows(url)) {
            throw new WebContextException(
                    Reason.REFUSED, "The site's robots.txt forbids this page; use another source");
        }
    }
}
