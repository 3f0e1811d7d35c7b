package dev.webctx.html;

import dev.webctx.html.internal.read.SiteMarkdownReader;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Request;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.contract.ReaderContract;

class SiteMarkdownContractTest extends ReaderContract {
    @Override
    protected Reader provider() {
        return new SiteMarkdownReader();
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.of("text/markdown", "# Notes\n\nAs the site wrote them.");
    }
}
