package dev.webctx;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.http.Transport;
import dev.webctx.internal.WebOperations;
import dev.webctx.internal.admission.AdmissionControl;
import dev.webctx.internal.cache.SharedCache;
import dev.webctx.internal.concurrent.WorkerPool;
import dev.webctx.internal.crawl.CrawlRunner;
import dev.webctx.internal.guard.AddressGuard;
import dev.webctx.internal.index.ContextIndex;
import dev.webctx.internal.map.Mapper;
import dev.webctx.internal.observe.Observers;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.read.ReadPath;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.internal.search.Searcher;
import dev.webctx.internal.settings.BrowserPolicy;
import dev.webctx.internal.settings.Credentials;
import dev.webctx.internal.settings.Redactor;
import dev.webctx.internal.settings.SystemEnvironment;
import dev.webctx.internal.transport.DefaultTransport;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Creates and connects the internal components of one {@link WebContext}, and closes them. */
final class ContextComponents {
    final WebOperations operations;
    private final @Nullable ContextIndex index;

    private final WorkerPool workers;
    private final DefaultTransport ownTransport;
    private final ProviderRegistry providers;

    ContextComponents(WebContext.Builder builder) {
        Observers observers = new Observers(builder.observers);
        workers = new WorkerPool(task -> observers.current().wrap(task));
        SystemEnvironment system = builder.useEnvironment ? SystemEnvironment.current() : SystemEnvironment.NONE;
        Redactor redactor = new Redactor();
        Map<String, String> options = new HashMap<>(builder.settings);
        options.putAll(builder.browser.settings);
        Credentials settings = new Credentials(builder.credentials, options, system, redactor);
        ownTransport = new DefaultTransport(system.environment(), workers.withoutCallerContext());
        Transport transport = requireNonNullElse(builder.transport, ownTransport);
        AdmissionControl admission =
                new AdmissionControl(builder.limits, Runtime.getRuntime().availableProcessors(), workers);
        BrowserPolicy browser = BrowserPolicy.of(builder.browserOn, builder.browser.assetOrigins, settings);
        ContextServices services = new ContextServices(
                settings, builder.limits, builder.clock, redactor, workers, admission, observers, browser);
        AddressGuard guard = new AddressGuard(
                builder.resolver, builder.isPrivateAddress, transport::isProxied, builder.privateAllowed);
        providers = new ProviderRegistry(builder.providers, builder.discoverProviders);

        RequestPipeline pipeline = new RequestPipeline(
                services,
                guard,
                transport,
                builder.userAgent,
                builder.listeners,
                builder.headers.stream().map(header -> header.apply(settings)).toList());

        SharedCache sharedCache = builder.pageStore == null
                ? null
                : new SharedCache(builder.pageStore, Version.current(), guard, services);
        ReadPath reader = new ReadPath(providers, pipeline, sharedCache);
        String location =
                builder.index == null ? settings.option("WEBCTX_INDEX").orElse(null) : builder.index;
        index = location == null
                ? null
                : new ContextIndex(location, builder.embedder, guard, providers, pipeline, reader);
        CrawlRunner crawler = new CrawlRunner(providers, pipeline, reader);
        pipeline.offerCrawlers(crawler::crawlerFor);
        Searcher searcher = new Searcher(providers, pipeline, builder.weights, index);
        Mapper mapper = new Mapper(providers, pipeline);
        operations = new WebOperations(searcher, reader, mapper, crawler, index, pipeline, List.of());
    }

    void close() {
        workers.close();
        ownTransport.close();
        if (index != null) {
            index.close();
        }
        providers.close();
    }
}
