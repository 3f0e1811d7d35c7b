package dev.webctx.internal.read;

import dev.webctx.common.url.Urls;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.Optional;

/** What lets a server say that a response is unchanged. */
record CacheValidator(URI requested, URI answered, String header, String value) {
    /** Thrown through the reader, which has nothing to convert. */
    static final class NotModified extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Response response;

        NotModified(Response response) {
            super(null, null, false, false);
            this.response = response;
        }

        Response response() {
            return response;
        }
    }

    static Optional<CacheValidator> of(Request request, Response response) {
        URI requested = Urls.withoutFragment(request.url());
        return response.header("ETag")
                .map(tag -> new CacheValidator(requested, response.url(), "If-None-Match", tag))
                .or(() -> response.header("Last-Modified")
                        .map(date -> new CacheValidator(requested, response.url(), "If-Modified-Since", date)))
                .filter(validator -> request.body().isEmpty() && validator.value.matches("[ -~]+"));
    }

    /** Makes the request conditional if it is the one that this validates. */
    Request applyTo(Request request) {
        return covers(request) ? request.header(header, value) : request;
    }

    /**
     * Returns whether the response is a 304 from elsewhere than last time, which says nothing about the kept page.
     *
     * @throws NotModified if it confirms the kept page
     */
    boolean isMisled(Request request, Response response) {
        if (response.status() != 304 || !covers(request)) {
            return false;
        }
        if (response.url().equals(answered)) {
            throw new NotModified(response);
        }
        return true;
    }

    private boolean covers(Request request) {
        return request.body().isEmpty() && Urls.withoutFragment(request.url()).equals(requested);
    }
}
