package dev.webctx;

import dev.webctx.internal.settings.BrowserPolicy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the browser runs that renders pages which need JavaScript. Immutable and thread-safe.
 *
 * <pre>{@code
 * WebContext.builder().browser(BrowserOptions.builder().assetOrigins("https://cdn.example.net").build())
 * }</pre>
 */
public final class BrowserOptions {
    /** The options as the variables that the browser's reader takes them from. */
    final Map<String, String> settings;

    final Set<String> assetOrigins;

    private BrowserOptions(Builder builder) {
        settings = Map.copyOf(builder.settings);
        assetOrigins = builder.assetOrigins;
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BrowserOptions options
                && settings.equals(options.settings)
                && assetOrigins.equals(options.assetOrigins);
    }

    @Override
    public int hashCode() {
        return Objects.hash(settings, assetOrigins);
    }

    @Override
    public String toString() {
        return "BrowserOptions[" + new TreeMap<>(settings) + ", assetOrigins=" + assetOrigins + "]";
    }

    /** Builds {@link BrowserOptions}. Not thread-safe. */
    public static final class Builder {
        private final Map<String, String> settings = new HashMap<>();
        private Set<String> assetOrigins = Set.of();

        private Builder() {}

        /**
         * Names the Chromium or Chrome to run. By default it is the path in {@code WEBCTX_BROWSER}, else the first that is
         * found on the {@code PATH}.
         */
        public Builder executable(Path program) {
            settings.put("WEBCTX_BROWSER", program.toAbsolutePath().toString());
            return this;
        }

        /**
         * Sets whether the browser may run as root, where Chromium has no sandbox; false unless {@code
         * WEBCTX_BROWSER_NO_SANDBOX} is set. For any other user the sandbox stays on.
         */
        public Builder allowNoSandbox(boolean allow) {
            settings.compute("WEBCTX_BROWSER_NO_SANDBOX", (variable, earlier) -> allow ? "true" : null);
            return this;
        }

        /**
         * Sets how many pages are rendered at once; 4 by default. Further ones wait within their deadline.
         *
         * @throws IllegalArgumentException if it is not positive
         */
        public Builder concurrentPages(int pages) {
            if (pages <= 0) {
                throw new IllegalArgumentException("concurrentPages must be positive, but is " + pages);
            }
            settings.put("WEBCTX_BROWSER_PAGES", Integer.toString(pages));
            return this;
        }

        /**
         * Sets how long the browser's process stays after its last page; one minute by default.
         *
         * @throws IllegalArgumentException if it is negative
         */
        public Builder idleTimeout(Duration timeout) {
            if (timeout.isNegative()) {
                throw new IllegalArgumentException("idleTimeout must not be negative, but is " + timeout);
            }
            settings.put(
                    "WEBCTX_BROWSER_IDLE_SECONDS", Double.toString(timeout.getSeconds() + timeout.getNano() / 1e9));
            return this;
        }

        /**
         * Names origins outside the scope, such as {@code https://cdn.example.net}, from which a page may load scripts and
         * styles, and nothing else. They add to those in {@code WEBCTX_BROWSER_ASSET_ORIGINS}.
         *
         * @throws IllegalArgumentException if one is not just a scheme, a host and perhaps a port
         */
        public Builder assetOrigins(String... origins) {
            assetOrigins = Set.copyOf(
                    Stream.of(origins).map(BrowserPolicy::assetOrigin).toList());
            return this;
        }

        /** Returns the options. */
        public BrowserOptions build() {
            return new BrowserOptions(this);
        }
    }
}
