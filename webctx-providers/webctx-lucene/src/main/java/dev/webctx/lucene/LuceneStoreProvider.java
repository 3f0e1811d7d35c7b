package dev.webctx.lucene;

import dev.webctx.spi.Settings;
import dev.webctx.spi.index.IndexStore;
import dev.webctx.spi.index.IndexStoreProvider;
import java.util.regex.Pattern;

/** Keeps the index in a folder on this machine, with Apache Lucene. It takes every location that is not a URL. */
public final class LuceneStoreProvider implements IndexStoreProvider {
    private static final Pattern URL = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+://.*");

    /** Creates the provider. */
    public LuceneStoreProvider() {}

    @Override
    public String name() {
        return "Lucene";
    }

    @Override
    public boolean accepts(String location) {
        return !URL.matcher(location).matches();
    }

    @Override
    public IndexStore open(String location, Settings settings) {
        return new LuceneStore(IndexFolder.at(location));
    }
}
