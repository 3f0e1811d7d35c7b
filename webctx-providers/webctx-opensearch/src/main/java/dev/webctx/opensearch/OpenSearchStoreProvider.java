package dev.webctx.opensearch;

import dev.webctx.spi.Settings;
import dev.webctx.spi.index.IndexStore;
import dev.webctx.spi.index.IndexStoreProvider;

/** Keeps the index on an OpenSearch cluster. It takes every location that is an http or https URL. */
public final class OpenSearchStoreProvider implements IndexStoreProvider {
    /** Creates the provider. */
    public OpenSearchStoreProvider() {}

    @Override
    public String name() {
        return "OpenSearch";
    }

    @Override
    public boolean accepts(String location) {
        return location.matches("(?is)https?://.*");
    }

    @Override
    public IndexStore open(String location, Settings settings) {
        return new OpenSearchStore(new IndexClient(IndexLocation.parse(location), ConnectionSettings.of(settings)));
    }
}
