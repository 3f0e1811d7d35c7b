package dev.webctx.internal.task;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.text.Texts;
import dev.webctx.common.url.Urls;
import dev.webctx.tools.ToolStatus;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Gets a task's pages: each costs one page of the budget and one request, however many calls want it at once. */
final class Downloads {
    private static final int MAX_FAILURES_KEPT = 20;

    /** A page on its way. It stays pending until its first reader has registered it, so that no second one starts. */
    final class Ticket implements AutoCloseable {
        private final String identity;
        private final CompletableFuture<Page> page;
        private final boolean own;
        private final boolean paid;

        private Ticket(String identity, CompletableFuture<Page> page, boolean own, boolean paid) {
            this.identity = identity;
            this.page = page;
            this.own = own;
            this.paid = paid;
        }

        Page await(URI url, Duration timeout) {
            if (own) {
                fetch(url, timeout);
            }
            try {
                return page.get();
            } catch (ExecutionException failed) {
                throw (Refusal) requireNonNull(failed.getCause());
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new Refusal(ToolStatus.READ_FAILED, Reason.FAILED, "The call was interrupted");
            }
        }

        void refund() {
            account.pages.refund(paid ? 1 : 0);
        }

        @Override
        public void close() {
            if (own) {
                page.completeExceptionally(new Refusal(ToolStatus.READ_FAILED, Reason.FAILED, "The read broke off"));
                pending.remove(identity, page);
            }
        }

        private void fetch(URI url, Duration timeout) {
            try {
                page.complete(source.apply(url, timeout));
                failures.remove(identity);
            } catch (WebContextException failure) {
                Refusal refusal = account.refusal(failure, timeout, ToolStatus.READ_FAILED);
                failures.put(identity, new Failure(Urls.withoutUserInfo(url), failure, refusal));
                page.completeExceptionally(refusal);
            }
        }
    }

    private record Failure(URI url, WebContextException cause, Refusal refusal) {}

    private final Map<String, CompletableFuture<Page>> pending = new ConcurrentHashMap<>();
    private final Map<String, Failure> failures = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Failure> eldest) {
            return size() > MAX_FAILURES_KEPT;
        }
    });
    private final Account account;
    private final BiFunction<URI, Duration, Page> source;

    Downloads(Account account, BiFunction<URI, Duration, Page> source) {
        this.account = account;
        this.source = source;
    }

    /** Refuses a page that has already failed for a reason that a second try would not mend. */
    void refuseIfHopeless(String identity) {
        Failure earlier = failures.get(identity);
        if (earlier != null && !earlier.cause.isTemporary() && earlier.cause.reason() != Reason.FAILED) {
            throw earlier.refusal;
        }
    }

    /** Joins the download of the page or starts one. The caller holds the task's lock. */
    Ticket ticket(String identity, boolean alreadyPaid) {
        CompletableFuture<Page> underWay = pending.get(identity);
        if (underWay != null) {
            return new Ticket(identity, underWay, false, false);
        }
        if (!alreadyPaid) {
            account.pages.spend(1);
        }
        CompletableFuture<Page> page = new CompletableFuture<>();
        pending.put(identity, page);
        return new Ticket(identity, page, true, !alreadyPaid);
    }

    /** Returns how many other pages may still need tokens: those not yet asked for, and those on their way. */
    int laterPages(String identity) {
        long underWay = pending.keySet().stream()
                .filter(other -> !other.equals(identity))
                .count();
        return (int) Math.min(Integer.MAX_VALUE, account.pages.left() + underWay);
    }

    /** Returns a line for each of the latest failed reads. */
    List<String> failedReads() {
        return Stream.of(failures.values().toArray(new Failure[0]))
                .map(failure -> "Could not read " + Texts.abbreviate(failure.url.toString(), 300) + " ("
                        + failure.cause.reason().code().replace('_', ' ') + ").")
                .toList();
    }
}
