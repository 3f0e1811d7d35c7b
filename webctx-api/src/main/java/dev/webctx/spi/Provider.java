package dev.webctx.spi;

import java.util.List;
import java.util.Optional;

/**
 * What every provider declares. Implement one of the sub-interfaces, then name the class in {@code META-INF/services}
 * (or with {@code provides} in a module), or hand an instance to the context's builder.
 *
 * <p>A context calls one instance from many threads, so a provider must be thread-safe. Its constructor should do no
 * work: all providers of a kind are created when the first is needed. If it is {@link AutoCloseable}, the context that
 * created it closes it; one that was handed to the builder is left open.
 */
public interface Provider {
    /** Returns the name shown in results, failures and events, such as {@code Brave}. */
    String name();

    /**
     * Returns the place among providers of its kind; 100 by default. Lower goes first. Of equal ones, those added in the
     * builder go before those that were found, and then they go by name.
     */
    default int order() {
        return 100;
    }

    /** Returns the variables that must hold a key, such as {@code BRAVE_API_KEY}. None by default. */
    default List<String> requiredKeys() {
        return List.of();
    }

    /**
     * Returns what the user must do before this provider can be asked, such as {@code set BRAVE_API_KEY}, or nothing if
     * it is ready. By default it is ready when its {@linkplain #requiredKeys() keys} are set.
     */
    default Optional<String> setupNeeded(Settings settings) {
        List<String> missing = requiredKeys().stream()
                .filter(name -> settings.key(name).isEmpty())
                .toList();
        return missing.isEmpty() ? Optional.empty() : Optional.of("set " + String.join(" and ", missing));
    }
}
