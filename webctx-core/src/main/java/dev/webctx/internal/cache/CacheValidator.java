package dev.webctx.internal.cache;

import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How to ask whether the one response that a page was made of is unchanged.
 *
 * @param readUrl the URL that the readers were given, without its fragment
 * @param provider the reader that made the request
 * @param request that request, without a condition
 * @param answeredBy where it ended after redirects; a 304 from elsewhere says nothing about the page
 * @param byTag whether the value is an {@code ETag}, and not a {@code Last-Modified}
 */
public record CacheValidator(
        URI readUrl, String provider, Via via, Request request, URI answeredBy, boolean byTag, String value) {
    private static final Pattern PRINTABLE = Pattern.compile("[ -~]+");

    /** The method of {@link Call} by which the reader got the response. */
    public enum Via {
        PAGE,
        FETCH,
        SEND
    }

    public CacheValidator {
        // The reader's own test of redirects belongs to a call that will have ended, and would keep it in memory.
        request = request.followOnly(target -> Urls.withoutFragment(target).equals(answeredBy));
    }

    /** Returns null if the response has no usable {@code ETag} or {@code Last-Modified}. */
    public static @Nullable CacheValidator of(
            URI readUrl, String provider, Via via, Request request, Response response) {
        boolean tagged = response.header("ETag").isPresent();
        String value = response.header(tagged ? "ETag" : "Last-Modified").orElse("");
        if (request.body().isPresent() || !PRINTABLE.matcher(value).matches()) {
            return null;
        }
        return new CacheValidator(Urls.withoutFragment(readUrl), provider, via, request, response.url(), tagged, value);
    }

    public boolean appliesTo(URI url) {
        return Urls.withoutFragment(url).equals(readUrl);
    }

    public Request makeConditional(Request plain) {
        return plain.header(byTag ? "If-None-Match" : "If-Modified-Since", value);
    }

    public boolean isConfirmedBy(Response response) {
        return response.status() == 304 && response.url().equals(answeredBy);
    }
}
