package com.example;

import dev.webctx.spi.Settings;
import dev.webctx.spi.index.IndexStore;
import dev.webctx.spi.index.IndexStoreProvider;
import java.nio.file.Path;

/** Opens the stores at locations such as {@code json:/var/docs}. */
public final class JsonStoreProvider implements IndexStoreProvider {
    private static final String SCHEME = "json:";

    @Override
    public String name() {
        return "json";
    }

    @Override
    public boolean accepts(String location) {
        return location.startsWith(SCHEME);
    }

    @Override
    public IndexStore open(String location, Settings settings) {
        return new JsonStore(new SiteFiles(Path.of(location.substring(SCHEME.length()))));
    }
}
