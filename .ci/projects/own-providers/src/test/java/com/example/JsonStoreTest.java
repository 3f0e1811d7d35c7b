package com.example;

import dev.webctx.spi.index.IndexStoreProvider;
import dev.webctx.testkit.contract.IndexStoreContract;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.io.TempDir;

class JsonStoreTest extends IndexStoreContract {
    @TempDir
    Path folder;

    @Override
    protected IndexStoreProvider provider() {
        return new JsonStoreProvider();
    }

    @Override
    protected String newLocation() {
        return "json:" + folder.resolve(UUID.randomUUID().toString());
    }
}
