package dev.webctx.html;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.webctx.WebContext;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.net.URI;
import java.net.URL;

/** Shorthand for the tests. */
final class Conversions {
    static final URI URL = URI.create("https://example.com/docs/page");

    static Page wholePage(String html) {
        return HtmlConverter.create()
                .convert(html, URL, ReadOptions.builder().wholePage(true).build());
    }

    static String markdown(String html) {
        return wholePage(html).markdown();
    }

    static String mainContent(String html) {
        return HtmlConverter.create().convert(html, URL).markdown();
    }

    /** Reads a page through the installed readers. */
    static Page read(String url, FakeReply reply) {
        try (WebContext web = TestWebContext.on(FakeWeb.create().on(url, reply))) {
            return web.read(url);
        }
    }

    static Reason failure(FakeReply reply) {
        return catchThrowableOfType(WebContextException.class, () -> read(URL.toString(), reply))
                .reason();
    }
}
