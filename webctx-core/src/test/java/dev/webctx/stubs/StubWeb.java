package dev.webctx.stubs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.http.HostResolver;
import dev.webctx.http.Transport;
import dev.webctx.spi.Provider;
import dev.webctx.spi.Request;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** A transport and resolver in memory. Core cannot use the testkit, which depends on it. */
public final class StubWeb implements Transport, HostResolver {
    public interface Server {
        Reply answer(Request request) throws IOException, InterruptedException;
    }

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    public final List<String> lookups = new CopyOnWriteArrayList<>();
    public final Map<String, List<String>> addresses = new ConcurrentHashMap<>();
    public final AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2030-01-01T00:00:00Z"));
    public volatile boolean proxied;
    private final Map<String, Server> routes = new ConcurrentHashMap<>();

    public static Reply reply(int status, String body, String... headers) {
        Map<String, List<String>> map = new HashMap<>(Map.of("Content-Type", List.of("text/markdown")));
        for (int i = 0; i < headers.length; i += 2) {
            map.put(headers[i], List.of(headers[i + 1]));
        }
        return Reply.of(status, map, new ByteArrayInputStream(body.getBytes(UTF_8)));
    }

    public StubWeb on(String url, Server server) {
        routes.put(url, server);
        return this;
    }

    public StubWeb page(String url, String markdown, String... headers) {
        return on(url, request -> reply(200, markdown, headers));
    }

    public StubWeb redirect(String url, String location) {
        return on(url, request -> reply(302, "", "Location", location));
    }

    public List<String> urls() {
        return requests.stream().map(request -> request.url().toString()).toList();
    }

    public void advance(Duration time) {
        now.updateAndGet(instant -> instant.plus(time));
    }

    /** Returns a builder on this web and its clock, with a reader for markdown, no retries and no real keys. */
    public WebContext.Builder context(Provider... providers) {
        InstantSource time = now::get;
        WebContext.Builder builder = WebContext.builder()
                .useEnvironment(false)
                .discoverProviders(false)
                .limits(Limits.builder().retries(0).build())
                .clock(time.withZone(ZoneOffset.UTC))
                .transport(this)
                .resolver(this)
                .provider(Stubs.markdownReader());
        Stream.of(providers).forEach(builder::provider);
        return builder;
    }

    @Override
    public Reply send(Request request) throws IOException, InterruptedException {
        requests.add(request);
        return routes.getOrDefault(request.url().toString(), unknown -> reply(404, ""))
                .answer(request);
    }

    @Override
    public boolean isProxied(URI url) {
        return proxied;
    }

    @Override
    public List<InetAddress> resolve(String host) throws UnknownHostException {
        lookups.add(host);
        List<InetAddress> found = new ArrayList<>();
        for (String literal : addresses.getOrDefault(host, List.of("203.0.113.10"))) {
            found.add(InetAddress.getAllByName(literal)[0]);
        }
        return found;
    }
}
