package dev.webctx.internal.search;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.webctx.api.IndexHit;
import dev.webctx.api.OriginHeader;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResults;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.BackgroundJob;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.SearchHit;
import dev.webctx.spi.SearchProvider;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks every ready provider at once, and fuses what has come by the deadline. */
public final class Searcher {
    public static final int MAX_QUERY_LENGTH = 2_000;
    /** The name under which the index stands among the search providers. */
    private static final String INDEX = "Index";

    private static final int MAX_NOTES = 10;
    private static final int MAX_NOTE_LENGTH = 500;
    // Enough to search an index that is already loaded, and less than any remote service takes.
    private static final Duration SITE_ALLOWANCE = Duration.ofMillis(200);

    private final ProviderRegistry providers;
    private final RequestPipeline pipeline;
    private final ContextServices services;
    private final IndexedSites.@Nullable Source index;
    private final Map<String, Double> weights = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public Searcher(
            ProviderRegistry providers,
            RequestPipeline pipeline,
            Map<String, Double> weights,
            IndexedSites.@Nullable Source index) {
        this.index = index;
        this.providers = providers;
        this.pipeline = pipeline;
        this.services = pipeline.services();
        this.weights.putAll(weights);
    }

    /** A provider at work. An optional one is not waited for once another has answered. */
    private record Inquiry(String provider, BackgroundJob<Answer> job, boolean optional) {}

    /** A provider's hits, and why they may be incomplete. */
    public record Answer(List<Hit> hits, List<String> notes) {}

    public SearchResults search(String written, SearchOptions options, UrlScope scope, List<OriginHeader> headers) {
        SearchRequest request = new SearchRequest(written, options, scope);
        if (index == null) {
            // Only an index has sources that are no URLs.
            request.sources().forEach(Urls::require);
        }
        Duration timeout = options.timeout().orElse(services.limits().timeout());
        Deadline deadline = Deadline.after(timeout);
        services.workers().checkReady(deadline);
        List<SearchProvider> ready = providers.of(SearchProvider.class).stream()
                .filter(provider -> setupNeeded(provider).isEmpty())
                .toList();
        Optional<SearchOptions> forWeb = request.forWeb();
        boolean alone = forWeb.isEmpty() || ready.stream().allMatch(SearchProvider::searchesSitesDirectly);
        List<Inquiry> inquiries = new ArrayList<>();
        IndexedSites indexed = selectIndexed(request, headers, deadline);
        if (indexed.search() != null) {
            inquiries.add(
                    new Inquiry(INDEX, services.workers().start(deadline.within(timeout), indexed.search()), false));
        }
        Optional<SearchOptions> forSites = request.forSites(alone, indexed);
        for (SearchProvider provider : ready) {
            boolean direct = provider.searchesSitesDirectly();
            boolean optional = direct && !alone && options.sites().isEmpty();
            (direct ? forSites : forWeb).ifPresent(own -> {
                CallContext call = pipeline.newCallContext(deadline.within(timeout), scope, null, headers);
                BackgroundJob<Answer> job =
                        services.workers().start(call.deadline(), () -> ask(provider, own, request, call));
                inquiries.add(new Inquiry(provider.name(), job, optional));
            });
        }
        if (inquiries.isEmpty()) {
            throw nobodyToAsk(forWeb.isPresent());
        }
        List<String> notes = new ArrayList<>(request.notes());
        notes.addAll(indexed.notes());
        for (URI site : request.sitesIndexedInPart(indexed)) {
            notes.add(shown("Of " + site + ", the index has only "
                    + indexed.foldersUnder(site).stream().map(URI::toString).collect(joining(", "))
                    + "; to search another part, name it as the site"));
        }
        SearchResults found = collect(inquiries, options.limit(), deadline, notes);
        boolean onlyIndex = inquiries.size() == 1
                && indexed.search() != null
                && request.namedUrls().isEmpty();
        if (onlyIndex && found.results().isEmpty() && found.notes().isEmpty()) {
            notes.add(shown("Only the index was searched, which has " + String.join(", ", indexed.labels())));
            return SearchResults.of(List.of(), found.failures(), notes);
        }
        return found;
    }

    /** A store that does not answer leaves the other providers half of the time, and fails as a provider would. */
    private IndexedSites selectIndexed(SearchRequest request, List<OriginHeader> headers, Deadline deadline) {
        if (index == null) {
            return IndexedSites.none(null);
        }
        Deadline half = deadline.within(deadline.remaining().dividedBy(2));
        try {
            return services.workers()
                    .start(half, () -> index.select(request, headers, deadline))
                    .result();
        } catch (WebContextException failure) {
            return IndexedSites.none(() -> {
                throw failure;
            });
        }
    }

