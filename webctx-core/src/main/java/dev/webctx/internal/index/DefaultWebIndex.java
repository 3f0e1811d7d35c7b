package dev.webctx.internal.index;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexHits;
import dev.webctx.index.IndexReport;
import dev.webctx.index.IndexedSite;
import dev.webctx.index.SourceOptions;
import dev.webctx.index.WebIndex;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.state.SiteSource;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.observe.Outcome;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.internal.search.SearchRequest;
import dev.webctx.internal.source.SourceName;
import dev.webctx.internal.source.SourceUrls;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import dev.webctx.observe.Operation;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The index's public methods. No failure leaves here with a key in it. */
final class DefaultWebIndex implements WebIndex {
    private final ContextIndex index;
    private final StoreHandle store;
    private final ContextServices services;
    private final ContextIndex.CrawlStarter crawler;
    private final UrlScope scope;

    DefaultWebIndex(ContextIndex index, ContextIndex.CrawlStarter crawler, UrlScope scope) {
        this.index = index;
        this.store = index.store;
        this.services = index.context;
        this.crawler = crawler;
        this.scope = scope;
    }

    @Override
    public IndexReport add(String written, SourceOptions options) {
        ReadOptions read = options.crawl().orElseGet(CrawlOptions::defaults).readOptions();
        if (!read.headers().isEmpty()) {
            throw new WebContextException(
                    Reason.REFUSED,
                    "An index takes pages only with the context's own headers; move them to WebContext.Builder.header");
        }
        if (options.baseUrl().isPresent()) {
            throw new WebContextException(
                    Reason.REFUSED, "A base URL is for a folder or a file; leave it out for a site");
        }
        return update("index.add", () -> add(siteUrl(written), options));
    }

    @Override
    public IndexReport add(Path path, SourceOptions options) {
        return update("index.add", () -> withScopeNote(add(SourceUrls.of(path), options)));
    }

    @Override
    public IndexReport put(String name, Collection<Page> pages) {
        SiteSource source = SiteSource.ofPages(SourceName.require(name));
        if (pages.isEmpty()) {
            return RunReport.ofUnchanged(source.url(), 0);
        }
        Function<SiteWriter, RunReport> put = writer -> {
            requireFreeName(source);
            SiteState site = requireNonNullElse(store.site(source.key()), SiteState.ofNew(source, index.now()));
            SiteUpdate update = new SiteUpdate(index, caller(), writer, site, OwnPages.urlsOf(pages));
            return orThrow(OwnPages.put(pages, update));
        };
        return update("index.put", () -> withScopeNote(write(source.key(), put)));
    }

    @Override
    public List<IndexReport> refresh() {
        List<IndexReport> reports = new ArrayList<>();
        for (SiteState site : redacted(store::sites)) {
            try {
                reports.add(update("index.refresh", () -> refresh(site, false)));
            } catch (WebContextException failure) {
                if (Thread.currentThread().isInterrupted()) {
                    throw failure;
                }
                reports.add(RunReport.ofFailure(site.url(), failure));
            }
        }
        return List.copyOf(reports);
    }

    @Override
    public IndexReport refresh(String source) {
        return update("index.refresh", () -> refresh(existing(source), false));
    }

    @Override
    public IndexReport forceRefresh(String source) {
        return update("index.refresh", () -> refresh(existing(source), true));
    }

    @Override
    public boolean remove(String source) {
        return verb("index.remove", () -> {
            SiteState site = find(source);
            if (site == null) {
                return SourceUrls.parse(source)
                        .filter(url -> OwnPages.remove(url, store))
                        .isPresent();
            }
            return store.inTurn(site.key(), () -> store.change(site.key(), (locked, writer) -> writer.removeSite()));
        });
    }

    @Override
    public List<IndexedSite> list() {
        return verb("index.list", () -> List.copyOf(store.sites()));
    }

    @Override
    public IndexHits search(String written, SearchOptions options) {
        return verb("index.search", () -> {
            SearchRequest request = new SearchRequest(written, options, scope);
            Deadline deadline =
                    Deadline.after(options.timeout().orElse(services.limits().timeout()));
            services.workers().checkReady(deadline);
            Supplier<IndexHits> search = () -> new ScopedIndexSearch(index, request, List.of(), deadline).searchAlone();
            return services.workers().start(deadline, search).result();
        });
    }

    private RunReport add(URI url, SourceOptions options) {
        String key = SiteSource.keyOf(url);
        if (Urls.isWeb(url)) {
            // Before the lock, which would create the store.
            scopeOf(SiteSource.of(url, options, null)).require(url);
        }
        return write(key, writer -> {
            SiteState known = store.site(key);
            SiteSource source = SiteSource.of(url, options, known == null ? null : known.source());
            requireFreeName(source);
            if (known != null) {
                RunReport report = run(writer, known.with(source), false);
                boolean renamed = report.cause() == null
                        && !known.source().name().equals(source.name())
                        && !known.source().isNamedByUrl();
                return renamed ? report.withNote("It was named " + known.fullName() + " until now") : report;
            }
            return orThrow(run(writer, SiteState.ofNew(source, index.now()), false));
        });
    }

