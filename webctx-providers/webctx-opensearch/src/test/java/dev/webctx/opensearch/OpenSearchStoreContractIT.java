package dev.webctx.opensearch;

import dev.webctx.spi.index.IndexStoreProvider;
import dev.webctx.testkit.contract.IndexStoreContract;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The whole contract runs over TLS, with a password. */
class OpenSearchStoreContractIT extends IndexStoreContract {
    @RegisterExtension
    final TestServer server = new TestServer();

    private final TlsFront front = server.behindTls();

    @AfterEach
    void stopTheFront() throws IOException {
        front.close();
    }

    @Override
    protected IndexStoreProvider provider() {
        return new OpenSearchStoreProvider();
    }

    @Override
    protected String newLocation() {
        return front.origin() + server.path;
    }

    @Override
    protected Map<String, String> settings() {
        return front.settings();
    }
}
