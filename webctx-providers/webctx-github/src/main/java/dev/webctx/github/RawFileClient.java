package dev.webctx.github;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.format.SourceLanguages;
import dev.webctx.kit.response.PageStatus;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.net.URL;
import java.util.Optional;

/** Downloads public files from GitHub's raw hosts. They cost no API quota, and are never sent a token. */
record RawFileClient(Call call) {
    private static final String URL = "WEBCTX_GITHUB_RAW_URL";

    URI file(RepositoryPath location) {
        return URI.create(call.settings().endpoint(URL, RepositoryPath.RAW_HOST) + location.rawPath());
    }

    /** Returns where the content behind a Git LFS pointer is. A replaced raw host stands in for this host too. */
    URI largeFile(RepositoryPath location) {
        return URI.create(
                call.settings().endpoint(URL, "https://media.githubusercontent.com") + "/media" + location.rawPath());
    }

    /** Returns the file, or nothing if it is missing, private or a folder. Of a PDF the start is enough to pass it on. */
    Optional<Response> download(URI url) {
        Request request = Request.get(url);
        return call.send(
                SourceLanguages.extension(url.getRawPath()).equals("pdf")
                        ? request.header("Range", "bytes=0-1023")
                                .maxBytes(call.limits().pdfBytes())
                        : request,
                RawFileClient::interpret);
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
