package dev.webctx.internal.read;

import dev.webctx.api.Page;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.cache.RetrievedPage;
import java.net.URI;

/** How one pass up the ladder ends. */
public sealed interface ReadOutcome {
    /** A reader made the page, or the server confirmed the kept one. */
    record Success(RetrievedPage retrieved) implements ReadOutcome {
        public Page page() {
            return retrieved.page();
        }
    }

    /** A reader names another URL to read instead. It is not yet checked against the scope. */
    record Redirect(URI target) implements ReadOutcome {}

    /** No reader gave a page. */
    record Failure(WebContextException failure) implements ReadOutcome {}
}
