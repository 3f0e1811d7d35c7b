package dev.webctx.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.webctx.api.Limits;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP request for a {@link Call}. Immutable and thread-safe: each method returns a changed copy.
 *
 * <pre>{@code
 * Request.get(base + "/search").query("q", query).secretHeader("X-Api-Key", key)
 * }</pre>
 */
public final class Request {
    private final URI url;
    private final @Nullable String body;
    private final Map<String, Header> headers;
    private final Handling handling;

    private record Header(String value, boolean secret) {}

    private record Handling(
            @Nullable Integer maxBytes,
            @Nullable Duration timeout,
            boolean retried,
            Predicate<URI> follows,
            boolean siteFile) {
        static final Handling USUAL = new Handling(null, null, true, target -> true, false);
    }

    private Request(URI url, @Nullable String body, Map<String, Header> headers, Handling handling) {
        this.url = requireNonNull(url, "url");
        this.body = body;
        this.headers = headers;
        this.handling = handling;
    }

    /** Returns a GET request. */
    public static Request get(URI url) {
        return new Request(url, null, Map.of(), Handling.USUAL);
    }

    /**
     * Returns a GET request.
     *
     * @throws IllegalArgumentException if the URL is not a valid {@link URI}
     */
    public static Request get(String url) {
        return get(URI.create(url));
    }

    /**
     * Returns a POST request with a JSON body.
     *
     * @throws IllegalArgumentException if the URL is not a valid {@link URI}
     */
    public static Request postJson(String url, String json) {
        return new Request(URI.create(url), requireNonNull(json, "json"), Map.of(), Handling.USUAL)
                .header("Content-Type", "application/json");
    }

    /** Adds a query parameter, percent-encoding its name and value. */
    public Request query(String name, String value) {
        String base = url.toString().split("#", 2)[0] + (url.getRawQuery() == null ? "?" : "&");
        return new Request(URI.create(base + encode(name) + "=" + encode(value)), body, headers, handling);
    }

    /** Sets a header. webctx sets {@code User-Agent} and {@code Accept-Encoding} itself. */
    public Request header(String name, String value) {
        return with(name, new Header(value, false));
    }

    /** Sets a header that holds a key, and so follows no redirect to another origin. */
    public Request secretHeader(String name, String value) {
        return with(name, new Header(value, true));
    }

    /** Sets the size limit of the decompressed body, in place of {@link Limits#pageBytes()}. */
    public Request maxBytes(int bytes) {
        return with(new Handling(bytes, handling.timeout, handling.retried, handling.follows, handling.siteFile));
    }

    /** Gives this request, with its redirects and retries, less time than the call has left. */
    public Request timeout(Duration timeout) {
        return with(new Handling(
                handling.maxBytes,
                requireNonNull(timeout, "timeout"),
                handling.retried,
                handling.follows,
                handling.siteFile));
    }

    /** Turns retries off, for a guess that is not worth a second try. */
    public Request withoutRetries() {
        return with(new Handling(handling.maxBytes, handling.timeout, false, handling.follows, handling.siteFile));
    }

    /** Follows only redirects whose target passes the test. Any other redirect is itself the response. */
    public Request followOnly(Predicate<URI> targets) {
        return with(new Handling(handling.maxBytes, handling.timeout, handling.retried, targets, handling.siteFile));
    }

    /**
     * Marks a request for a file that serves a whole site, such as robots.txt, a sitemap or a search index. A scope with
     * a path allows it anywhere on that origin, so a provider must never return its content as a page.
     */
    public Request siteFile() {
        return with(new Handling(handling.maxBytes, handling.timeout, handling.retried, handling.follows, true));
    }

    /** Returns whether this request is marked as one for a {@linkplain #siteFile() site's file}. */
    public boolean isSiteFile() {
        return handling.siteFile;
    }

    /** Returns {@code GET} or {@code POST}. */
    public String method() {
        return body == null ? "GET" : "POST";
    }

    /** Returns the URL. */
    public URI url() {
        return url;
    }

    /** Returns the body of a POST. */
    public Optional<String> body() {
        return Optional.ofNullable(body);
    }

    /** Returns the headers, secret ones included. Names are looked up without regard to case. */
    public Map<String, String> headers() {
        Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.forEach((name, header) -> values.put(name, header.value));
        return Collections.unmodifiableMap(values);
    }

    /** Returns whether the header was set as a secret. */
    public boolean isSecret(String name) {
        Header header = headers.get(name);
        return header != null && header.secret;
    }

    /** Returns this request's own size limit. */
    public OptionalInt maxBytes() {
        return handling.maxBytes == null ? OptionalInt.empty() : OptionalInt.of(handling.maxBytes);
    }

    /** Returns this request's own time limit. */
    public Optional<Duration> timeout() {
        return Optional.ofNullable(handling.timeout);
    }

    /** Returns whether a temporary failure is retried. */
    public boolean isRetried() {
        return handling.retried;
    }

    /** Returns whether a redirect to the target may be followed, as far as this request is concerned. */
    public boolean follows(URI target) {
        return handling.follows.test(target);
    }

    /** Returns the method, host and path, and nothing that could hold a key. */
    @Override
    public String toString() {
        return method() + " " + url.getHost() + url.getRawPath();
    }

    private Request with(Handling changed) {
        return new Request(url, body, headers, changed);
    }

    private Request with(String name, Header header) {
        Map<String, Header> changed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        changed.putAll(headers);
        changed.put(name, header);
        return new Request(url, body, changed, handling);
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
