package com.example;

import dev.webctx.testkit.contract.IndexRefreshContract;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class JsonStoreRefreshTest extends IndexRefreshContract {
    @TempDir
    Path folder;

    @Override
    protected String newLocation() {
        return "json:" + folder;
    }
}
