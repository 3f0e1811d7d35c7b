package dev.webctx.internal.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.common.url.Urls;
import dev.webctx.spi.Request;
import java.net.URI;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/**
 * Whom a call acts for: the secret headers that go with its requests to an origin. Two calls share a download or a cached
 * page only if their identities have the same {@link #cacheKey()}. Immutable.
 */
public final class Identity {
    public static final Identity ANONYMOUS = new Identity("", Map.of());

    private final String origin;
    private final Map<String, String> headers;

    private Identity(String origin, Map<String, String> headers) {
        this.origin = origin;
        this.headers = headers;
    }

    /** Returns the identity of the user and password in a URL, which is anonymous if it has none. */
    public static Identity of(URI url) {
        Optional<String> login = Urls.basicAuthorization(url);
        return login.isPresent() ? new Identity(Urls.origin(url), Map.of("Authorization", login.get())) : ANONYMOUS;
    }

    public boolean isAnonymous() {
        return headers.isEmpty();
    }

    /** Returns a text that differs between identities and shows no secret. It is empty for the anonymous one. */
    public String cacheKey() {
        if (isAnonymous()) {
            return "";
        }
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest((origin + " " + headers).getBytes(UTF_8));
            return HexFormat.of().formatHex(digest);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every JVM has SHA-256", impossible);
        }
    }

    /** Adds the headers, if the request goes to their origin. It is applied to each redirect anew. */
    Request authorize(Request request) {
        Request authorized = request;
        if (!isAnonymous() && origin.equals(Urls.origin(request.url()))) {
            for (Map.Entry<String, String> header : headers.entrySet()) {
                authorized = authorized.secretHeader(header.getKey(), header.getValue());
            }
        }
        return authorized;
    }
}