    private Answer ask(SearchProvider provider, SearchOptions options, SearchRequest request, CallContext callContext) {
        Queue<String> notes = new ArrayBlockingQueue<>(MAX_NOTES);
        List<SearchHit> given = pipeline.call(
                provider, callContext, notes::offer, call -> provider.search(request.query(), options, call));
        Stream<Hit> cleaned = given.stream().anyMatch(hit -> hit.passages().isEmpty())
                ? given.stream().flatMap(hit -> Hit.of(hit).stream())
                : hitsOfPassages(given, request);
        List<Hit> hits = cleaned.filter(hit -> request.keeps(hit, provider.enforcesKeyword()))
                .toList();
        return new Answer(hits, notes.stream().map(this::shown).toList());
    }

    /** Only the index's passages are evidence: a provider's may come from a site's own search index, and not its pages. */
    private static Stream<Hit> hitsOfPassages(List<SearchHit> given, SearchRequest request) {
        List<List<IndexHit>> pages = given.stream()
                .map(hit -> request.withKeyword(hit.passages()))
                .filter(passages -> !passages.isEmpty())
                .toList();
        return PageVersions.currentFirst(pages, request.query()).stream()
                .flatMap(passages -> Hit.of(passages, null, request).stream());
    }

    private String shown(String note) {
        return Texts.shortLine(services.redactor().text(note), MAX_NOTE_LENGTH);
    }

    private SearchResults collect(List<Inquiry> inquiries, int limit, Deadline deadline, List<String> indexNotes) {
        Set<String> notes = new LinkedHashSet<>(indexNotes);
        Deadline allowance = deadline.within(SITE_ALLOWANCE);
        Map<String, List<Hit>> answers = new HashMap<>();
        Map<String, WebContextException> failures = new HashMap<>();
        for (Inquiry inquiry :
                inquiries.stream().sorted(comparing(Inquiry::optional)).toList()) {
            try {
                Answer answer =
                        inquiry.optional && !answers.isEmpty() ? answerBy(allowance, inquiry) : inquiry.job.result();
                notes.addAll(answer.notes);
                // A site without an index has not searched at all.
                if (!(inquiry.optional && answer.hits.isEmpty())) {
                    answers.put(inquiry.provider, answer.hits);
                }
            } catch (WebContextException failure) {
                failures.put(inquiry.provider, services.redactor().failure(failure));
            }
        }
        if (Thread.currentThread().isInterrupted()) {
            inquiries.forEach(inquiry -> inquiry.job.cancel());
            throw deadline.failure();
        }
        Fusion fusion = new Fusion();
        Map<String, WebContextException> failuresInOrder = new LinkedHashMap<>();
        for (Inquiry inquiry : inquiries) {
            String name = inquiry.provider;
            fusion.add(name, weights.getOrDefault(name, 1.0), answers.getOrDefault(name, List.of()));
            Optional.ofNullable(failures.get(name)).ifPresent(failure -> failuresInOrder.put(name, failure));
        }
        if (answers.isEmpty()) {
            throw nobodyAnswered(failuresInOrder);
        }
        return SearchResults.of(fusion.ranked(limit), failuresInOrder, List.copyOf(notes));
    }

    private static Answer answerBy(Deadline allowance, Inquiry inquiry) {
        if (!inquiry.job.endsBy(allowance)) {
            throw WebContextException.temporary(
                    Reason.TIMEOUT, "The site's index is still loading; it will take part in later searches");
        }
        return inquiry.job.result();
    }

    private WebContextException nobodyToAsk(boolean publicWeb) {
        if (index != null) {
            return new WebContextException(
                    Reason.FAILED,
                    "The index has no site to search, and no other provider is ready; check its location, or add a site");
        }
        String steps = providers.of(SearchProvider.class).stream()
                .filter(provider -> publicWeb || provider.searchesSitesDirectly())
                .map(provider -> "for " + provider.name() + ", "
                        + setupNeeded(provider)
                                .orElse("name a site (--site, or sites in SearchOptions), which needs no key"))
                .collect(joining("; "));
        if (steps.isEmpty()) {
            return new WebContextException(
                    Reason.FAILED,
                    publicWeb
                            ? "No search provider can serve this search; add webctx-all"
                            : "Providers that search the web are not asked about private sites; add webctx-site");
        }
        return new WebContextException(Reason.MISSING_CREDENTIALS, "No search provider is ready: " + steps);
    }

    private static WebContextException nobodyAnswered(Map<String, WebContextException> failures) {
        String message = "No search provider answered. " + Failures.list(failures);
        WebContextException first = failures.values().iterator().next();
        boolean alike = failures.values().stream().allMatch(failure -> failure.reason() == first.reason());
        return (alike ? first : new WebContextException(Reason.FAILED, message)).summingUp(message, failures);
    }

    private Optional<String> setupNeeded(SearchProvider provider) {
        return ProviderRegistry.setupNeeded(provider, services.settings());
    }
}
