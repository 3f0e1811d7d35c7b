package dev.webctx.tools;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one task may spend. It bounds web requests and evidence; whatever runs the model must still limit its turns and
 * its time. Immutable and thread-safe.
 */
public final class Budget {
    /** Stands for no limit on searches, pages, maps or evidence. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    private static final Budget DEFAULTS = builder().build();

    private final Builder values;

    private Budget(Builder values) {
        this.values = values;
    }

    /** Returns the defaults, which each of the builder's setters names: enough to answer one question. */
    public static Budget defaults() {
        return DEFAULTS;
    }

    /** Returns a budget that bounds each call as the defaults do, and has no totals and no deadline. */
    public static Budget perCall() {
        Builder builder =
                builder().searches(UNLIMITED).pages(UNLIMITED).maps(UNLIMITED).evidenceTokens(UNLIMITED);
        builder.deadline = null;
        return builder.build();
    }

    /** Returns a builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts from this budget. */
    public Builder toBuilder() {
        return values.copy();
    }

    /** Returns how long after its start a task may still use its tools, if that is limited. */
    public Optional<Duration> deadline() {
        return Optional.ofNullable(values.deadline);
    }

    /** Returns the time limit of one search, read or map. */
    public Duration requestTimeout() {
        return values.requestTimeout;
    }

    /** Returns the most searches. */
    public int searches() {
        return values.searches;
    }

    /** Returns the most characters of a query. */
    public int queryLength() {
        return values.queryLength;
    }

    /** Returns the most candidates that a search shows. */
    public int candidates() {
        return values.candidates;
    }

    /** Returns the most distinct pages, failed reads included. */
    public int pages() {
        return values.pages;
    }

    /** Returns the most site maps. */
    public int maps() {
        return values.maps;
    }

    /** Returns the most links that a map shows. */
    public int links() {
        return values.links;
    }

    /** Returns the most tokens of markdown from all reads and searches together. */
    public int evidenceTokens() {
        return values.evidenceTokens;
    }

    /** Returns the most characters of markdown from one read. */
    public int readCharacters() {
        return values.readCharacters;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Budget budget && fields().equals(budget.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }

    private List<Object> fields() {
        return List.of(
                deadline(),
                requestTimeout(),
                searches(),
                queryLength(),
                candidates(),
                pages(),
                maps(),
                links(),
                evidenceTokens(),
                readCharacters());
    }

    /**
     * Builds a {@link Budget}. Not thread-safe. Each setter throws {@link IllegalArgumentException} for a negative value,
     * and for zero unless it says what zero means.
     */
    public static final class Builder {
        private @Nullable Duration deadline = Duration.ofSeconds(45);
        private Duration requestTimeout = Duration.ofSeconds(15);
        private int searches = 2;
        private int queryLength = 500;
        private int candidates = 5;
        private int pages = 3;
        private int maps = 1;
        private int links = 30;
        private int evidenceTokens = 6_000;
        private int readCharacters = 12_000;

        private Builder() {}

        /** Sets how long after its start a task may still use its tools, by the context's clock; 45 s by default. */
        public Builder deadline(Duration deadline) {
            this.deadline = positive(deadline, "deadline");
            return this;
        }

        /** Sets the time limit of one search, read or map; 15 s by default, and never more than the task has left. */
        public Builder requestTimeout(Duration timeout) {
            requestTimeout = positive(timeout, "requestTimeout");
            return this;
        }

        /** Sets the most searches; 2 by default, and zero for none. */
        public Builder searches(int searches) {
            this.searches = atLeast(0, searches, "searches");
            return this;
        }

        /** Sets the most characters of a query; 500 by default. */
        public Builder queryLength(int characters) {
            queryLength = atLeast(1, characters, "queryLength");
            return this;
        }

        /** Sets the most candidates that a search shows; 5 by default. Providers are asked for at least 10. */
        public Builder candidates(int candidates) {
            this.candidates = atLeast(1, candidates, "candidates");
            return this;
        }

        /** Sets the most distinct pages, failed reads included; 3 by default, and zero for none. */
        public Builder pages(int pages) {
            this.pages = atLeast(0, pages, "pages");
            return this;
        }

        /** Sets the most site maps; 1 by default, and zero for none. */
        public Builder maps(int maps) {
            this.maps = atLeast(0, maps, "maps");
            return this;
        }

        /** Sets the most links that a map shows; 30 by default. */
        public Builder links(int links) {
            this.links = atLeast(1, links, "links");
            return this;
        }

        /** Sets the most tokens of markdown from all reads and searches together, by the task's counter; 6,000 by default. */
        public Builder evidenceTokens(int tokens) {
            evidenceTokens = atLeast(1, tokens, "evidenceTokens");
            return this;
        }

        /** Sets the most characters of markdown from one read; 12,000 by default. */
        public Builder readCharacters(int characters) {
            readCharacters = atLeast(1, characters, "readCharacters");
            return this;
        }

        /** Returns the budget. Later changes to this builder do not reach it. */
        public Budget build() {
            return new Budget(copy());
        }

        private Builder copy() {
            Builder copy = new Builder();
            copy.deadline = deadline;
            copy.requestTimeout = requestTimeout;
            copy.searches = searches;
            copy.queryLength = queryLength;
            copy.candidates = candidates;
            copy.pages = pages;
            copy.maps = maps;
            copy.links = links;
            copy.evidenceTokens = evidenceTokens;
            copy.readCharacters = readCharacters;
            return copy;
        }

        private static int atLeast(int least, int value, String name) {
            if (value < least) {
                throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
            }
            return value;
        }

        private static Duration positive(Duration value, String name) {
            if (value.compareTo(Duration.ZERO) <= 0) {
                throw new IllegalArgumentException(name + " must be longer than zero, but is " + value);
            }
            return value;
        }
    }
}
