package dev.webctx.common.render;

import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.Provider;
import dev.webctx.spi.Response;
import java.net.URI;

/** Runs a page's scripts, and returns the HTML that they leave. Must be thread-safe. */
public interface Renderer extends Provider {
    /** The name of the browser in pages, failures and events. */
    String NAME = "browser";

    @Override
    default String name() {
        return NAME;
    }

    /**
     * Renders a page, and makes each of its requests through the call. Scripts and styles are to be marked as {@linkplain
     * dev.webctx.spi.Request#siteFile() a site's files}.
     *
     * @param url the shell's URL, with the fragment that was asked for
     * @param shell the page as it was downloaded
     * @throws WebContextException if the page could not be rendered
     */
    Rendering render(URI url, Response shell, BrowserSettings settings, Call call);
}
