package dev.webctx.internal.index;

import dev.webctx.api.OriginHeader;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.RecentMap;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.state.ConversionOptions;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.source.SourceUrls;
import dev.webctx.kit.markdown.MarkdownPages;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.UrlIdentity;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers a read from the index: always for a local source, and for a site while its copy is fresh or the site is down. Thread-safe. */
final class IndexedCopies {
    private static final System.Logger LOG = System.getLogger(IndexedCopies.class.getName());
    // The same as a cached page's, where the site says nothing.
    private static final Duration DEFAULT_LIFETIME = Duration.ofMinutes(10);
    private static final int MAX_FINDINGS = 20_000;
    private static final Duration NEGLIGIBLE = Duration.ofMillis(100);
    private static final Set<Reason> UNREACHABLE = Set.of(Reason.FAILED, Reason.TIMEOUT, Reason.RATE_LIMITED);

    /** A stored page, and how long its response said that it may be used. */
    private record Copy(Page page, @Nullable Duration lifetime) {}

    /** What the index has for a URL, and the scope in which its site may be asked. */
    private record Lookup(@Nullable Copy copy, boolean isLocal, UrlScope scope) {}

    /** What a live read found. The hash of its markdown is null if the page was gone or refused. */
    private record Finding(Instant at, @Nullable Integer hash) {
        boolean supersedes(Page copy) {
            return !copy.retrievedAt().isAfter(at)
                    && !Objects.equals(hash, copy.markdown().hashCode());
        }
    }

    private final ContextIndex index;
    private final Map<String, Finding> findings = RecentMap.create(MAX_FINDINGS);

    IndexedCopies(ContextIndex index) {
        this.index = index;
    }

    /** Takes the headers of the read and its task. A site's copies came with the context's, and so serve only without. */
    Page read(String written, ReadOptions options, UrlScope allowed, List<OriginHeader> headers) {
        URI url = SourceUrls.parse(written).orElseGet(() -> Urls.require(written));
        if (!Urls.isWeb(url)) {
            return localPage(index.store.sites(), url, options, allowed).orElseThrow(() -> notIndexed(url));
        }
        if (Urls.hasUserInfo(url) || !(allowed.allows(url) || allowed.sources().named())) {
            return index.reader.read(written, options, allowed, headers);
        }
        boolean takesCopy = headers.isEmpty() && isWholePage(url);
        Duration timeout = options.timeout().orElse(index.context.limits().timeout());
        Deadline deadline = Deadline.after(timeout);
        Lookup found = findWithin(
                deadline.within(timeout.dividedBy(3)), allowed, () -> find(url, options, allowed, takesCopy));
        Copy copy = found.copy;
        if (copy != null && (found.isLocal || isFresh(copy, options))) {
            index.context.observers().cacheHit("index");
            return copy.page;
        }
        deadline.check();
        ReadOptions live = forSite(options, copy, timeout, deadline.remaining());
        try {
            return takesCopy
                    ? readLive(url, live, found.scope)
                    : index.reader.read(written, live, found.scope, headers);
        } catch (WebContextException failure) {
            // A caller that names an age has ruled an older copy out.
            if (copy == null || options.maxAge().isPresent()) {
                throw failure;
            }
            return standIn(copy, failure);
        }
    }

    private ReadOptions forSite(ReadOptions options, @Nullable Copy copy, Duration timeout, Duration left) {
        ReadOptions.Builder live = options.toBuilder();
        if (timeout.minus(left).compareTo(NEGLIGIBLE) > 0) {
            live.timeout(left);
        }
        if (copy != null && options.maxAge().isEmpty() && !ageOf(copy).isNegative()) {
            // The cache may hold an older page than the index has given.
            live.maxAge(ageOf(copy));
        }
        return live.build();
    }

    /** The index holds no part of a page that a fragment picks, such as some lines of a file. */
    private boolean isWholePage(URI url) {
        return HashRoutes.hasRoute(url) || !index.reader.identity(url).contains("#");
    }

    private Page standIn(Copy copy, WebContextException failure) {
        if (!UNREACHABLE.contains(failure.reason()) || Thread.currentThread().isInterrupted()) {
            throw failure;
        }
        index.context.observers().cacheHit("index");
        String reason = "This is the index's copy from " + inWords(ageOf(copy)) + " ago, since the site failed: "
                + index.context.redactor().text(failure.getMessage());
        return copy.page.toBuilder().staleReason(reason).build();
    }

    private Page readLive(URI url, ReadOptions options, UrlScope scope) {
        String identity = index.reader.identity(url);
        try {
            Page page = index.reader.read(url.toString(), options, scope, List.of());
            Finding finding = new Finding(page.retrievedAt(), page.markdown().hashCode());
            findings.put(identity, finding);
            findings.put(index.reader.identity(page.finalUrl()), finding);
            return page;
        } catch (WebContextException failure) {
            if (failure.reason() == Reason.NOT_FOUND || SiteRefresh.isDenial(failure)) {
                findings.put(identity, new Finding(index.now(), null));
            }
            throw failure;
        }
    }

    /** Returns whether this context has since had another answer from the site. */
    boolean isSuperseded(StoredCopy copy) {
        Finding live = Urls.isWeb(copy.url()) ? findingFor(copy.url()) : null;
        return live != null && copy.page().filter(live::supersedes).isPresent();
    }

