package dev.webctx.internal.request;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.OriginHeader;
import dev.webctx.http.RequestEvent;
import dev.webctx.http.Transport;
import dev.webctx.internal.admission.AdmissionControl;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.guard.AddressGuard;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.kit.url.Urls;
import dev.webctx.observe.Operation;
import dev.webctx.spi.Call;
import dev.webctx.spi.Crawler;
import dev.webctx.spi.Provider;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Rung;
import dev.webctx.spi.SiteMapper;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way of every outbound request: a provider's {@link ProviderCall}, then scope, address guard, redirects and retries in
 * {@link RequestExecution}, then admission, sending and the listeners in {@link Exchange}. One serves a whole context.
 * Thread-safe.
 */
public final class RequestPipeline {
    final AddressGuard guard;
    final Transport transport;
    final String userAgent;
    final List<Consumer<RequestEvent>> listeners;
    private final ContextServices services;
    private final Identity.Context identities;
    private final Map<String, ServiceBreaker> breakers = new ConcurrentHashMap<>();
    private volatile @Nullable BiFunction<CallContext, Call, Crawler> crawlers;

    public RequestPipeline(
            ContextServices services,
            AddressGuard guard,
            Transport transport,
            String userAgent,
            List<Consumer<RequestEvent>> listeners,
            List<OriginHeader> headers) {
        this.services = services;
        this.guard = guard;
        this.transport = transport;
        this.userAgent = userAgent;
        this.listeners = List.copyOf(listeners);
        this.identities = Identity.Context.of(headers, services.workers());
    }

    /** Returns whether the context itself has headers for the URL's origin. */
    public boolean sendsHeadersTo(URI url) {
        return identities.headers().containsKey(Urls.origin(url));
    }

    /** Takes what makes a call's crawler. That stands on this pipeline, and so cannot be given to its constructor. */
    public void offerCrawlers(BiFunction<CallContext, Call, Crawler> factory) {
        crawlers = factory;
    }

    Crawler crawlerFor(CallContext callContext, Call call) {
        return requireNonNull(crawlers).apply(callContext, call);
    }

    public ContextServices services() {
        return services;
    }

    /**
     * Starts a call. Its bodies count against the memory budget only while they download.
     *
     * @param asked the caller's URL, whose user and password become a header for its origin
     * @param headers those of the task and the read, which go before the context's
     */
    public CallContext newCallContext(
            Deadline deadline, UrlScope scope, @Nullable URI asked, List<OriginHeader> headers) {
        return new CallContext(deadline, scope, new Identity(identities, headers, asked, false));
    }

    /** Starts a call that may outlast a token, and so asks the headers' suppliers before each request. */
    public CallContext newCrawlContext(Deadline deadline, UrlScope scope, URI asked, List<OriginHeader> headers) {
        return new CallContext(deadline, scope, new Identity(identities, headers, asked, true));
    }

    /** Runs work whose bodies count against the memory budget until it ends, and which takes conversion turns. */
    public <T> T holdingBodies(CallContext callContext, Function<CallContext, T> work) {
        AdmissionControl.Lease held = callContext.lease();
        if (held == null) {
            try (AdmissionControl.Lease lease = services.admission().newLease()) {
                return work.apply(callContext.holding(lease));
            }
        }
        try {
            return work.apply(callContext);
        } finally {
            held.endConversion();
        }
    }

    /** Gives a provider its {@link Call} for the length of its work. */
    public <T> T call(Provider provider, CallContext callContext, Function<Call, T> work) {
        return call(provider, callContext, note -> {}, work);
    }

    /** Gives a provider its {@link Call}, and passes on what it {@linkplain Call#reportIncomplete reports}. */
    public <T> T call(Provider provider, CallContext callContext, Consumer<String> notes, Function<Call, T> work) {
        return call(provider, () -> new ProviderCall(this, provider.name(), callContext, notes), work);
    }

    /** Gives a provider a call of the caller's making, which is opened within the operation that reports a paid call. */
    public <T> T call(Provider provider, Supplier<ProviderCall> opener, Function<Call, T> work) {
        if (services.observers().isEmpty() || !isPaid(provider)) {
            return run(opener.get(), work);
        }
        return services.observers().observe(Operation.Kind.PAID_CALL, provider.name(), () -> run(opener.get(), work));
    }

    /** Runs work whose requests are made in a provider's name. It is never reported as a paid call. */
    public <T> T call(String provider, CallContext callContext, Function<Call, T> work) {
        return run(new ProviderCall(this, provider, callContext, note -> {}), work);
    }

    private static <T> T run(ProviderCall call, Function<Call, T> work) {
        try (call) {
            return work.apply(call);
        }
    }

    /** Returns whether a hosted service may see the URL: not if it has headers, or was reached by way of one that has. */
    public boolean mayShare(URI url, CallContext callContext) {
        Identity identity = callContext.identity();
        return !identity.hasPassword()
                && !identity.hasHeadersFor(url)
                && callContext.visited().stream().noneMatch(identity::hasHeadersFor)
                && guard.mayShare(url);
    }

    private static boolean isPaid(Provider provider) {
        return !provider.requiredKeys().isEmpty()
                || (provider instanceof Reader reader && reader.rung() == Rung.HOSTED)
                || (provider instanceof SiteMapper mapper && mapper.isHosted());
    }

    ServiceBreaker breaker(String provider, String origin) {
        return breakers.computeIfAbsent(provider + " " + origin, key -> new ServiceBreaker(provider, services));
    }
}
