package dev.webctx.internal.task;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.internal.WebOperations;
import dev.webctx.internal.citation.AnswerChecker;
import dev.webctx.internal.citation.CheckResult;
import dev.webctx.internal.citation.KeptSource;
import dev.webctx.internal.focus.PassageQuery;
import dev.webctx.internal.focus.SizeLimit;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.ToolStatus;
import java.net.URI;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** Reads pages for one task, and keeps its registry of sources. Only the downloads happen outside its lock. */
final class ReadTool {
    private static final System.Logger LOG = System.getLogger(ReadTool.class.getName());
    private static final int LONG_LIVED_SOURCES = 50;
    private static final long LONG_LIVED_CHARACTERS = Runtime.getRuntime().maxMemory() / 32;

    private final Lock lock = new ReentrantLock();
    private final WebOperations verbs;
    private final Account account;
    private final TaskOptions options;
    private final Registry registry;
    private final Downloads downloads;
    private final EvidenceShares shares;

    ReadTool(WebOperations verbs, UrlScope reach, Account account, TaskOptions options, Registry registry) {
        this.verbs = verbs;
        this.account = account;
        this.options = options;
        this.registry = registry;
        shares = new EvidenceShares(account, this::count);
        downloads = new Downloads(
                account,
                (url, timeout) -> verbs.read(
                        url.toString(),
                        options.read().toBuilder().timeout(timeout).build(),
                        reach));
    }

    Reply read(URI url, String focus) {
        Duration timeout = account.timeout();
        String identity = verbs.identity(url);
        PassageQuery query = new PassageQuery(focus, PassageQuery.fragmentOf(url), 0);
        Downloads.Ticket ticket;
        lock.lock();
        try {
            Optional<HeldPage> held = registry.find(identity).flatMap(Registry.Entry::held);
            if (held.isPresent() && !options.longLived()) {
                return serve(identity, held.get().page(), query);
            }
            if (!options.longLived()) {
                downloads.refuseIfHopeless(identity);
            }
            if (account.tokens.left() == 0) {
                throw account.tokens.exhausted();
            }
            ticket = downloads.ticket(identity, held.isPresent());
        } finally {
            lock.unlock();
        }
        try (ticket) {
            Page page = ticket.await(url, timeout);
            return locked(() -> serveOrRefund(ticket, identity, page, query));
        }
    }

    Reply readOn(URI url, String cursor) {
        account.timeout();
        String identity = verbs.identity(url);
        return locked(() -> {
            Optional<HeldPage> held = registry.find(identity).flatMap(Registry.Entry::held);
            int place = held.flatMap(page -> page.place(cursor))
                    .orElseThrow(
                            () -> Refusal.invalid("The cursor is stale or not of this page; read the URL without one"));
            HeldPage page = held.orElseThrow();
            PassageQuery onward = new PassageQuery("", "", place);
            SizeLimit limit = shares.forHeldPage(downloads.laterPages(identity));
            if (options.longLived()) {
                return keep(identity, page, page.take(onward, limit));
            }
            return page.hasServed(onward)
                    ? nothingNew(identity, page, onward)
                    : keep(identity, page, page.takeNext(onward, limit));
        });
    }

    List<KeptSource> sources() {
        return locked(registry::sources);
    }

    void reserveIds(int last) {
        registry.reserve(last);
    }

    Registry inheritance() {
        return locked(registry::inherited);
    }

    /** A long-lived task has served many questions, so only what the answer cites bears on it. */
    CheckResult check(String answer) {
        return options.longLived()
                ? AnswerChecker.check(answer, sources(), List.of(), Set.of(), options)
                : AnswerChecker.check(
                        answer, sources(), downloads.failedReads(), locked(registry::idsOfHeldPages), options);
    }

    private Reply serveOrRefund(Downloads.Ticket ticket, String identity, Page page, PassageQuery query) {
        try {
            return serve(identity, page, query);
        } catch (Refusal refusal) {
            if (refusal.status != ToolStatus.BUDGET_EXHAUSTED) {
                ticket.refund();
            }
            throw refusal;
        }
    }

    private Reply serve(String identity, Page page, PassageQuery query) {
        int laterPages = downloads.laterPages(identity);
        Optional<HeldPage> known = registry.find(verbs.identity(page.finalUrl()))
                .flatMap(Registry.Entry::held)
                .filter(held -> !options.longLived() || held.isConfirmedBy(page));
        if (known.isEmpty() || options.longLived()) {
            SizeLimit limit = shares.forNewPage(page, laterPages);
            HeldPage held = known.orElseGet(() -> new HeldPage(page, limit));
            return keep(identity, held, held.take(query, limit));
        }
        HeldPage held = known.get();
        return held.hasServed(query)
                ? nothingNew(identity, held, query)
                : keep(identity, held, held.takeNew(query, shares.forHeldPage(laterPages)));
    }

    private Reply keep(String identity, HeldPage held, HeldPage.Take take) {
        if (take.passages().isEmpty()) {
            if (take.omitsKept()) {
                return nothingNew(identity, held, take.query());
            }
            throw Refusal.spent("The tokens that are left do not allow "
                    + (account.pages.left() > 0 ? "more of this page" : "more text"));
        }
        account.tokens.spend(count(take.markdown()));
        held.keep(take, !options.longLived());
        Reply reply = reply(identity, held, take);
        return take.omitsKept() ? reply.saying("Passages that were returned before are not repeated") : reply;
    }

    private Reply nothingNew(String identity, HeldPage held, PassageQuery query) {
        return reply(identity, held, new HeldPage.Take(query, new BitSet(), "", true))
                .saying("This text was returned before; cite it by this id");
    }

    private Reply reply(String identity, HeldPage held, HeldPage.Take take) {
        KeptSource source = registry.put(verbs.identity(held.page().finalUrl()), identity, held);
        boolean truncated = source.truncated();
        if (options.longLived()) {
            registry.trim(LONG_LIVED_SOURCES, LONG_LIVED_CHARACTERS);
            truncated = held.page().truncated() || !held.passages().isWhole(take.passages());
        }
        Reply reply = Reply.ofPage(source, take.markdown(), truncated);
        return truncated ? reply.cut(Outline.of(held.passages()), held.cursorAfter(take, options.longLived())) : reply;
    }

    private int count(String text) {
        try {
            int count = options.tokenCounter().count(text);
            return Objects.checkIndex(count, Integer.MAX_VALUE);
        } catch (RuntimeException broken) {
            LOG.log(System.Logger.Level.WARNING, "The token counter failed", broken);
            throw new Refusal(
                    ToolStatus.READ_FAILED,
                    Reason.FAILED,
                    "The application's token counter failed on this page; try another");
        }
    }

    private <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }
}