    /** A site outside the scope is refused, but a local source may be meant for another context that shares the index. */
    private RunReport withScopeNote(RunReport report) {
        SiteState site = store.site(SiteSource.keyOf(report.url()));
        if (site == null
                || site.pages() == 0
                || !SourceSelection.within(scope, List.of(site), caller()).isEmpty()) {
            return report;
        }
        return report.withNote("This context's scope leaves the source out, so its searches will not find it; add"
                + " Scope.sources(\"%1$s\") to the scope (--scope source:%1$s)"
                        .formatted(site.source().name().name()));
    }

    /** Does a run in its turn and under the source's lock, on a source of the current format. */
    private RunReport write(String key, Function<SiteWriter, RunReport> run) {
        return store.inTurn(key, () -> {
            Optional<String> dropped = Migration.run(store, key);
            try {
                RunReport report = store.write(key, run);
                return dropped.map(report::withNote).orElse(report);
            } catch (WebContextException failure) {
                throw dropped.map(note -> failure.summingUp(failure.getMessage() + ". " + note, Map.of()))
                        .orElse(failure);
            }
        });
    }

    private static RunReport orThrow(RunReport report) {
        if (report.cause() != null) {
            throw report.cause();
        }
        return report;
    }

    private IndexReport refresh(SiteState listed, boolean force) {
        String key = listed.source().key();
        return write(key, writer -> {
            SiteState site = store.site(key);
            if (site == null) {
                throw SourceSelection.noSuchSource(key, store.sites());
            }
            return run(writer, site, force);
        });
    }

    private RunReport run(SiteWriter writer, SiteState site, boolean force) {
        if (SiteSource.isPut(site.url())) {
            return RunReport.ofUnchanged(site.url(), site.pages());
        }
        SiteUpdate update = new SiteUpdate(index, caller(), writer, site, null);
        if (!site.source().isWeb()) {
            return new FileRefresh(update, force).run();
        }
        UrlScope allowed = scopeOf(site.source());
        allowed.require(site.url());
        // Without its headers, a site may answer 404 for every page.
        WebContextException refusal = update.caller.refusal(site);
        if (refusal != null) {
            throw refusal;
        }
        return new SiteRefresh(update, allowed, force).run(crawler);
    }

    /** A scope that names a site allows crawling its origin. */
    private UrlScope scopeOf(SiteSource site) {
        return scope.withPagesOf(site.name(), url -> Urls.origin(url).equals(Urls.origin(site.url())));
    }

    private SiteAccess.Caller caller() {
        return index.access.caller(List.of());
    }

    private void requireFreeName(SiteSource source) {
        for (SiteState other : store.sites()) {
            if (!other.key().equals(source.key())
                    && other.source().name().isSameAs(source.name())
                    && !(other.source().isNamedByUrl() && source.isNamedByUrl())) {
                throw new WebContextException(
                        Reason.REFUSED,
                        "The name " + source.name() + " belongs to " + other.url()
                                + "; give another name or version (--name, or SourceOptions.named in Java), or remove that source");
            }
        }
    }

    private SiteState existing(String source) {
        SiteState site = find(source);
        if (site == null) {
            throw SourceSelection.noSuchSource(source, store.sites());
        }
        return site;
    }

    private @Nullable SiteState find(String source) {
        String key = SourceUrls.parse(source)
                .map(url -> SiteSource.keyOf(Urls.isWeb(url) ? UrlCredentials.strip(url) : url))
                .orElse("");
        SourceName name = SourceName.parse(source);
        List<SiteState> matches = store.sites().stream()
                .filter(site -> site.source().key().equals(key)
                        || name.names(site.source().name()))
                .toList();
        List<SiteState> newest = matches.stream()
                .filter(site -> SourceSelection.isNewest(site, matches))
                .toList();
        if (newest.size() > 1 && key.isEmpty()) {
            throw new WebContextException(
                    Reason.REFUSED,
                    "Several sources go by the name " + name + "; give the URL of one, as the index lists it");
        }
        return newest.isEmpty() ? null : newest.get(0);
    }

    private static URI siteUrl(String written) {
        URI url = Urls.require(written);
        if (UrlCredentials.holds(url)) {
            throw new WebContextException(
                    Reason.REFUSED,
                    "An index keeps no password, token or session id; leave it out of the URL, and give the context a"
                            + " header for the origin (--header, or header in Java)");
        }
        return Urls.withoutFragment(url);
    }

    private IndexReport update(String name, Supplier<IndexReport> work) {
        Function<IndexReport, Outcome> outcomeOf = report ->
                report.failure().map(Outcome::of).orElse(Outcome.partialIf(report.truncated() || report.failed() > 0));
        return redacted(() -> services.observers().observe(Operation.Kind.VERB, name, work, outcomeOf));
    }

    private <T> T verb(String name, Supplier<T> work) {
        return redacted(() -> services.observers().observe(Operation.Kind.VERB, name, work));
    }

    private <T> T redacted(Supplier<T> work) {
        try {
            return work.get();
        } catch (WebContextException failure) {
            throw services.redactor().failure(failure);
        }
    }
}
