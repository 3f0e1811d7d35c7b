package dev.webctx.github;

import dev.webctx.spi.Reader;
import dev.webctx.spi.Request;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.contract.ReaderContract;

class GitHubContractTest extends ReaderContract {
    @Override
    protected Reader provider() {
        return new GitHubReader();
    }

    @Override
    protected String url() {
        return "https://github.com/o/r/issues/7";
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.json(
                request.url().getPath().endsWith("/comments")
                        ? "[{\"id\":1,\"body\":\"Yes\"}]"
                        : "{\"title\":\"Fails\"}");
    }
}
