package dev.webctx.internal.request;

import dev.webctx.api.WebContextException;
import dev.webctx.common.response.PageStatus;
import dev.webctx.common.url.Urls;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.DeadlineInterrupt;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.guard.AddressGuard;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.settings.Redactor;
import dev.webctx.spi.Call;
import dev.webctx.spi.Provider;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes a provider's request through scope, guard, redirects, retries and its deadline. One serves a whole context. */
public final class RequestPipeline {
    private final RequestSender wire;
    private final AddressGuard guard;
    private final ContextServices context;
    private final ByteBudget memory;
    private final Map<String, ServiceBreaker> breakers = new ConcurrentHashMap<>();

    public RequestPipeline(RequestSender wire, AddressGuard guard, ContextServices context) {
        this.wire = wire;
        this.guard = guard;
        this.context = context;
        this.memory = new ByteBudget(context.limits().bytesInFlight());
    }

    public ContextServices services() {
        return context;
    }

    /** Starts an errand whose bodies count against the memory budget only while they download. */
    public CallContext newCallContext(Deadline deadline, UrlScope scope, @Nullable URI asked) {
        return new CallContext(deadline, scope, asked, null);
    }

    /** Runs an errand whose bodies count against the memory budget until it ends. */
    public <T> T holdingBodies(Deadline deadline, UrlScope scope, URI asked, Function<CallContext, T> work) {
        try (ByteBudget.Lease lease = memory.lease()) {
            return work.apply(new CallContext(deadline, scope, asked, lease));
        }
    }

    /** Gives a provider its call for the length of its work. */
    public <T> T call(Provider provider, CallContext callContext, Function<Call, T> work) {
        try (ProviderCall call = new ProviderCall(this, provider.name(), callContext)) {
            return work.apply(call);
        }
    }

    /** Returns whether a hosted service may see the URL. */
    public boolean mayShare(URI url, CallContext callContext) {
        return !callContext.hasLogin() && guard.mayShare(url);
    }

    <T> T send(String provider, CallContext callContext, Request request, Function<Response, T> interpreter) {
        String origin = Urls.origin(Urls.require(request.url().toString()));
        Consumer<URI> checkOtherOrigins = url -> {
            if (!Urls.origin(url).equals(origin)) {
                guard.check(url);
            }
        };
        RequestRun trip = new RequestRun(provider, callContext, request, true, checkOtherOrigins);
        return breakers.computeIfAbsent(provider + " " + origin, key -> new ServiceBreaker(provider, context.clock()))
                .run(() -> trip.run(interpreter));
    }

    Response fetch(String provider, CallContext callContext, Request request) {
        String origin = Urls.origin(request.url());
        Consumer<URI> checkAll = url -> {
            if (request.isSiteFile()
                    && callContext.scope().allowsOrigin(url)
                    && Urls.origin(url).equals(origin)) {
                guard.checkSiteFile(url);
            } else {
                callContext.visit(url);
                guard.check(url);
            }
        };
        RequestRun trip = new RequestRun(provider, callContext, request, false, checkAll);
        try {
            return trip.run(response -> {
                PageStatus.failure(response)
                        .filter(WebContextException::isTemporary)
                        .ifPresent(failure -> {
                            throw failure;
                        });
                return response;
            });
        } catch (WebContextException failure) {
            if (trip.rejected == null) {
                throw failure;
            }
            return trip.rejected;
        }
    }

    /** One request with its redirects and retries. */
    private final class RequestRun {
        private final String provider;
        private final CallContext callContext;
        private final Request request;
        private final boolean toService;
        private final Consumer<URI> check;
        private final Deadline deadline;
        private @Nullable Response rejected;

        RequestRun(String provider, CallContext callContext, Request request, boolean toService, Consumer<URI> check) {
            this.provider = provider;
            this.callContext = callContext;
            this.request = request;
            this.toService = toService;
            this.check = check;
            this.deadline =
                    request.timeout().map(callContext.deadline()::within).orElse(callContext.deadline());
        }

        <T> T run(Function<Response, T> interpreter) {
            return Retries.run(request.isRetried() ? context.limits().retries() : 0, deadline, () -> {
                rejected = null;
                Response response = followed();
                try {
                    return interpreter.apply(response);
                } catch (WebContextException failure) {
                    rejected = response;
                    throw Retries.withDelayOf(response, failure, context.clock());
                }
            });
        }

        private Response followed() {
            URI url = Urls.require(request.url().toString());
            Request next = Redirects.readdressed(request, url, true, true);
            for (int redirects = 0; ; redirects++) {
                deadline.check();
                check.accept(url);
                Response response = exchange(toService ? next : callContext.authorized(next));
                if (!Redirects.isRedirect(response)) {
                    return response;
                }
                url = Redirects.target(response);
                if (!request.follows(url)) {
                    return response;
                }
                if (redirects == context.limits().redirects()) {
                    throw Failures.tooManyRedirects(redirects);
                }
                next = Redirects.next(next, response.status(), url);
            }
        }

        @SuppressWarnings("try") // The alarm does its work by being open.
        private Response exchange(Request hop) {
            String shown = toService
                    ? Urls.origin(hop.url()) + hop.url().getRawPath()
                    : hop.url().toString();
            // A page was never sent a key, and its text must stay as it is.
            Redactor redactor = toService ? context.redactor() : new Redactor();
            try (DeadlineInterrupt ignored = context.workers().alarm(deadline);
                    ByteBudget.Lease own = memory.lease()) {
                return wire.exchange(new RequestSender.Hop(
                        provider,
                        hop,
                        Urls.parse(redactor.text(shown)).orElse(hop.url().resolve("/")),
                        deadline,
                        callContext.memory().orElse(own),
                        redactor));
            }
        }
    }
}
