package dev.webctx.internal.index;

import dev.webctx.api.OriginHeader;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.read.ReadPath;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.kit.url.UrlIdentity;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What all users of one context's index work with. */
record IndexServices(
        StoreHandle store,
        SiteAccess access,
        @Nullable CheckedEmbedder embedder,
        ReadPath reader,
        ContextServices context) {
    Instant now() {
        return context.clock().instant();
    }

    /** Reads a page from its site, and returns null unless that gives one at this very URL. */
    @Nullable
    Page readAt(URI url, ReadOptions options, UrlScope scope, List<OriginHeader> headers) {
        try {
            Page page = reader.read(url.toString(), options, scope, headers);
            return UrlIdentity.ofPage(page.finalUrl()).equals(UrlIdentity.ofPage(url)) ? page : null;
        } catch (WebContextException noPage) {
            return null;
        }
    }

    /** Fails if the caller is interrupted or the context closed. */
    void requireReady() {
        context.workers().checkReady(Deadline.after(context.limits().timeout()));
    }
}
