package dev.webctx.github;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.response.PageStatus;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.net.URL;
import java.util.Optional;

/** GitHub's hosts for the bytes of public files. They cost no API quota, and are never sent a token. */
final class RawHost {
    static final String STANDARD = "https://raw.githubusercontent.com";

    private static final String URL = "WEBCTX_GITHUB_RAW_URL";

    private final Call call;

    RawHost(Call call) {
        this.call = call;
    }

    URI file(Place place) {
        return URI.create(call.settings().endpoint(URL, STANDARD) + place.rawPath());
    }

    /** Returns where the content behind a Git LFS pointer is. A replaced raw host stands in for this host too. */
    URI largeFile(Place place) {
        return URI.create(
                call.settings().endpoint(URL, "https://media.githubusercontent.com") + "/media" + place.rawPath());
    }

    /** Returns the file, or nothing if it is missing, private or a folder. Of a PDF the start is enough to pass it on. */
    Optional<Response> download(URI url) {
        Request request = Request.get(url);
        return call.send(
                Languages.isPdf(url.getRawPath())
                        ? request.header("Range", "bytes=0-1023")
                                .maxBytes(call.limits().pdfBytes())
                        : request,
                RawHost::interpret);
    }

    private static Optional<Response> interpret(Response response) {
        if (response.isSuccess() || response.status() == 404) {
            return Optional.of(response).filter(Response::isSuccess);
        }
        throw response.status() == 429
                ? WebContextException.temporary(
                        Reason.RATE_LIMITED,
                        "GitHub's rate limit for raw files was reached; wait, or set GH_TOKEN to use the API")
                : PageStatus.failure(response.status());
    }
}
