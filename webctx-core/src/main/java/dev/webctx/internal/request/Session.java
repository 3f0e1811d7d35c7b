package dev.webctx.internal.request;

import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Request;
import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The headers and cookies of one call. They are added to each request and each redirect anew, so none follows a redirect to
 * where it does not belong. Thread-safe.
 *
 * <p>A cookie that answers a request with headers may stand for them. So it is kept in a jar of that origin's own, and goes
 * only where the headers go.
 *
 * @param onlyOrigin the only origin that gets its headers, or null if each does
 */
record Session(
        Identity identity,
        Map<String, CookieJar> jars,
        @Nullable String onlyOrigin) {
    private static final String COOKIE = "Cookie";
    private static final String COMMON_JAR = "";

    Session(Identity identity) {
        this(identity, new ConcurrentHashMap<>(), null);
    }

    /** Returns this session, but with headers for the page's origin alone. */
    Session confinedTo(URI page) {
        return new Session(identity, jars, Urls.origin(page));
    }

    /** Returns the application's headers for a request to the URL. */
    Map<String, String> headersFor(URI url, Deadline deadline) {
        return sendsHeadersTo(url) ? identity.headersFor(Urls.origin(url), deadline) : Map.of();
    }

    /** Returns the request with the headers from {@link #headersFor}, and with its cookies. */
    Request authorize(Request request, Map<String, String> headers, Instant now) {
        Request authorized = request;
        for (Map.Entry<String, String> header : headers.entrySet()) {
            authorized = authorized.secretHeader(header.getKey(), header.getValue());
        }
        List<String> stored = new ArrayList<>(cookiesIn(COMMON_JAR, request.url(), now));
        if (sendsHeadersTo(request.url())) {
            stored.addAll(cookiesIn(Urls.origin(request.url()), request.url(), now));
        }
        if (stored.isEmpty() && !headers.containsKey(COOKIE)) {
            return authorized;
        }
        // A site may renew the application's cookie, and a browser's script may change the site's.
        Map<String, String> byName = byName(headers.getOrDefault(COOKIE, ""));
        byName.putAll(byName(String.join(";", stored)));
        byName.putAll(byName(request.headers().getOrDefault(COOKIE, "")));
        return authorized.secretHeader(COOKIE, String.join("; ", byName.values()));
    }

    /** Keeps the cookies that a response sets. */
    void storeCookies(URI url, Map<String, List<String>> responseHeaders, Clock clock) {
        responseHeaders.forEach((name, values) -> {
            if (name.equalsIgnoreCase("Set-Cookie")) {
                CookieJar jar = jars.computeIfAbsent(
                        sendsHeadersTo(url) ? Urls.origin(url) : COMMON_JAR, key -> new CookieJar());
                values.forEach(header -> jar.store(url, header, clock.instant()));
            }
        });
    }

    private boolean sendsHeadersTo(URI url) {
        return identity.hasHeadersFor(url) && (onlyOrigin == null || onlyOrigin.equals(Urls.origin(url)));
    }

    private List<String> cookiesIn(String jarName, URI url, Instant now) {
        CookieJar jar = jars.get(jarName);
        return jar == null ? List.of() : jar.cookiesFor(url, now);
    }

    /** Cookies of one name for several paths stay together, in their order. */
    private static Map<String, String> byName(String cookies) {
        Map<String, String> byName = new LinkedHashMap<>();
        for (String cookie : cookies.split(";", -1)) {
            if (!cookie.isBlank()) {
                byName.merge(cookie.split("=", 2)[0].strip(), cookie.strip(), (first, next) -> first + "; " + next);
            }
        }
        return byName;
    }
}
