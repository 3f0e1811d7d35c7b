package dev.webctx.internal.task;

import dev.webctx.api.Chunk;
import dev.webctx.api.Page;
import dev.webctx.api.SearchResult;
import dev.webctx.internal.WebOperations;
import dev.webctx.internal.citation.AnswerChecker;
import dev.webctx.internal.citation.QuotableSource;
import dev.webctx.internal.focus.ChosenPassages;
import dev.webctx.internal.focus.PassageQuery;
import dev.webctx.internal.focus.SizeLimit;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.task.LoadedPage.Selection;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.ToolStatus;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads pages for one task, and keeps its registry of sources. Where the model remembers the whole task, a page is
 * downloaded once and no passage is returned twice. In a long-lived task every read asks for the page again and returns its
 * text, and only the latest sources are kept.
 *
 * <p>One lock guards the registry and every loaded page. Only downloads happen outside it.
 */
final class ReadTool {
    private static final String NOT_REPEATED = "Passages that were returned before are not repeated";
    private static final int ENOUGH_FOR_ANY_PASSAGE = 100;

    // What a long-lived task holds.
    private static final int MAX_SOURCES = 50;
    private static final long MAX_CHARACTERS = Runtime.getRuntime().maxMemory() / 32;

    /** A server has many tasks at once, and a parsed page is many times its size. More parses than cores would gain nothing. */
    private static final Semaphore PARSES =
            new Semaphore(Math.max(2, Runtime.getRuntime().availableProcessors()));

    private record Served(LoadedPage page, PassageQuery query) {}

    final SourceRegistry registry;

    private final Lock lock = new ReentrantLock();
    private final WebOperations operations;
    private final TaskOptions options;
    private final TaskBudget budget;
    private final TaskDownloads downloads;
    private final TokenAllocator tokens;
    private final boolean remembers;
    private final Set<Served> served = new HashSet<>();

    ReadTool(
            WebOperations operations, UrlScope scope, TaskBudget budget, TaskOptions options, SourceRegistry registry) {
        this.operations = operations;
        this.budget = budget;
        this.options = options;
        this.registry = registry;
        remembers = !options.longLived();
        tokens = new TokenAllocator(budget, options.tokenCounter());
        downloads = new TaskDownloads(
                budget,
                (url, timeout) -> operations.read(
                        url.toString(),
                        options.read().toBuilder().timeout(timeout).build(),
                        scope));
    }

    JsonToolReply read(URI url, PassageQuery query) {
        Duration timeout = budget.timeout();
        String identity = operations.identity(url);
        TaskDownloads.Download download;
        lock.lock();
        try {
            LoadedPage known = registry.loadedPage(identity);
            if (remembers && known != null) {
                return serve(identity, known.page(), known, query);
            }
            if (remembers) {
                downloads.repeatPermanentFailure(identity);
            }
            if (budget.tokens.left() == 0) {
                throw budget.tokens.exhausted();
            }
            download = downloads.start(identity, timeout, known != null);
        } finally {
            lock.unlock();
        }
        try (download) {
            Page page = download.await(url);
            return locked(() -> serveOrRefund(download, identity, page, query));
        }
    }

    JsonToolReply readOn(URI url, String cursor, int maxTokens) {
        Duration timeout = budget.timeout();
        String identity = operations.identity(url);
        if (!options.shareSources() || locked(() -> registry.loadedPage(identity) != null)) {
            return locked(() -> serveFrom(cursor, maxTokens, identity, registry.loadedPage(identity)));
        }
        // Another task gave the cursor, which names the version of the page that it holds for.
        try (TaskDownloads.Download download = locked(() -> downloads.start(identity, timeout, false))) {
            Page page = download.await(url);
            SizeLimit limit = tokens.forNewPage(page, downloads.laterPages(identity));
            return locked(() -> serveFrom(cursor, maxTokens, identity, new LoadedPage(page, limit)));
        }
    }

    /** Adds the best passages of a search's candidates to its reply, as sources. They spend tokens, and no page. */
    JsonToolReply withEvidence(JsonToolReply reply, String query) {
        Instant now = operations.clock().instant();
        List<SearchResult> recent = FoundPassages.recent(reply.candidates(), options.read(), now);
        BiPredicate<SearchResult, Chunk> isNew = (result, chunk) -> {
            boolean returned = remembers && registry.hasReturned(operations.identity(result.url()), chunk);
            if (returned) {
                reply.withMessage(NOT_REPEATED);
            }
            return !returned;
        };
        return locked(() -> {
            List<FoundPassages> pages = FoundPassages.best(recent, query, isNew, tokens.forSearch()).stream()
                    .map(page -> page.placedIn(operations.indexedChunkIds(page.url())))
                    .toList();
            int cost = pages.stream()
                    .mapToInt(page -> tokens.count(page.markdown()))
                    .sum();
            budget.tokens.spend(Math.min(cost, budget.tokens.left()));
            pages.forEach(page -> reply.withSource(
                    registry.put(operations.identity(page.url()), page), page.retrievedAt(), page.markdown()));
            forgetOldSources();
            return reply.withNote(FoundPassages.noteOnAge(pages, now));
        });
    }

