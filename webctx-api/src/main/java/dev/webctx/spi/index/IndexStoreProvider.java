package dev.webctx.spi.index;

import dev.webctx.api.WebContextException;
import dev.webctx.spi.Provider;
import dev.webctx.spi.Settings;

/** Opens one kind of {@link IndexStore}. A context takes the first provider that accepts its index's location. */
public interface IndexStoreProvider extends Provider {
    /** Returns whether the location, a folder's path or a URL as the user wrote it, is of this provider's kind. */
    boolean accepts(String location);

    /**
     * Returns the store. Nothing is created before the first {@link IndexStore#lock}; until then, a location that does
     * not exist reads as an empty store.
     *
     * @param settings the source of a server's user name and password
     * @throws WebContextException if the location is not valid
     */
    IndexStore open(String location, Settings settings);
}
