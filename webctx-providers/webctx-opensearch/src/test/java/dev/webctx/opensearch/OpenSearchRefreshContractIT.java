package dev.webctx.opensearch;

import dev.webctx.testkit.contract.IndexRefreshContract;
import org.junit.jupiter.api.extension.RegisterExtension;

class OpenSearchRefreshContractIT extends IndexRefreshContract {
    @RegisterExtension
    final TestServer server = new TestServer();

    @Override
    protected String newLocation() {
        return server.location();
    }
}
