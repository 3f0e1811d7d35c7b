package dev.webctx.html.internal.read;

import dev.webctx.api.ReadOptions;
import dev.webctx.html.internal.page.HtmlPage;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import dev.webctx.spi.Rung;
import java.net.URI;
import java.util.ServiceLoader;

/** Converts an HTML response to markdown. Stateless and thread-safe. */
public final class HtmlReader implements Reader {
    /** Creates the reader, for {@link ServiceLoader}. */
    public HtmlReader() {}

    @Override
    public String name() {
        return "html";
    }

    @Override
    public Rung rung() {
        return Rung.LOCAL;
    }

    @Override
    public Reading read(URI url, ReadOptions options, Call call) {
        Response response = call.page();
        if (Format.of(response) != Format.HTML) {
            return Reading.notMine();
        }
        HtmlPage page = new HtmlPage(Decoding.html(response), response.url(), call::checkDeadline);
        return page.standIn().orElseGet(() -> Reading.of(page.convert(options)));
    }
}
