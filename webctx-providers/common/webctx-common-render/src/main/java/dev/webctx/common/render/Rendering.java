package dev.webctx.common.render;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What came of running a page's scripts. */
public sealed interface Rendering {
    /**
     * The page as its scripts left it.
     *
     * @param url where the page ended, with its hash route if it has one
     * @param response the HTML, with no validators, since the shell's say nothing about what the scripts load
     * @param complete false if something that the page asked for was withheld, or it was still loading
     * @param notes what was withheld or went wrong, a sentence each
     * @param requestFailure why the page's own site did not deliver a script or data that probably exists
     */
    record Rendered(
            URI url,
            Response response,
            boolean complete,
            List<String> notes,
            @Nullable WebContextException requestFailure)
            implements Rendering {
        /**
         * Returns the failure to report if this HTML is no page. An app shows "not found" whatever kept it from its data,
         * and an index must not remove a page for that.
         */
        public WebContextException explain(WebContextException verdict) {
            boolean blank = verdict.reason() == Reason.NEEDS_JAVASCRIPT || verdict.reason() == Reason.EMPTY;
            String details = notes.isEmpty() ? "" : ". " + String.join(". ", notes);
            if (requestFailure != null && (blank || verdict.reason() == Reason.NOT_FOUND)) {
                return requestFailure.summingUp("The page could not load its content" + details, Map.of());
            }
            if (blank) {
                String message = "The page is still empty after its scripts have run";
                return verdict.summingUp(message + (notes.isEmpty() ? "; use another source" : details), Map.of());
            }
            if (!complete && verdict.reason() == Reason.NOT_FOUND) {
                return new WebContextException(Reason.FAILED, "The page could not load its content" + details);
            }
            return verdict.summingUp(verdict.getMessage() + details, Map.of());
        }
    }

    /** The page sent the browser to another origin or to a file. The target is not yet checked against the scope. */
    record Redirected(URI target) implements Rendering {}

    /** There is no HTML to convert. */
    record Failed(WebContextException failure) implements Rendering {}
}
