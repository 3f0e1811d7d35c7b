package dev.webctx.api;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to map a site. Immutable and thread-safe. */
public final class MapOptions {
    private static final MapOptions DEFAULTS = builder().build();

    private final int limit;
    private final @Nullable String mapper;
    private final @Nullable Duration timeout;

    private MapOptions(Builder builder) {
        limit = builder.limit;
        mapper = builder.mapper;
        timeout = builder.timeout;
    }

    /** Returns the defaults: 5,000 URLs, by the free mapper first, within the context's map timeout. */
    public static MapOptions defaults() {
        return DEFAULTS;
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the most URLs to list. */
    public int limit() {
        return limit;
    }

    /** Returns the name of the only mapper to ask. */
    public Optional<String> mapper() {
        return Optional.ofNullable(mapper);
    }

    /** Returns the time limit of this map, if it differs from the context's. */
    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeout);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MapOptions options && fields().equals(options.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return List.of(limit(), mapper(), timeout());
    }

    /** Builds {@link MapOptions}. Not thread-safe. */
    public static final class Builder {
        private int limit = 5_000;
        private @Nullable String mapper;
        private @Nullable Duration timeout;

        private Builder() {}

        /**
         * Sets the most URLs to list; 5,000 by default.
         *
         * @throws IllegalArgumentException if it is not positive
         */
        public Builder limit(int limit) {
            this.limit = Checks.positive(limit, "limit");
            return this;
        }

        /** Asks only the mapper of this name, in any case, such as {@code firecrawl}. */
        public Builder mapper(String name) {
            mapper = Checks.blankToNull(name);
            return this;
        }

        /**
         * Sets the time limit of this map, in place of {@link Limits#mapTimeout()}.
         *
         * @throws IllegalArgumentException if it is not positive
         */
        public Builder timeout(Duration timeout) {
            this.timeout = Checks.positive(timeout, "timeout");
            return this;
        }

        /** Returns the options. */
        public MapOptions build() {
            return new MapOptions(this);
        }
    }
}
