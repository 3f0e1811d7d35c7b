package dev.webctx.lucene;

import dev.webctx.spi.index.IndexStoreProvider;
import dev.webctx.testkit.contract.IndexStoreContract;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class LuceneStoreContractTest extends IndexStoreContract {
    @TempDir
    Path folder;

    @Override
    protected IndexStoreProvider provider() {
        return new LuceneStoreProvider();
    }

    @Override
    protected String newLocation() {
        return folder.resolve("index").toString();
    }
}
