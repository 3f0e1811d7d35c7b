package dev.webctx.site;

import dev.webctx.api.SearchOptions;
import dev.webctx.spi.Request;
import dev.webctx.spi.SearchProvider;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.contract.SearchProviderContract;

class KeylessSearchContractTest extends SearchProviderContract {
    @Override
    protected SearchProvider provider() {
        return new KeylessSearch();
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.json(Manuals.MKDOCS_INDEX);
    }

    @Override
    protected String query() {
        return "backoff";
    }

    @Override
    protected SearchOptions options() {
        return Manuals.on(Sites.HOME).build();
    }
}
