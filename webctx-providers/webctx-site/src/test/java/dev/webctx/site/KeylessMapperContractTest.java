package dev.webctx.site;

import dev.webctx.spi.Request;
import dev.webctx.spi.SiteMapper;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.contract.SiteMapperContract;

class KeylessMapperContractTest extends SiteMapperContract {
    @Override
    protected SiteMapper provider() {
        return new KeylessMapper();
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.html(Sites.page("Page", "/a", "/b"));
    }
}
