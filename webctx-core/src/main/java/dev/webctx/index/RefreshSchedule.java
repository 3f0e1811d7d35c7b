package dev.webctx.index;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.WebContextException;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.index.RunReport;
import dev.webctx.internal.index.state.SiteSource;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.source.SourceUrls;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the sources of an index fresh, one at a time, on a daemon thread of its own. Thread-safe.
 *
 * <pre>{@code
 * RefreshSchedule schedule = RefreshSchedule.every(Duration.ofHours(6)).start(web.index());
 * }</pre>
 *
 * <p>Whether a source is due goes by the index, not by this process. So neither a restart nor a further replica crawls a
 * site that is fresh. One that fails is tried again after five minutes. Close the schedule before its context.
 */
public final class RefreshSchedule implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(RefreshSchedule.class.getName());
    private static final Duration RETRY_AFTER = Duration.ofMinutes(5);
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(10);

    /** A source to keep fresh. A name that is given and is not the index's makes it due. */
    private record Source(URI url, @Nullable String name, Function<WebIndex, IndexReport> update) {}

    private final WebIndex index;
    private final Duration interval;
    private final Duration retryAfter;
    private final List<Source> sources;
    private final Consumer<IndexReport> listener;
    // Only the thread that refreshes touches this: the caller's for the first round, if that waits, and then the own
    // one.
    private final Map<URI, Instant> notBefore = new HashMap<>();
    private final Thread thread = new Thread(this::run, "webctx-index-refresh");
    private volatile boolean closed;

    private RefreshSchedule(Builder builder, WebIndex index) {
        this.index = index;
        this.interval = builder.interval;
        this.retryAfter = interval.compareTo(RETRY_AFTER) < 0 ? interval : RETRY_AFTER;
        this.sources = List.copyOf(builder.sources);
        this.listener = builder.listener;
    }

    /**
     * Returns a builder for a schedule that refreshes a source once it is this old.
     *
     * @throws IllegalArgumentException if the interval is not positive
     */
    public static Builder every(Duration interval) {
        if (interval.isNegative() || interval.isZero()) {
            throw new IllegalArgumentException("The interval must be positive");
        }
        return new Builder(interval);
    }

    /** Interrupts a refresh under way, and waits until it has committed what it has. */
    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        try {
            thread.join(STOP_TIMEOUT.toMillis());
            if (thread.isAlive()) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "A refresh of the index did not stop in time; the next one goes on from its last commit");
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try {
            while (!closed) {
                Thread.sleep(Math.max(1, refreshWhatIsDue().toMillis()));
            }
        } catch (InterruptedException stopped) {
            LOG.log(System.Logger.Level.DEBUG, "Stopped refreshing the index");
        }
    }

    /** Returns how long to wait before the next round. Others may add a source meanwhile, so that is never long. */
    private Duration refreshWhatIsDue() {
        Instant next = Instant.now().plus(retryAfter);
        try {
            for (Source source : sources.isEmpty() ? allSources() : sources) {
                Instant due = notBefore.get(source.url);
                if (!closed && (due == null || !due.isAfter(Instant.now()))) {
                    due = refreshIfDue(source, due == null);
                    notBefore.put(source.url, due);
                }
                next = due != null && due.isBefore(next) ? due : next;
            }
        } catch (RuntimeException failure) {
            if (!closed) {
                LOG.log(System.Logger.Level.WARNING, "Could not refresh the index", failure);
            }
        }
        return Duration.between(Instant.now(), next);
    }

    private List<Source> allSources() {
        return index.list().stream()
                .filter(site -> !SiteSource.isPut(site.url()))
                .map(site -> new Source(
                        site.url(), null, any -> any.refresh(site.url().toString())))
                .toList();
    }

    /** Returns when to look at the source again. One whose last run was cut short, as by a shutdown, is due at first. */
    private Instant refreshIfDue(Source source, boolean first) {
        IndexReport report;
        try {
            for (IndexedSite held : index.list()) {
                Instant due = held.refreshedAt().plus(interval);
                boolean unfinished = held instanceof SiteState state && state.isUnfinished();
                if (isListedAs(source, held) && !(first && unfinished) && due.isAfter(Instant.now())) {
                    return due;
                }
            }
            report = source.update.apply(index);
        } catch (RuntimeException fault) {
            report = RunReport.ofFailure(
                    source.url, fault instanceof WebContextException failure ? failure : Failures.of(fault));
        }
        try {
            if (!closed) {
                listener.accept(report);
            }
        } catch (RuntimeException fault) {
            LOG.log(System.Logger.Level.WARNING, "The listener of a refresh failed", fault);
        }
        return Instant.now().plus(report.failure().isEmpty() ? interval : retryAfter);
    }

    private static boolean isListedAs(Source source, IndexedSite held) {
        return SiteSource.keyOf(held.url()).equals(SiteSource.keyOf(source.url))
                && (source.name == null || source.name.equals(held.fullName()));
    }

    private static void log(IndexReport report) {
        if (report.failure().isPresent()) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Could not index {0}: {1}",
                    report.url(),
                    report.message().orElse(""));
        } else {
            LOG.log(
                    report.message().isPresent() ? System.Logger.Level.WARNING : System.Logger.Level.INFO,
                    "Indexed {0}",
                    report);
        }
    }

    /** Builds a {@link RefreshSchedule}. With no source added here, it refreshes all that the index has. Not thread-safe. */
    public static final class Builder {
        private final Duration interval;
        private final List<Source> sources = new ArrayList<>();
        private Consumer<IndexReport> listener = RefreshSchedule::log;
        private boolean waitOnStart;

        private Builder(Duration interval) {
            this.interval = interval;
        }

        /**
         * Adds a site to the index if it lacks it, and keeps it fresh.
         *
         * @throws WebContextException if it is no http or https URL
         */
        public Builder add(String url, SourceOptions options) {
            sources.add(new Source(
                    UrlCredentials.strip(Urls.require(url)),
                    options.name().orElse(null),
                    index -> index.add(url, options)));
            return this;
        }

        /** Adds a folder, a file or an archive to the index if it lacks it, and keeps it fresh. */
        public Builder add(Path path, SourceOptions options) {
            sources.add(
                    new Source(SourceUrls.of(path), options.name().orElse(null), index -> index.add(path, options)));
            return this;
        }

        /** Hands each report, also that of a failure, to a listener. By default it is logged. */
        public Builder listener(Consumer<IndexReport> listener) {
            this.listener = requireNonNull(listener, "listener");
            return this;
        }

        /** Sets whether {@link #start} returns only once each source that is due has been tried; false by default. */
        public Builder waitOnStart(boolean wait) {
            this.waitOnStart = wait;
            return this;
        }

        /** Starts the schedule. */
        public RefreshSchedule start(WebIndex index) {
            RefreshSchedule schedule = new RefreshSchedule(this, index);
            if (waitOnStart) {
                schedule.refreshWhatIsDue();
            }
            schedule.thread.setDaemon(true);
            schedule.thread.start();
            return schedule;
        }
    }
}
