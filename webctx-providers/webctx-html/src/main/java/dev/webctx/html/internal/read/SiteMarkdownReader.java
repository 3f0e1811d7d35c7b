package dev.webctx.html.internal.read;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.content.ContentFormat;
import dev.webctx.common.content.ResponseText;
import dev.webctx.common.markdown.MarkdownPages;
import dev.webctx.common.response.MediaTypes;
import dev.webctx.common.url.UrlIdentity;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import dev.webctx.spi.Rung;
import java.net.URI;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * Reads the markdown that a site itself offers for a page: by content negotiation, as a declared twin, or at the
 * {@code .md} form of the path. Thread-safe.
 */
public final class SiteMarkdownReader implements Reader {
    private final TwinMemory memory = new TwinMemory();

    /** Creates the reader, for {@link ServiceLoader}. */
    public SiteMarkdownReader() {}

    @Override
    public String name() {
        return "markdown";
    }

    @Override
    public Rung rung() {
        return Rung.SITE_MARKDOWN;
    }

    @Override
    public boolean accepts(String mediaType) {
        return MediaTypes.mayBeDocument(mediaType);
    }

    @Override
    public Reading read(URI url, ReadOptions options, Call call) {
        Response response = call.page();
        ContentFormat format = ContentFormat.of(response);
        if (format == ContentFormat.MARKDOWN) {
            Page page = MarkdownPages.of(response.url(), ResponseText.of(response));
            if (Twins.saysNotFound(page, response)) {
                throw new WebContextException(
                        Reason.NOT_FOUND, "The site answered that there is no such page; check the URL");
            }
            return Reading.of(page);
        }
        if (format != ContentFormat.HTML || options.wholePage()) {
            return Reading.notMine();
        }
        Optional<URI> declared = Twins.declaredBy(response);
        Optional<Page> twin =
                declared.isPresent() ? Twins.fetch(declared.get(), response.url(), call) : guess(response.url(), call);
        return twin.map(Reading::of).orElseGet(Reading::notMine);
    }

    private Optional<Page> guess(URI url, Call call) {
        // A query may pick the content, and a file beside the page cannot be trusted to heed it.
        if (UrlIdentity.ofPage(url).contains("?")) {
            return Optional.empty();
        }
        for (TwinForm form : memory.formsToTry(url, call.clock().instant())) {
            Optional<Page> twin = Twins.fetch(form.of(url), url, call);
            if (twin.isPresent()) {
                memory.found(url, form, call.clock().instant());
                return twin;
            }
        }
        memory.missed(url);
        return Optional.empty();
    }
}