    private @Nullable Finding findingFor(URI url) {
        return findings.get(index.reader.identity(url));
    }

    private boolean isFresh(Copy copy, ReadOptions options) {
        Duration allowed = Stream.concat(options.maxAge().stream(), Stream.ofNullable(copy.lifetime))
                .min(Comparator.naturalOrder())
                .orElse(DEFAULT_LIFETIME);
        Finding live = findingFor(copy.page.finalUrl());
        return !copy.page.truncated()
                && ageOf(copy).compareTo(allowed) < 0
                && (live == null || !live.at.isAfter(copy.page.retrievedAt()));
    }

    private Duration ageOf(Copy copy) {
        return Duration.between(copy.page.retrievedAt(), index.now());
    }

    private static String inWords(Duration age) {
        if (age.toDays() >= 2) {
            return age.toDays() + " days";
        }
        return age.toHours() >= 2 ? age.toHours() + " hours" : Math.max(0, age.toMinutes()) + " min";
    }

    /** A store that is down must not keep a page from being read. One that is set up wrongly is reported. */
    private Lookup findWithin(Deadline deadline, UrlScope scope, Supplier<Lookup> find) {
        try {
            return index.context.workers().start(deadline, find).result();
        } catch (WebContextException failure) {
            if (!UNREACHABLE.contains(failure.reason())) {
                throw failure;
            }
            String reason = index.context.redactor().text(failure.getMessage());
            LOG.log(System.Logger.Level.WARNING, "Read without the index: {0}", reason);
            return new Lookup(null, false, scope);
        }
    }

    private Lookup find(URI url, ReadOptions options, UrlScope allowed, boolean takesCopy) {
        List<SiteState> stored = index.store.sites();
        Page local = localPage(stored, url, options, allowed).orElse(null);
        if (local != null) {
            return new Lookup(new Copy(local, null), true, allowed);
        }
        SiteAccess.Caller caller = index.access.caller(List.of());
        UrlScope scope = allowed;
        List<SiteState> holders = stored.stream()
                .filter(site -> site.source().isWeb() && holds(site, url, allowed))
                .toList();
        for (SiteState site : holders) {
            scope = scope.withPagesOf(site.source().name(), site.audience()::mayHold);
        }
        if (!takesCopy || options.maxAge().filter(Duration::isZero).isPresent()) {
            return new Lookup(null, false, scope);
        }
        Copy newest = holders.stream()
                .filter(site -> caller.refusal(site) == null)
                .flatMap(site ->
                        spellings(url).flatMap(spelling -> index.store.copies(List.of(site), spelling).stream()))
                .filter(copy -> copy.state().conversion().covers(ConversionOptions.of(options)) && caller.sees(copy))
                .flatMap(copy -> load(copy, options).stream())
                .max(Comparator.comparing(copy -> copy.page.retrievedAt()))
                .orElse(null);
        Finding live = findingFor(url);
        boolean superseded = newest != null && live != null && live.supersedes(newest.page);
        return new Lookup(superseded ? null : newest, false, scope);
    }

    /** Versions of one source may share a base URL, and then the newest answers. */
    private Optional<Page> localPage(List<SiteState> stored, URI url, ReadOptions options, UrlScope scope) {
        URI asked = HashRoutes.pageUrl(url);
        List<URI> spellings =
                Stream.of(asked, SourceUrls.respelled(asked)).distinct().toList();
        List<SiteState> holders = stored.stream()
                .filter(site -> !site.source().isWeb() && holds(site, asked, scope))
                .toList();
        return holders.stream()
                .sorted(Comparator.comparing(site -> !SourceSelection.isNewest(site, holders)))
                .flatMap(site ->
                        spellings.stream().flatMap(spelling -> index.store.copies(List.of(site), spelling).stream()))
                .flatMap(copy -> copy.latestPage().stream())
                .findFirst()
                .map(page -> MarkdownPages.filter(page, options));
    }

    private static boolean holds(SiteState site, URI url, UrlScope scope) {
        return site.audience().mayHold(url) && scope.allowsIndexed(site.source().name(), url);
    }

    private static WebContextException notIndexed(URI url) {
        return new WebContextException(
                Reason.REFUSED,
                "Not an http or https URL, nor a page of the index within the scope: \""
                        + Texts.abbreviate(Urls.shown(url.toString()), 200) + "\". Give a URL that a search has found");
    }

    private static Optional<Copy> load(StoredCopy stored, ReadOptions options) {
        Duration lifetime = stored.state().retrieval().lifetime();
        return stored.page().map(page -> new Copy(MarkdownPages.filter(page, options), lifetime));
    }

    /** A page is stored as the crawl found it, which may differ from what is asked for by a trailing slash. */
    private static Stream<URI> spellings(URI url) {
        String identity = UrlIdentity.ofPage(url);
        Stream<String> others = identity.contains("?") ? Stream.of(identity) : Stream.of(identity, identity + "/");
        return Stream.concat(Stream.of(Urls.withoutFragment(url)), others.map(URI::create))
                .map(spelling -> HashRoutes.withRouteOf(url, spelling))
                .distinct();
    }
}
