package dev.webctx.common.render;

import dev.webctx.spi.Call;
import dev.webctx.spi.Response;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A {@link Call} that can have a page rendered, for a crawler that needs the page's links. Thread-safe. */
public interface RenderingCall {
    /** Returns the call's browser, or null if the user has not turned it on. */
    static @Nullable RenderingCall of(Call call) {
        return call instanceof RenderingCall rendering && rendering.isBrowserOn() ? rendering : null;
    }

    /** Returns whether the user has turned the browser on. */
    boolean isBrowserOn();

    /** Renders a downloaded shell at the URL's fragment, within the timeout and the call's own deadline. */
    Rendering render(URI url, Response shell, Duration timeout);
}
