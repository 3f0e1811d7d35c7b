package dev.webctx.internal.crawl;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.RecentMap;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.observe.Outcome;
import dev.webctx.internal.observe.RunningOperation;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.read.ReadPath;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.internal.request.Pace;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.internal.settings.Redactor;
import dev.webctx.kit.url.Urls;
import dev.webctx.observe.Operation;
import dev.webctx.spi.Call;
import dev.webctx.spi.Crawler;
import dev.webctx.spi.SiteMapper;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Starts crawls, and holds what all of a context's crawls share: the readers and the pace of each origin. Thread-safe. */
public final class CrawlRunner {
    private static final int MAX_ORIGINS = 1000;

    final RequestPipeline pipeline;
    final ReadPath reader;
    private final ProviderRegistry providers;
    private final Map<String, OriginPacer> pacers = RecentMap.create(MAX_ORIGINS);

    public CrawlRunner(ProviderRegistry providers, RequestPipeline pipeline, ReadPath reader) {
        this.providers = providers;
        this.pipeline = pipeline;
        this.reader = reader;
    }

    /**
     * Starts a crawl in the background. The caller must close it.
     *
     * @throws WebContextException if the URL is not valid or out of scope
     */
    public CrawlRun start(String written, CrawlOptions options, KnownPages known, UrlScope scope) {
        RunningOperation operation = pipeline.services().observers().start(Operation.Kind.VERB, "crawl");
        try {
            return operation.run(() -> start(written, options, known, scope, operation));
        } catch (RuntimeException | Error fault) {
            operation.end(Outcome.of(fault));
            throw fault;
        }
    }

    private CrawlRun start(
            String written, CrawlOptions options, KnownPages known, UrlScope scope, RunningOperation operation) {
        URI asked = Urls.require(written);
        scope.require(asked);
        ContextServices services = pipeline.services();
        Deadline unlimited = Deadline.after(ChronoUnit.FOREVER.getDuration());
        services.workers().checkReady(unlimited);

        CallContext context = pipeline.newCrawlContext(
                unlimited, scope, asked, options.readOptions().headers());
        Purpose purpose = known.equals(KnownPages.NONE) ? Purpose.STREAM : Purpose.INDEX;
        CrawlPlan plan = new CrawlPlan(purpose, options, known);
        CrawlRun outcomes = new CrawlRun(operation);
        URI url = Urls.withoutFragment(Urls.withoutUserInfo(asked));
        outcomes.endWith(services.workers().start(unlimited, () -> {
            try {
                return pipeline.call(
                        CrawlCall.NAME, context, call -> run(url, plan, outcomes, new CrawlCall(this, context, call)));
            } catch (WebContextException failure) {
                throw services.redactor().failure(failure);
            }
        }));
        return outcomes;
    }

    private Optional<String> run(URI url, CrawlPlan plan, CrawlRun outcomes, CrawlCall crawl) {
        Redactor redactor = pipeline.services().redactor();
        CrawlState state = new CrawlState(url, plan, true, outcomes.skipped, crawl);
        Site site = state.site;
        // A frameset or a shell has no text, but the site has given it.
        WebContextException failure =
                site.first.links() == null ? site.first.redacted(redactor).failure() : null;
        outcomes.setStart(new CrawlRun.Start(site.area.folder(), site::contains, failure));
        Consumer<UrlOutcome> consumer = outcome -> outcomes.put(outcome.redacted(redactor));
        return new CrawlPass(state, consumer, urls -> outcomes.pending = urls, crawl)
                .run(crawl.call().remaining())
                .map(redactor::text);
    }

    /** Returns the crawler for a provider's call. */
    public Crawler crawlerFor(CallContext context, Call call) {
        return new CrawlCall(this, context, call);
    }

    List<SiteMapper> freeMappers() {
        return providers.of(SiteMapper.class).stream()
                .filter(mapper -> !mapper.isHosted())
                .filter(mapper -> ProviderRegistry.setupNeeded(
                                mapper, pipeline.services().settings())
                        .isEmpty())
                .toList();
    }

    Pace pace(Duration crawlDelay) {
        Clock clock = pipeline.services().clock();
        return (url, attempt, deadline) -> pacers.computeIfAbsent(Urls.origin(url), origin -> new OriginPacer(clock))
                .send(attempt, crawlDelay, deadline);
    }
}
