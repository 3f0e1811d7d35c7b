package dev.webctx.lucene;

import dev.webctx.testkit.contract.IndexRefreshContract;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class LuceneRefreshContractTest extends IndexRefreshContract {
    @TempDir
    Path folder;

    @Override
    protected String newLocation() {
        return folder.toString();
    }
}
