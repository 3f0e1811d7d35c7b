package dev.webctx.api;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bounds on time, size and concurrency of one context. Sizes count decompressed bytes. Immutable. */
public final class Limits {
    private static final int MEGABYTE = 1024 * 1024;
    private static final Limits DEFAULTS = builder().build();

    private final Builder values;

    private Limits(Builder values) {
        this.values = values;
    }

    /** Returns the defaults, which each of the builder's setters names. */
    public static Limits defaults() {
        return DEFAULTS;
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts from these limits. */
    public Builder toBuilder() {
        return new Builder()
                .timeout(timeout())
                .mapTimeout(mapTimeout())
                .pageBytes(pageBytes())
                .sitemapBytes(sitemapBytes())
                .pdfBytes(pdfBytes())
                .redirects(redirects())
                .retries(retries())
                .requestsPerHost(requestsPerHost())
                .bytesInFlight(bytesInFlight())
                .cacheBytes(cacheBytes());
    }

    /** Returns the time limit of a search or a read, body and conversion included. */
    public Duration timeout() {
        return values.timeout;
    }

    /** Returns the time limit of a map. */
    public Duration mapTimeout() {
        return values.mapTimeout;
    }

    /** Returns the size limit of a page or a service's reply. */
    public int pageBytes() {
        return values.pageBytes;
    }

    /** Returns the size limit of a sitemap. */
    public int sitemapBytes() {
        return values.sitemapBytes;
    }

    /** Returns the size limit of a PDF or an Office file. */
    public int pdfBytes() {
        return values.pdfBytes;
    }

    /** Returns the most redirects that one request follows. */
    public int redirects() {
        return values.redirects;
    }

    /** Returns how often a request is repeated after a temporary failure. */
    public int retries() {
        return values.retries;
    }

    /** Returns the most requests open to one host and port at a time. */
    public int requestsPerHost() {
        return values.requestsPerHost;
    }

    /** Returns how many downloaded bytes may be in memory before further downloads wait. */
    public long bytesInFlight() {
        return values.bytesInFlight;
    }

    /** Returns the size of the page cache. Zero means that it is off. */
    public long cacheBytes() {
        return values.cacheBytes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Limits limits && fields().equals(limits.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return List.of(
                timeout(),
                mapTimeout(),
                pageBytes(),
                sitemapBytes(),
                pdfBytes(),
                redirects(),
                retries(),
                requestsPerHost(),
                bytesInFlight(),
                cacheBytes());
    }

    /**
     * Builds {@link Limits}. Not thread-safe. Each setter throws {@link IllegalArgumentException} for a negative value,
     * and for zero unless it says what zero means.
     */
    public static final class Builder {
        private Duration timeout = Duration.ofSeconds(30);
        private Duration mapTimeout = Duration.ofSeconds(60);
        private int pageBytes = 16 * MEGABYTE;
        private int sitemapBytes = 50 * MEGABYTE;
        private int pdfBytes = 64 * MEGABYTE;
        private int redirects = 10;
        private int retries = 2;
        private int requestsPerHost = 64;
        private long bytesInFlight = Runtime.getRuntime().maxMemory() / 16;
        private long cacheBytes = Math.min(64L * MEGABYTE, Runtime.getRuntime().maxMemory() / 16);

        private Builder() {}

        /** Sets the time limit of a search or a read; 30 seconds by default. */
        public Builder timeout(Duration timeout) {
            this.timeout = Checks.positive(timeout, "timeout");
            return this;
        }

        /** Sets the time limit of a map; 60 seconds by default. */
        public Builder mapTimeout(Duration timeout) {
            mapTimeout = Checks.positive(timeout, "mapTimeout");
            return this;
        }

        /** Sets the size limit of a page or a service's reply; 16 MB by default. */
        public Builder pageBytes(int bytes) {
            pageBytes = Checks.positive(bytes, "pageBytes");
            return this;
        }

        /** Sets the size limit of a sitemap; 50 MB by default. */
        public Builder sitemapBytes(int bytes) {
            sitemapBytes = Checks.positive(bytes, "sitemapBytes");
            return this;
        }

        /** Sets the size limit of a PDF or an Office file; 64 MB by default. */
        public Builder pdfBytes(int bytes) {
            pdfBytes = Checks.positive(bytes, "pdfBytes");
            return this;
        }

        /** Sets the most redirects that one request follows; 10 by default, and zero for none. */
        public Builder redirects(int redirects) {
            this.redirects = Checks.notNegative(redirects, "redirects");
            return this;
        }

        /** Sets how often a request is repeated after a temporary failure; twice by default, and zero for never. */
        public Builder retries(int retries) {
            this.retries = Checks.notNegative(retries, "retries");
            return this;
        }

        /**
         * Sets the most requests open to one host and port at a time; 64 by default. A request that stalls keeps its place
         * until its deadline, so a low value lets a few stalled pages hold up the host's others.
         */
        public Builder requestsPerHost(int requests) {
            requestsPerHost = Checks.positive(requests, "requestsPerHost");
            return this;
        }

        /**
         * Sets how many downloaded bytes may be in memory before further downloads wait; a 16th of the heap by default.
         * Two calls at a time, to different origins, may go past it. A quarter as many are converted at once, and larger pages take turns, as
         * all do with zero.
         */
        public Builder bytesInFlight(long bytes) {
            bytesInFlight = Checks.notNegative(bytes, "bytesInFlight");
            return this;
        }

        /** Sets the size of the page cache; by default 64 MB or a 16th of the heap if less. Zero turns it off. */
        public Builder cacheBytes(long bytes) {
            cacheBytes = Checks.notNegative(bytes, "cacheBytes");
            return this;
        }

        /** Returns the limits. */
        public Limits build() {
            // The limits keep a builder of their own, which later changes to this one do not reach.
            return new Limits(new Limits(this).toBuilder());
        }
    }
}
