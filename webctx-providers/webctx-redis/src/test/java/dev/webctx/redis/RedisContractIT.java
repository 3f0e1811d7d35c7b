package dev.webctx.redis;

import dev.webctx.spi.PageStore;
import dev.webctx.testkit.contract.PageStoreContract;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

class RedisContractIT extends PageStoreContract {
    private static RedisServer server;

    @BeforeAll
    static void startRedis() throws IOException {
        server = new RedisServer();
    }

    @AfterAll
    static void stopRedis() {
        server.close();
    }

    @Override
    protected PageStore newStore() {
        return RedisPageStore.create(server.url());
    }
}
