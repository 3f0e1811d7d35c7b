package dev.webctx.spring.boot;

import static java.lang.System.Logger.Level.INFO;
import static java.lang.System.Logger.Level.WARNING;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.webctx.WebContext;
import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexReport;
import dev.webctx.index.IndexedSite;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;

/**
 * Adds the configured sites to the index and refreshes them, one at a time, while the application runs. It has a thread
 * of its own, since a crawl would hold Spring's one scheduling thread for minutes.
 *
 * <p>Whether a site is due goes by the index, not by this process. So neither a restart nor a further replica crawls a
 * site that is fresh.
 */
final class IndexRefresher implements SmartLifecycle {
    private static final System.Logger LOG = System.getLogger(IndexRefresher.class.getName());
    private static final Duration RETRY_AFTER = Duration.ofMinutes(5);
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(10);

    private final WebContext web;
    private final IndexProperties properties;
    private volatile @Nullable ScheduledExecutorService scheduler;

    IndexRefresher(WebContext web, IndexProperties properties) {
        this.web = web;
        this.properties = properties;
    }

    @Override
    public void start() {
        // The thread starts with the first task, so an application with no sites has none.
        ScheduledExecutorService started = Executors.newSingleThreadScheduledExecutor(work -> {
            Thread thread = new Thread(work, "webctx-index-refresh");
            thread.setDaemon(true);
            return thread;
        });
        scheduler = started;
        for (URI site : properties.sites()) {
            if (properties.waitOnStart()) {
                schedule(started, site, refreshIfDue(site, true), false);
            } else {
                schedule(started, site, Duration.ZERO, true);
            }
        }
    }

    /** Interrupts a crawl under way, and waits until it has committed what it has. */
    @Override
    public void stop() {
        ScheduledExecutorService running = scheduler;
        if (running == null) {
            return;
        }
        scheduler = null;
        running.shutdownNow();
        try {
            if (!running.awaitTermination(STOP_TIMEOUT.toMillis(), MILLISECONDS)) {
                LOG.log(
                        WARNING,
                        "A refresh of the index did not stop in time; the next one goes on from its last commit");
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return scheduler != null;
    }

    /** Returns a phase before the web server's, so that an application that waits for its index takes no request. */
    @Override
    public int getPhase() {
        return 0;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task logs its own failures.
    private void schedule(ScheduledExecutorService on, URI site, Duration delay, boolean first) {
        try {
            on.schedule(() -> schedule(on, site, refreshIfDue(site, first), false), delay.toMillis(), MILLISECONDS);
        } catch (RejectedExecutionException stopped) {
            LOG.log(System.Logger.Level.DEBUG, "Stopped refreshing {0}", site);
        }
    }

    /** Returns how long to wait before the site is looked at again. */
    private Duration refreshIfDue(URI site, boolean first) {
        Duration interval = properties.refreshInterval();
        try {
            Duration left = timeUntilDue(site, first);
            if (left.compareTo(Duration.ZERO) > 0) {
                return left;
            }
            IndexReport report = web.index().add(site.toString(), properties.crawl());
            log(report);
            if (report.failure().isEmpty()) {
                return interval;
            }
        } catch (WebContextException failure) {
            if (isRunning()) {
                LOG.log(WARNING, "Could not index {0}: {1}", site, failure.getMessage());
            }
        } catch (RuntimeException failure) {
            LOG.log(WARNING, "Could not index " + site, failure);
        }
        return interval.compareTo(RETRY_AFTER) < 0 ? interval : RETRY_AFTER;
    }

    /** A site whose last crawl was cut short, as by a shutdown, is due once after the start. */
    private Duration timeUntilDue(URI site, boolean first) {
        for (IndexedSite held : web.index().list()) {
            if (held.url().equals(site) && !(first && held.truncated())) {
                return Duration.between(Instant.now(), held.refreshedAt().plus(properties.refreshInterval()));
            }
        }
        return Duration.ZERO;
    }

    private static void log(IndexReport report) {
        LOG.log(
                report.message().isPresent() ? WARNING : INFO,
                "Indexed {0}: {1} added, {2} changed, {3} unchanged, {4} removed, {5} failed. {6}",
                report.url(),
                report.added(),
                report.changed(),
                report.unchanged(),
                report.removed(),
                report.failed(),
                report.message().orElse(""));
    }
}
