package dev.webctx.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How to read a page. Immutable and thread-safe. */
public final class ReadOptions {
    private static final ReadOptions DEFAULTS = builder().build();

    private final Builder values;

    private ReadOptions(Builder values) {
        this.values = values;
    }

    /** Returns the defaults: main content with its links and images, from the cache while it is fresh. */
    public static ReadOptions defaults() {
        return DEFAULTS;
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts from these options. */
    public Builder toBuilder() {
        return values.copy();
    }

    /** Returns whether menus, sidebars and footers are kept. */
    public boolean wholePage() {
        return values.wholePage;
    }

    /** Returns whether links keep their targets. */
    public boolean links() {
        return values.links;
    }

    /** Returns whether images are kept. */
    public boolean images() {
        return values.images;
    }

    /** Returns whether the site's robots.txt may refuse the read. */
    public boolean obeyRobots() {
        return values.obeyRobots;
    }

    /** Returns the age of the oldest copy that will do. Zero asks for a fresh one. */
    public Optional<Duration> maxAge() {
        return Optional.ofNullable(values.maxAge);
    }

    /** Returns the time limit of this read, if it differs from the context's. */
    public Optional<Duration> timeout() {
        return Optional.ofNullable(values.timeout);
    }

    /** Returns the headers that this read sends besides the context's. */
    public List<OriginHeader> headers() {
        return List.copyOf(values.headers);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ReadOptions options && fields().equals(options.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return List.of(wholePage(), links(), images(), obeyRobots(), maxAge(), timeout(), headers());
    }

    /** Builds {@link ReadOptions}. Not thread-safe. */
    public static final class Builder {
        private final List<OriginHeader> headers = new ArrayList<>();
        private boolean wholePage;
        private boolean links = true;
        private boolean images = true;
        private boolean obeyRobots;
        private @Nullable Duration maxAge;
        private @Nullable Duration timeout;

        private Builder() {}

        /** Sets whether to keep all of an HTML page, not just its main content; false by default. */
        public Builder wholePage(boolean wholePage) {
            this.wholePage = wholePage;
            return this;
        }

        /** Sets whether links keep their targets; true by default. Their text stays either way. */
        public Builder links(boolean links) {
            this.links = links;
            return this;
        }

        /** Sets whether images are kept; true by default. */
        public Builder images(boolean images) {
            this.images = images;
            return this;
        }

        /** Sets whether the site's robots.txt may refuse the read; false by default. */
        public Builder obeyRobots(boolean obeyRobots) {
            this.obeyRobots = obeyRobots;
            return this;
        }

        /**
         * Sets the age of the oldest copy that will do, from the cache or from a hosted reader's. Zero asks for a
         * fresh one.
         *
         * @throws IllegalArgumentException if it is negative
         */
        public Builder maxAge(Duration maxAge) {
            if (maxAge.isNegative()) {
                throw new IllegalArgumentException("maxAge must not be negative, but is " + maxAge);
            }
            this.maxAge = maxAge;
            return this;
        }

        /**
         * Sets the time limit of this read, in place of {@link Limits#timeout()}.
         *
         * @throws IllegalArgumentException if it is not positive
         */
        public Builder timeout(Duration timeout) {
            this.timeout = Checks.positive(timeout, "timeout");
            return this;
        }

        /**
         * Adds a header to this read or crawl, for one origin, such as a user's token. It replaces the context's header of
         * that name. The page is cached only for reads with the same headers, and never comes from an index.
         *
         * @throws IllegalArgumentException as {@link OriginHeader#of(String, String, String)} does
         */
        public Builder header(String origin, String name, String value) {
            headers.add(OriginHeader.of(origin, name, value));
            return this;
        }

        /**
         * Adds a header whose value comes from a {@linkplain OriginHeader#of(String, String, Supplier) supplier}.
         *
         * @throws IllegalArgumentException if the origin or the name is not valid
         */
        public Builder header(String origin, String name, Supplier<String> value) {
            headers.add(OriginHeader.of(origin, name, value));
            return this;
        }

        /** Returns the options. Later changes to this builder do not reach them. */
        public ReadOptions build() {
            return new ReadOptions(copy());
        }

        private Builder copy() {
            Builder copy = new Builder();
            copy.wholePage = wholePage;
            copy.links = links;
            copy.images = images;
            copy.obeyRobots = obeyRobots;
            copy.maxAge = maxAge;
            copy.timeout = timeout;
            copy.headers.addAll(headers);
            return copy;
        }
    }
}
