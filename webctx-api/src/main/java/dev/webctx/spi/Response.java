package dev.webctx.spi;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A complete HTTP response, after redirects and decompression. Thread-safe, as long as nobody writes to its body. */
public final class Response {
    private static final Pattern AFTER_MEDIA_TYPE = Pattern.compile("[;,]");

    private final URI url;
    private final int status;
    private final Map<String, List<String>> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final byte[] body;
    private final String mediaType;

    private Response(URI url, int status, Map<String, List<String>> headers, byte[] body) {
        this.url = requireNonNull(url, "url");
        this.status = status;
        headers.forEach((name, values) -> this.headers.put(name, List.copyOf(values)));
        this.body = requireNonNull(body, "body");
        String contentType = header("Content-Type").orElse("");
        this.mediaType = AFTER_MEDIA_TYPE.split(contentType, 2)[0].strip().toLowerCase(Locale.ROOT);
    }

    /** Returns a response, which takes the body over without copying it. */
    public static Response of(URI url, int status, Map<String, List<String>> headers, byte[] body) {
        return new Response(url, status, headers, body);
    }

    /** Returns the URL that answered, without user info or fragment. */
    public URI url() {
        return url;
    }

    /** Returns the HTTP status. */
    public int status() {
        return status;
    }

    /** Returns whether the status is 2xx. */
    public boolean isSuccess() {
        return status / 100 == 2;
    }

    /** Returns a header by its name in any case, with the values of a repeated one joined by commas. */
    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name)).map(values -> String.join(", ", values));
    }

    /** Returns all headers, each with its values. Names are looked up without regard to case. */
    public Map<String, List<String>> headers() {
        return Collections.unmodifiableMap(headers);
    }

    /** Returns the declared media type in lower case and without parameters, or the empty string. */
    public String mediaType() {
        return mediaType;
    }

    /** Returns the body itself, not a copy, since it may be large. Do not write to it. */
    public byte[] body() {
        return body;
    }

    /**
     * Returns the body as text, without a byte order mark. The charset is the one that a browser would take from the
     * mark, the header or the document's own declaration, and else the one that the bytes suggest.
     */
    public String text() {
        return Installed.DECODER.decode(this);
    }

    /**
     * Returns this response of a service if its status is 2xx.
     *
     * @throws WebContextException otherwise, by the usual meaning of the status: {@link Reason#MISSING_CREDENTIALS} for
     *     401 and 403, {@link Reason#RATE_LIMITED} for 402 and 429, {@link Reason#TIMEOUT} for 408, and else {@link
     *     Reason#FAILED}. It is temporary for 408, 429 and 5xx.
     */
    public Response requireSuccess() {
        if (isSuccess()) {
            return this;
        }
        String answered = url.getHost() + " answered HTTP " + status;
        throw switch (status) {
            case 401, 403 -> new WebContextException(Reason.MISSING_CREDENTIALS, answered + "; check the key");
            case 402 -> new WebContextException(Reason.RATE_LIMITED, answered + "; check the account's credit");
            case 408 -> WebContextException.temporary(Reason.TIMEOUT, answered + "; try again");
            case 429 -> WebContextException.temporary(Reason.RATE_LIMITED, answered + "; try again later");
            default ->
                status >= 500
                        ? WebContextException.temporary(Reason.FAILED, answered + "; try again later")
                        : new WebContextException(Reason.FAILED, answered + "; check the endpoint and the request");
        };
    }

    @Override
    public String toString() {
        return "Response[" + status + ", " + body.length + " bytes]";
    }

    private static final class Installed {
        static final ResponseDecoder DECODER = ServiceLoader.load(
                        ResponseDecoder.class, Response.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Response.text() needs webctx-provider-kit"));
    }
}
