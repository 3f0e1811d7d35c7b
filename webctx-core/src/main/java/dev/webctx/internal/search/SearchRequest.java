package dev.webctx.internal.search;

import dev.webctx.api.IndexHit;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.guard.PrivateHosts;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.source.SourceName;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Hosts;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one search asks for: its words, what its hits must satisfy, and the options that tell providers so. */
public final class SearchRequest {
    private static final List<String> VIDEO_AND_SOCIAL = List.of(
            "youtube.com", "vimeo.com", "dailymotion.com", "twitch.tv", "tiktok.com", "instagram.com", "facebook.com");

    private static final int MAX_ALTERNATIVES = 3;
    private static final int MAX_ALTERNATIVE_LENGTH = 300;
    private static final Pattern WEB_URL = Pattern.compile("(?i)[\\s\\p{Z}\\uFEFF]*https?:");

    private final String query;
    private final SearchOptions options;
    private final List<String> alternatives = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final UrlScope scope;
    private final List<String> included;
    private final List<String> excluded;
    private final List<URI> sites;
    private final List<SiteArea> areas;
    private final List<String> sources;

    /**
     * Checks a search.
     *
     * @throws WebContextException if the query is blank or too long, or a site or a domain is refused
     */
    public SearchRequest(String written, SearchOptions options, UrlScope scope) {
        this.query = checkedQuery(written);
        this.options = options;
        takeAlternatives();
        this.scope = scope;
        this.included = domains(options.includeDomains());
        this.sources = options.sites().stream()
                .filter(site -> !WEB_URL.matcher(site).lookingAt())
                .toList();
        this.sites = options.sites().stream()
                .filter(site -> !sources.contains(site))
                .map(Urls::require)
                .map(Urls::withoutUserInfo)
                .toList();
        this.areas = sites.stream().map(SiteArea::under).toList();
        if (!scope.sources().named()) {
            sites.forEach(scope::require);
        }
        boolean wholeWeb = sites.isEmpty() && scope.sites().isEmpty() && included.isEmpty();
        Stream<String> unasked = VIDEO_AND_SOCIAL.stream()
                .filter(domain -> wholeWeb && !query.toLowerCase(Locale.ROOT).contains(domain));
        this.excluded = Stream.concat(domains(options.excludeDomains()).stream(), unasked)
                .distinct()
                .toList();
    }

    /** A model writes the other wordings, and a slip in one must not cost it the search. */
    private void takeAlternatives() {
        Set<String> seen = new HashSet<>(List.of("", query.toLowerCase(Locale.ROOT)));
        for (String text : options.alternatives()) {
            String whole = Texts.oneLine(text);
            String wording = Texts.abbreviate(whole, MAX_ALTERNATIVE_LENGTH);
            if (!seen.add(wording.toLowerCase(Locale.ROOT))) {
                notes.add("Alternatives that are blank or repeated were dropped");
            } else if (alternatives.size() == MAX_ALTERNATIVES) {
                notes.add("Only the first " + MAX_ALTERNATIVES + " alternatives were searched");
                return;
            } else {
                alternatives.add(wording);
                if (whole.length() > MAX_ALTERNATIVE_LENGTH) {
                    notes.add("An alternative was cut to " + MAX_ALTERNATIVE_LENGTH + " characters");
                }
            }
        }
    }