    List<QuotableSource> sources() {
        return locked(registry::sources);
    }

    /**
     * Returns a checker for the sources as they are now, and for some that other tasks share. In a long-lived task, only
     * what an answer cites bears on it.
     */
    AnswerChecker checker(List<QuotableSource> shared) {
        List<QuotableSource> all =
                Stream.concat(shared.stream(), sources().stream()).toList();
        return remembers
                ? new AnswerChecker(all, downloads.failedReads(), locked(registry::idsOfOwnReads), options)
                : new AnswerChecker(all, List.of(), Set.of(), options);
    }

    <T> T locked(Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    private JsonToolReply serveOrRefund(
            TaskDownloads.Download download, String identity, Page page, PassageQuery query) {
        try {
            LoadedPage known = registry.loadedPage(operations.identity(page.finalUrl()));
            return remembers ? serve(identity, page, known, query) : serveAgain(identity, page, known, query);
        } catch (ToolFailure failure) {
            if (failure.status != ToolStatus.BUDGET_EXHAUSTED) {
                download.refund();
            }
            throw failure;
        }
    }

    /** {@code known} is what the task has loaded under the page's final URL. */
    private JsonToolReply serve(String identity, Page page, @Nullable LoadedPage known, PassageQuery query) {
        int laterPages = downloads.laterPages(identity);
        if (known != null) {
            return serveOnce(identity, known, query, () -> known.selectNew(query, tokens.forLoadedPage(laterPages)));
        }
        SizeLimit limit = tokens.forNewPage(page, laterPages);
        LoadedPage loaded = new LoadedPage(page, limit);
        loaded.keepThoseIn(registry.foundText(identity));
        return serveOnce(identity, loaded, query, () -> loaded.selectRest(query, limit));
    }

    private JsonToolReply serveAgain(String identity, Page page, @Nullable LoadedPage known, PassageQuery query) {
        SizeLimit limit = tokens.forNewPage(page, downloads.laterPages(identity));
        PARSES.acquireUninterruptibly();
        try {
            LoadedPage loaded = known != null && known.isConfirmedBy(page) ? known : new LoadedPage(page, limit);
            return deliver(identity, loaded, loaded.select(query, limit));
        } finally {
            PARSES.release();
        }
    }

    private JsonToolReply serveFrom(String cursor, int maxTokens, String identity, @Nullable LoadedPage page) {
        int offset = page == null ? -1 : page.offsetOf(cursor);
        if (page == null || offset < 0) {
            throw ToolFailure.invalid("The cursor is stale or not of this page; read the URL without one");
        }
        PassageQuery onward = PassageQuery.onwardFrom(offset, maxTokens);
        SizeLimit limit = tokens.forLoadedPage(downloads.laterPages(identity));
        return remembers
                ? serveOnce(identity, page, onward, () -> page.selectNext(onward, limit))
                : deliver(identity, page, page.select(onward, limit));
    }

    private JsonToolReply serveOnce(String identity, LoadedPage page, PassageQuery query, Supplier<Selection> select) {
        boolean nothingNew =
                served.contains(new Served(page, query)) || page.passages().isWhole(page.kept());
        Selection selection = nothingNew ? new Selection(query, ChosenPassages.NONE, true) : select.get();
        JsonToolReply reply = deliver(identity, page, selection);
        served.add(new Served(page, query));
        if (selection.passages().isEmpty()) {
            return reply.withMessage("This text was returned before; cite it by this id");
        }
        return selection.omitsKept() ? reply.withMessage(NOT_REPEATED) : reply;
    }

    /** Charges for the selection, adds it to the source, and returns it. */
    private JsonToolReply deliver(String identity, LoadedPage page, Selection selection) {
        if (selection.passages().isEmpty() && !selection.omitsKept()) {
            throw selection.query().maxTokens() < Math.min(ENOUGH_FOR_ANY_PASSAGE, budget.tokens.left())
                    ? ToolFailure.invalid("No text fits in so few tokens; give a larger maxTokens")
                    : ToolFailure.spent("The tokens that are left do not allow "
                            + (budget.pages.left() > 0 ? "more of this page" : "more text"));
        }
        if (!selection.passages().isEmpty()) {
            budget.tokens.spend(tokens.count(selection.chosen().markdown()));
        }
        page.keep(selection);
        QuotableSource source = registry.put(operations.identity(page.page().finalUrl()), identity, page);
        forgetOldSources();
        BitSet seen = remembers ? page.kept() : selection.passages();
        // A model that does not remember would never come to the end, if the cursor wrapped around to the gaps.
        return ReadReply.of(source, page, selection, seen, page.cursorAfter(selection, seen, remembers));
    }

    private void forgetOldSources() {
        if (!remembers) {
            registry.trim(MAX_SOURCES, MAX_CHARACTERS);
        }
    }
}
