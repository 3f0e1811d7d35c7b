package dev.webctx.internal.request;

import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.spi.Request;

/** One request and its response, with no redirect or retry. For one thread. */
final class Exchange {
    /**
     * Who makes a request.
     *
     * @param toService whether it goes to the provider's own service, which gets a key and may echo it
     */
    record Source(String provider, CallContext call, boolean toService) {}

    final Source source;
    final Request request;
    final Deadline deadline;

    /** The HTTP status, or zero until the headers have come. */
    int status;

    Exchange(Source source, Request request, Deadline deadline) {
        this.source = source;
        this.request = request;
        this.deadline = deadline;
    }

    /** Returns whether a server has accepted this POST, and so may have billed it, whatever became of the body. */
    boolean isAcceptedPost() {
        return status / 100 == 2 && request.body().isPresent();
    }
}
