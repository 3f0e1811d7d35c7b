package dev.webctx.common.render;

import org.jspecify.annotations.Nullable;

/** A crawler's visit that may have been through the browser, so that core does not render its page a second time. */
public interface RenderedVisit {
    /** Returns what came of rendering the page, or null if that was not tried. */
    @Nullable
    Rendering rendering();
}