    /** Returns the options for a provider that searches the web, unless only private hosts or the index are wanted. */
    Optional<SearchOptions> forWeb() {
        List<String> named = namedHosts();
        List<String> shareable =
                named.stream().filter(host -> !PrivateHosts.looksPrivate(host)).toList();
        if (isOnlyForIndex() || (shareable.isEmpty() && !named.isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(options.toBuilder()
                .alternatives(List.of())
                .includeDomains(shareable)
                .excludeDomains(excluded)
                .sites(texts(sites.stream().filter(site -> !PrivateHosts.looksPrivate(Urls.host(site)))))
                .build());
    }

    /** Returns the options for a provider that searches sites directly, if any are named that the index lacks. */
    Optional<SearchOptions> forSites(boolean alone, IndexedSites indexed) {
        List<URI> inPart = sitesIndexedInPart(indexed);
        List<String> named = texts(namedSites().filter(site -> !indexed.covers(site) && !inPart.contains(site)));
        return named.isEmpty() || isOnlyForIndex()
                ? Optional.empty()
                : Optional.of(options.toBuilder()
                        .alternatives(alternatives())
                        .includeDomains(included)
                        .excludeDomains(excluded)
                        .sites(named)
                        .crawlSites(options.crawlSites() && (alone || !sites.isEmpty()))
                        .build());
    }

    /**
     * Returns the sites of which only the part that the index has is searched. A scope only bounds a search: where the index has
     * a part of it, that part is what the application chose.
     */
    List<URI> sitesIndexedInPart(IndexedSites indexed) {
        return namedSites()
                .filter(site -> sites.isEmpty() && !isOnlyForIndex())
                .filter(site ->
                        !indexed.covers(site) && !indexed.foldersUnder(site).isEmpty())
                .toList();
    }

    boolean keeps(Hit hit, boolean keywordEnforced) {
        return scope.allows(hit.url())
                && keepsHost(Urls.host(hit.url()))
                && (areas.isEmpty() || areas.stream().anyMatch(area -> area.contains(hit.url())))
                && (keywordEnforced || options.keyword().map(hit::mentions).orElse(true));
    }

    /** Returns the passages that hold the keyword, if there is one. */
    public List<IndexHit> withKeyword(List<IndexHit> passages) {
        return passages.stream()
                .filter(hit -> Snippets.mentions(hit.chunk(), keyword()))
                .toList();
    }

    /** Returns whether a page of an index's source may be a hit. It is named if it is one of the {@link #sources}. */
    public boolean keepsIndexed(SourceName source, URI url, boolean named) {
        boolean isWeb = Urls.isWeb(url);
        return scope.allowsIndexed(source, url)
                && (isWeb ? keepsHost(Urls.host(url)) : included.isEmpty())
                && (named
                        || options.sites().isEmpty()
                        || (isWeb && areas.stream().anyMatch(area -> area.contains(url))));
    }

    /** Returns those of the options' sites that are no web URLs, and so name a part of the index. */
    public List<String> sources() {
        return sources;
    }

    private boolean isOnlyForIndex() {
        return scope.sources().only()
                || (!options.sites().isEmpty() && sites.stream().noneMatch(scope::allows));
    }

    /** Returns the query, on one line. */
    public String query() {
        return query;
    }

    public int limit() {
        return options.limit();
    }

    public UrlScope scope() {
        return scope;
    }

    /** Returns the other wordings to search for. */
    public List<String> alternatives() {
        return List.copyOf(alternatives);
    }

    /** Returns what was dropped from the options. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Returns the phrase that each hit must hold, or the empty string. */
    public String keyword() {
        return options.keyword().orElse("");
    }

    /** Returns the URLs that the scope and the options name, some of which may have paths. */
    public List<URI> namedUrls() {
        return Stream.concat(scope.sites().stream(), areas.stream().map(SiteArea::folder))
                .toList();
    }

    private boolean keepsHost(String host) {
        return excluded.stream().noneMatch(domain -> Hosts.isWithin(host, domain))
                && (included.isEmpty() || included.stream().anyMatch(domain -> Hosts.isWithin(host, domain)));
    }

    /** The narrowest of the sites, the scope and the included domains. */
    private Stream<URI> namedSites() {
        if (!sites.isEmpty()) {
            return sites.stream().filter(scope::allows);
        }
        Stream<URI> ofDomains = options.includeDomains().stream()
                .map(domain -> URI.create("https://" + host(domain) + "/"))
                .filter(scope::allows);
        return Stream.concat(scope.sites().stream().filter(site -> keepsHost(Urls.host(site))), ofDomains)
                .distinct();
    }

    private List<String> namedHosts() {
        if (sites.isEmpty() && scope.sites().isEmpty()) {
            return included;
        }
        List<URI> named = sites.isEmpty() && included.isEmpty()
                ? scope.sites()
                : namedSites().toList();
        return named.isEmpty()
                ? included
                : named.stream().map(Urls::host).distinct().toList();
    }

    private static String checkedQuery(String written) {
        if (written.length() > Searcher.MAX_QUERY_LENGTH) {
            throw new WebContextException(
                    Reason.REFUSED,
                    "The query is longer than " + Searcher.MAX_QUERY_LENGTH + " characters; give a few key words");
        }
        String query = Texts.oneLine(written);
        if (query.isEmpty()) {
            throw new WebContextException(Reason.REFUSED, "The query is blank; give a few words to search for");
        }
        return query;
    }

    private static List<String> texts(Stream<URI> urls) {
        return urls.map(URI::toString).toList();
    }

    private static List<String> domains(List<String> written) {
        return written.stream()
                .map(SearchRequest::host)
                .map(Hosts::withoutWww)
                .distinct()
                .toList();
    }

    /** People also write a domain as a URL, or with a wildcard. */
    private static String host(String domain) {
        String bare = domain.strip().replaceFirst("^(?:(?i:https?://)|\\*?\\.)", "");
        return Urls.parse("https://" + bare)
                .map(Urls::host)
                .orElseThrow(() -> new WebContextException(
                        Reason.REFUSED,
                        "Not a domain: \"" + Texts.abbreviate(domain, 100) + "\". Give one such as example.com"));
    }
}
