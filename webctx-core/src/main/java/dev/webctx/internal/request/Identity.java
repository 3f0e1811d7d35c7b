package dev.webctx.internal.request;

import static java.util.stream.Collectors.groupingBy;

import dev.webctx.api.OriginHeader;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.WorkerPool;
import dev.webctx.kit.text.Digests;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Whom one call acts for: the secret headers that go with its requests to each origin. Those of the call go before the
 * context's, and the password in its URL before both. Thread-safe.
 *
 * <p>A supplier is asked only when its origin is needed, and the call then keeps to that value. So the key under which a
 * page is cached is that of the values that were sent. Only a crawl, which caches no page, asks again for each request.
 */
public final class Identity {
    private final Context context;
    private final Map<String, List<OriginHeader>> own;
    private final boolean hasPassword;
    /** The values by origin, or null if they are renewed for each request. */
    private final @Nullable Map<String, Map<String, String>> settled;

    /**
     * What all calls of one context have in common.
     *
     * @param key stands for the context's headers, which are one identity however often their values are renewed
     */
    record Context(Map<String, List<OriginHeader>> headers, String key, WorkerPool workers) {
        static Context of(List<OriginHeader> headers, WorkerPool workers) {
            String key = headers.isEmpty() ? "" : UUID.randomUUID().toString();
            return new Context(byOrigin(headers), key, workers);
        }
    }

    /** Takes as {@code renewing} whether the call may outlast a token. */
    Identity(Context context, List<OriginHeader> headers, @Nullable URI asked, boolean renewing) {
        List<OriginHeader> all = new ArrayList<>(headers);
        if (asked != null) {
            Urls.basicAuthorization(asked)
                    .ifPresent(login -> all.add(OriginHeader.of(Urls.origin(asked), "Authorization", login)));
        }
        this.context = context;
        this.own = byOrigin(all);
        this.hasPassword = all.size() > headers.size();
        this.settled = renewing ? null : new ConcurrentHashMap<>();
    }

    private static Map<String, List<OriginHeader>> byOrigin(List<OriginHeader> headers) {
        return headers.stream()
                .collect(groupingBy(header -> Urls.parse(header.origin())
                        .map(Urls::origin)
                        .orElseThrow(() -> new WebContextException(
                                Reason.REFUSED, "The header " + header + " has no valid host; correct its origin"))));
    }

    /** Returns whether the caller's URL had a user or a password. */
    public boolean hasPassword() {
        return hasPassword;
    }

    public boolean hasHeadersFor(URI url) {
        String origin = Urls.origin(url);
        return own.containsKey(origin) || context.headers.containsKey(origin);
    }

    /** Returns a digest of the headers that go to these URLs, which is empty if none do. */
    public String keyFor(Collection<URI> urls, Deadline deadline) {
        return digest(
                urls.stream().filter(this::hasHeadersFor).map(Urls::origin).toList(), deadline);
    }

    /** Returns a text that two calls have in common only if they act for the same party at every origin. */
    public String key(Deadline deadline) {
        return context.key + digest(own.keySet(), deadline);
    }

    /** Returns the headers for an origin, by their names in any case. Of several with one name, the last counts. */
    Map<String, String> headersFor(String origin, Deadline deadline) {
        if (settled == null) {
            return supply(origin, deadline);
        }
        if (!settled.containsKey(origin)) {
            settled.putIfAbsent(origin, supply(origin, deadline));
        }
        return settled.getOrDefault(origin, Map.of());
    }

    /** Runs on a worker, so that a supplier that hangs cannot keep a caller past its deadline. */
    private Map<String, String> supply(String origin, Deadline deadline) {
        Map<String, OriginHeader> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        context.headers.getOrDefault(origin, List.of()).forEach(header -> headers.put(header.name(), header));
        own.getOrDefault(origin, List.of()).forEach(header -> headers.put(header.name(), header));
        return context.workers
                .start(deadline.within(deadline.remaining()), () -> {
                    Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
                    headers.forEach((name, header) -> values.put(name, header.value()));
                    return values;
                })
                .result();
    }

    private String digest(Collection<String> origins, Deadline deadline) {
        if (origins.isEmpty()) {
            return "";
        }
        StringBuilder lines = new StringBuilder();
        for (String origin : origins.stream().distinct().sorted().toList()) {
            headersFor(origin, deadline)
                    .forEach((name, value) ->
                            lines.append(String.join(" ", origin, name, value)).append('\n'));
        }
        return Digests.sha256(lines.toString());
    }
}
