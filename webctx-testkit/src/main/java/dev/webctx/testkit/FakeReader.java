package dev.webctx.testkit;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.markdown.MarkdownPages;
import dev.webctx.kit.url.UrlIdentity;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Rung;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * A reader that gives the pages it was handed, and leaves other URLs to other readers; with none, they fail as {@link
 * Reason#NOT_FOUND} on an empty {@link FakeWeb}. Thread-safe; its setters change it and return it.
 */
public final class FakeReader extends FakeProvider<FakeReader> implements Reader {
    private final Map<String, Supplier<Reading>> readings = new ConcurrentHashMap<>();
    private volatile Rung rung = Rung.NATIVE;

    private FakeReader(String name) {
        super(name);
    }

    /** Returns a reader named {@code fake-reader} with no pages. */
    public static FakeReader create() {
        return named("fake-reader");
    }

    /** Returns a reader with no pages. Several in one context need different names. */
    public static FakeReader named(String name) {
        return new FakeReader(name);
    }

    /** Adds a page, with an anchor for each heading. */
    public FakeReader page(String url, String title, String markdown) {
        return page(
                url,
                MarkdownPages.of(Urls.require(url), markdown).toBuilder()
                        .title(title)
                        .build());
    }

    /** Adds a page, whose final URL may be another. */
    public FakeReader page(String url, Page page) {
        return on(url, () -> Reading.of(page));
    }

    /** Sends the read of a URL on to another. */
    public FakeReader redirect(String url, String target) {
        return on(url, () -> Reading.redirectTo(Urls.require(target)));
    }

    /** Makes the read of one URL fail for this reason. */
    public FakeReader failing(String url, Reason reason) {
        return on(url, () -> {
            throw new WebContextException(reason, "The page was set to fail as " + reason.code());
        });
    }

    /** Puts the reader on a rung; {@link Rung#NATIVE} by default, where it goes before real readers. */
    public FakeReader onRung(Rung changed) {
        rung = requireNonNull(changed, "rung");
        return this;
    }

    @Override
    public Rung rung() {
        return rung;
    }

    @Override
    public Reading read(URI url, ReadOptions options, Call call) {
        called(url.toString(), call);
        Supplier<Reading> reading = readings.get(UrlIdentity.ofPage(url));
        if (reading != null) {
            return reading.get();
        }
        // The fake web says whether there is such a page.
        call.page();
        return Reading.notMine();
    }

    private FakeReader on(String url, Supplier<Reading> reading) {
        readings.put(UrlIdentity.ofPage(Urls.require(url)), reading);
        return this;
    }
}
