package dev.webctx.internal.map;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.webctx.api.MapOptions;
import dev.webctx.api.OriginHeader;
import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.kit.url.UrlIdentity;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Provider;
import dev.webctx.spi.Settings;
import dev.webctx.spi.SiteMapper;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Maps a site with the free mappers, and pays for a hosted one only if they find next to nothing. */
public final class Mapper {
    private static final int NEXT_TO_NOTHING = 2;
    private static final int MAX_TEXT = 500;
    // A mapper notices its deadline and then hands in what it has.
    private static final Duration GRACE = Duration.ofMillis(300);

    private final ProviderRegistry providers;
    private final RequestPipeline pipeline;

    public Mapper(ProviderRegistry providers, RequestPipeline pipeline) {
        this.providers = providers;
        this.pipeline = pipeline;
    }

    public SiteMap map(String written, MapOptions options, UrlScope scope, List<OriginHeader> headers) {
        URI asked = Urls.require(written);
        scope.require(asked);
        Deadline deadline = Deadline.after(
                options.timeout().orElse(pipeline.services().limits().mapTimeout()));
        CallContext callContext = pipeline.newCallContext(deadline, scope, asked, headers);
        URI url = Urls.withoutFragment(Urls.withoutUserInfo(asked));
        pipeline.services().workers().checkReady(deadline);
        return best(url, options, callContext);
    }

    private SiteMap best(URI url, MapOptions options, CallContext callContext) {
        Map<String, WebContextException> failures = new LinkedHashMap<>();
        SiteMap best = null;
        List<SiteMapper> candidates = candidates(options);
        for (SiteMapper mapper : candidates) {
            try {
                Optional<SiteMap> found = ask(mapper, url, options, callContext);
                if (found.isEmpty()) {
                    break;
                }
                SiteMap map = checked(found.get(), options.limit(), callContext.scope());
                best = best == null || map.links().size() > best.links().size() ? map : best;
                if (best.links().size() >= Math.min(NEXT_TO_NOTHING + 1, options.limit())) {
                    break;
                }
            } catch (RuntimeException | LinkageError fault) {
                WebContextException failure = Failures.of(fault);
                failures.put(mapper.name(), failure);
                if (failure.reason() == Reason.REFUSED || failure.reason() == Reason.NOT_FOUND) {
                    break;
                }
            }
            if (callContext.deadline().remainingNanos() == 0) {
                break;
            }
        }
        if (Thread.currentThread().isInterrupted()) {
            throw callContext.deadline().failure();
        }
        if (best == null && failures.isEmpty()) {
            throw new WebContextException(
                    Reason.REFUSED,
                    candidates.get(0).name() + " gets only public URLs without credentials; use webctx-site");
        }
        if (best == null) {
            throw Failures.ofLast(failures, "");
        }
        return best;
    }

    /**
     * Returns nothing if the mapper is hosted and may not see the URL. Only the mapper's own work runs against the
     * deadline, so neither checking a large map nor a later mapper that hangs can lose what has been found.
     */
    private Optional<SiteMap> ask(SiteMapper mapper, URI url, MapOptions options, CallContext callContext) {
        Supplier<Optional<SiteMap>> work = () -> mapper.isHosted() && !pipeline.mayShare(url, callContext)
                ? Optional.empty()
                : Optional.of(pipeline.call(mapper, callContext, call -> mapper.map(url, options, call)));
        return pipeline.services().workers().start(callContext.deadline(), work).result(GRACE);
    }

    private List<SiteMapper> candidates(MapOptions options) {
        List<SiteMapper> installed = providers.of(SiteMapper.class);
        List<SiteMapper> wanted = installed.stream()
                .filter(mapper ->
                        options.mapper().map(name -> isNamed(mapper, name)).orElse(true))
                .sorted(comparing(SiteMapper::isHosted))
                .toList();
        if (wanted.isEmpty()) {
            String names = installed.stream().map(Provider::name).collect(joining(", "));
            throw installed.isEmpty()
                    ? new WebContextException(Reason.FAILED, "No site mapper is installed; add webctx-site")
                    : new WebContextException(Reason.REFUSED, "No such site mapper; pick one of " + names);
        }
        Settings settings = pipeline.services().settings();
        List<SiteMapper> ready = wanted.stream()
                .filter(mapper -> ProviderRegistry.setupNeeded(mapper, settings).isEmpty())
                .toList();
        if (ready.isEmpty()) {
            throw new WebContextException(
                    Reason.MISSING_CREDENTIALS,
                    "No site mapper is ready: " + ProviderRegistry.setupSteps(wanted, settings));
        }
        return ready;
    }

    private static boolean isNamed(SiteMapper mapper, String name) {
        return mapper.name().replace(".", "").equalsIgnoreCase(name.replace(".", ""));
    }

    private SiteMap checked(SiteMap found, int limit, UrlScope scope) {
        URI root = Urls.require(found.url().toString());
        scope.require(root);
        SiteArea area = SiteArea.under(root);
        boolean routesArePages = pipeline.services().browser().isOn();
        Map<String, SiteLink> pages = new LinkedHashMap<>();
        for (SiteLink link : found.links()) {
            String title = line(link.title().orElse(""));
            String description = line(link.description().orElse(""));
            Urls.parse(link.url().toString())
                    .map(Urls::withoutUserInfo)
                    .map(routesArePages ? HashRoutes::pageUrl : Urls::withoutFragment)
                    .filter(url -> area.contains(url) && scope.allows(url))
                    .map(url -> SiteLink.of(url, title, description))
                    .ifPresent(page ->
                            pages.putIfAbsent(UrlIdentity.ofPage(page.url()) + HashRoutes.suffix(page.url()), page));
        }
        List<SiteLink> links = pages.values().stream().limit(limit).toList();
        if (pages.size() > limit) {
            return SiteMap.partial(root, links, "Stopped at the limit of " + limit + " pages");
        }
        return found.truncated()
                ? SiteMap.partial(root, links, line(found.truncationReason().orElseThrow()))
                : SiteMap.of(root, links, false);
    }

    private static String line(String text) {
        return Texts.shortLine(text, MAX_TEXT);
    }
}
