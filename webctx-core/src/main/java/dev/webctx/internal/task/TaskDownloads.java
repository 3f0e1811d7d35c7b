package dev.webctx.internal.task;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.RecentMap;
import dev.webctx.kit.concurrent.SharedLoads;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import dev.webctx.tools.ToolStatus;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Gets a task's pages: each costs one page of the budget and one request, however many calls want it at once. */
final class TaskDownloads {
    private static final int MAX_FAILURES_KEPT = 20;
    // The read ends by its own deadline, and those that wait for it must not give up just before.
    private static final Duration GRACE = Duration.ofSeconds(30);

    /** One call's share in a download. Close it after registering the page, so that no second download starts. */
    final class Download implements AutoCloseable {
        private final String identity;
        private final SharedLoads<String, Page>.Subscription load;
        private final Duration timeout;
        private boolean charged;

        private Download(String identity, Duration timeout) {
            this.identity = identity;
            this.timeout = timeout;
            load = loads.subscribe(identity, timeout.plus(GRACE));
        }

        Page await(URI url) {
            if (load.isLoader()) {
                load.run(() -> budget.request(timeout, () -> fetch(url)));
            }
            try {
                return load.await();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw WebContextException.interrupted();
            } catch (TimeoutException late) {
                throw new ToolFailure(ToolStatus.READ_FAILED, Reason.TIMEOUT, "The page did not come in time");
            }
        }

        void refund() {
            budget.pages.refund(charged ? 1 : 0);
        }

        @Override
        public void close() {
            load.close();
        }

        private Page fetch(URI url) {
            try {
                Page page = reader.apply(url, timeout);
                failures.remove(identity);
                return page;
            } catch (WebContextException failure) {
                failures.put(identity, new FailedRead(Urls.withoutUserInfo(url), failure));
                throw failure;
            }
        }
    }

    private record FailedRead(URI url, WebContextException cause) {}

    private final SharedLoads<String, Page> loads = new SharedLoads<>();
    private final Map<String, FailedRead> failures = RecentMap.create(MAX_FAILURES_KEPT);
    private final TaskBudget budget;
    private final BiFunction<URI, Duration, Page> reader;

    TaskDownloads(TaskBudget budget, BiFunction<URI, Duration, Page> reader) {
        this.budget = budget;
        this.reader = reader;
    }

    /** Fails again for a page that has failed for a reason that a second try would not mend. */
    void repeatPermanentFailure(String identity) {
        FailedRead earlier = failures.get(identity);
        if (earlier != null && !earlier.cause.isTemporary() && earlier.cause.reason() != Reason.FAILED) {
            throw earlier.cause;
        }
    }

    /** Joins the download of the page or starts one. The caller holds the task's lock, so none joins one that is refused. */
    Download start(String identity, Duration timeout, boolean alreadyCharged) {
        Download download = new Download(identity, timeout);
        if (download.load.isLoader() && !alreadyCharged) {
            try {
                budget.pages.spend(1);
            } catch (ToolFailure spent) {
                download.close();
                throw spent;
            }
            download.charged = true;
        }
        return download;
    }

    /** Returns how many other pages may still need tokens: those not yet asked for, and those on their way. */
    int laterPages(String identity) {
        long underWay =
                loads.keys().stream().filter(other -> !other.equals(identity)).count();
        return (int) Math.min(Integer.MAX_VALUE, budget.pages.left() + underWay);
    }

    /** Returns a line for each of the latest failed reads. */
    List<String> failedReads() {
        return Stream.of(failures.values().toArray(new FailedRead[0]))
                .map(read -> "Could not read "
                        + Texts.abbreviate(UrlCredentials.redact(read.url).toString(), 300) + " ("
                        + read.cause.reason().code().replace('_', ' ') + ").")
                .toList();
    }
}
