package dev.webctx.browser.internal;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.webctx.api.Limits;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import dev.webctx.spi.Rung;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Renders the pages of one context in one Chromium process. Thread-safe.
 *
 * <p>Invariants:
 *
 * <ul>
 *   <li>This object's monitor guards all fields. Nobody waits for the browser while holding it.
 *   <li>A page holds a slot, and counts as open, until the browser has disposed of its tab. So pages that ran out of time
 *       cannot pile up in the browser. A browser that fails to dispose of one is stopped.
 *   <li>A process that is replaced, idle or closed is stopped by whoever takes it out of {@code process}.
 *   <li>After {@link #close()} no process is started.
 * </ul>
 */
public final class ChromiumReader implements Reader, AutoCloseable {
    private static final Duration DISPOSAL_TIMEOUT = Duration.ofSeconds(20);

    private @Nullable Semaphore slots;
    private @Nullable ChromiumProcess process;
    private CompletableFuture<Boolean> idleTime = new CompletableFuture<>();
    private final Deque<Path> programs = new ArrayDeque<>();
    private int openPages;
    private boolean closed;

    /** Creates the reader, which starts nothing before its first page. */
    public ChromiumReader() {}

    @Override
    public String name() {
        return "browser";
    }

    @Override
    public Rung rung() {
        return Rung.BROWSER;
    }

    @Override
    public Reading read(URI url, ReadOptions options, Call call) {
        Response shell = call.page();
        URI start = url.getRawFragment() == null ? shell.url() : URI.create(shell.url() + "#" + url.getRawFragment());
        // The tab is given back before its HTML is converted.
        return render(start, shell, BrowserSettings.of(call.settings()), call).get();
    }

    private Supplier<Reading> render(URI url, Response shell, BrowserSettings settings, Call call) {
        Semaphore free = slots(settings);
        acquire(free, call);
        ChromiumProcess browser;
        try {
            browser = openPage(settings, call.limits());
        } catch (RuntimeException failure) {
            free.release();
            throw failure;
        }
        BrowserTab tab = new BrowserTab(browser.connection(), call);
        try {
            return new PageLoad(tab, url, shell, call).run();
        } catch (WebContextException failure) {
            if (!browser.connection().endedAsItStarted() || !tryAnotherAfter(browser)) {
                throw failure;
            }
        } finally {
            dispose(tab, browser, () -> {
                closePage(settings.idleTimeout());
                free.release();
            });
        }
        return render(url, shell, settings, call);
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            idleTime.cancel(false);
        }
        stopIfUnused();
    }

    private synchronized Semaphore slots(BrowserSettings settings) {
        if (slots == null) {
            slots = new Semaphore(settings.concurrentPages(), true);
        }
        return slots;
    }

    private static void acquire(Semaphore free, Call call) {
        try {
            // The deadline of a shared read moves when another caller joins it.
            while (!free.tryAcquire(call.remaining().toNanos(), NANOSECONDS)) {
                call.checkDeadline();
            }
        } catch (InterruptedException interrupted) {
            throw BrowserTab.interrupted();
        }
    }

    private synchronized ChromiumProcess openPage(BrowserSettings settings, Limits limits) {
        if (closed) {
            throw new WebContextException(Reason.FAILED, "The context is closed");
        }
        ChromiumProcess running = process;
        if (running == null || !running.connection().isOpen()) {
            if (running != null) {
                DevToolsConnection.inBackground("stop", running::stop);
            }
            process = null;
            if (programs.isEmpty()) {
                programs.addAll(ChromiumProcess.programs(settings));
            }
            running = ChromiumProcess.start(programs.getFirst(), settings, limits);
            process = running;
        }
        idleTime.cancel(false);
        openPages++;
        return running;
    }

    /** Returns whether a program is left. On Ubuntu, for one, a downloaded build has no sandbox and the system's own has. */
    private synchronized boolean tryAnotherAfter(ChromiumProcess failed) {
        programs.remove(failed.program());
        return !programs.isEmpty();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The caller does not wait for the disposal.
    private static void dispose(BrowserTab tab, ChromiumProcess browser, Runnable then) {
        tab.close().orTimeout(DISPOSAL_TIMEOUT.toSeconds(), SECONDS).whenComplete((disposed, fault) -> {
            if (fault instanceof TimeoutException) {
                browser.kill();
            }
            then.run();
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for an idle browser to stop.
    private synchronized void closePage(Duration idleTimeout) {
        if (--openPages == 0 && !closed) {
            idleTime = new CompletableFuture<Boolean>()
                    .completeOnTimeout(true, NANOSECONDS.convert(idleTimeout), NANOSECONDS);
            idleTime.thenRun(() -> DevToolsConnection.inBackground("stop", this::stopIfUnused));
        }
    }

    private void stopIfUnused() {
        ChromiumProcess unused;
        synchronized (this) {
            if (process == null || (openPages > 0 && !closed)) {
                return;
            }
            unused = process;
            process = null;
        }
        unused.stop();
    }
}
