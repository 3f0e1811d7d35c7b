package dev.webctx.internal.index;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.state.FolderKeys;
import dev.webctx.internal.index.state.SiteSource;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.search.SearchRequest;
import dev.webctx.internal.source.SourceName;
import dev.webctx.internal.source.SourceUrls;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.index.IndexFilter;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The sources and folders that one search covers: those within its scope and its sites that its caller may see, and of each
 * name only the newest version, unless it names another.
 */
final class SourceSelection {
    private static final int MAX_NAMES_SHOWN = 40;

    private final SearchRequest request;
    private final Set<String> named = new HashSet<>();
    private final Set<String> namedWithVersion = new HashSet<>();
    private final List<URI> localAreas = new ArrayList<>();
    private final List<SiteState> sites = new ArrayList<>();
    private final Set<String> folders = new HashSet<>();

    /**
     * Selects from the stored sources.
     *
     * @throws WebContextException if a name is not a source's, or the caller may see none of the sources to search
     */
    SourceSelection(List<SiteState> stored, SearchRequest request, SiteAccess.Caller caller) {
        this.request = request;
        request.sources().forEach(written -> resolve(written, stored, caller));
        List<SiteState> wanted = stored.stream()
                .filter(site -> allowedFolders(site).findAny().isPresent())
                .toList();
        List<SiteState> visible =
                wanted.stream().filter(site -> caller.refusal(site) == null).toList();
        if (visible.isEmpty() && !wanted.isEmpty()) {
            throw requireNonNull(caller.refusal(wanted.get(0)));
        }
        for (SiteState site : visible) {
            if (namedWithVersion.contains(site.key()) || isNewest(site, visible)) {
                sites.add(site);
                allowedFolders(site).forEach(folders::add);
            }
        }
    }

    /** Returns the sources of which a scope allows anything, whatever their version. */
    static List<SiteState> within(UrlScope scope, List<SiteState> stored, SiteAccess.Caller caller) {
        return stored.stream()
                .filter(site -> caller.refusal(site) == null && allowsAny(scope, site))
                .toList();
    }

    static boolean isNewest(SiteState site, List<SiteState> among) {
        SourceName name = site.source().name();
        return among.stream().noneMatch(other -> other.source().name().supersedes(name));
    }

    /** Returns the failure for a name or a URL that none of the sources has. */
    static WebContextException noSuchSource(String written, List<SiteState> sources) {
        String known =
                sources.stream().limit(MAX_NAMES_SHOWN).map(SiteState::fullName).collect(joining(", "));
        return new WebContextException(
                Reason.NOT_FOUND,
                "The index has no such site or name as \"" + Texts.abbreviate(Urls.shown(written), 100) + "\""
                        + (known.isEmpty() ? "" : ", but has " + known)
                        + (sources.size() > MAX_NAMES_SHOWN ? " and more" : "")
                        + "; add it, or give a name or URL from the index's list");
    }

    List<SiteState> sites() {
        return sites;
    }

    IndexFilter storeFilter() {
        return IndexFilter.of(sites.stream().map(SiteState::key).toList(), folders);
    }

    boolean keeps(URI url) {
        return sites.stream()
                .anyMatch(site -> keeps(site, url)
                        && (sites.size() == 1 || site.audience().mayHold(url)));
    }

    /** What is written may be a name, a local source's URL, or that of a folder in one. */
    private void resolve(String written, List<SiteState> stored, SiteAccess.Caller caller) {
        URI url = SourceUrls.parse(written).orElse(null);
        SourceName name = SourceName.parse(written);
        // A name outside the scope is not told from one that no source has.
        List<SiteState> known = stored.stream()
                .filter(site -> caller.refusal(site) != null || allowsAny(request.scope(), site))
                .toList();
        List<String> keys = known.stream()
                .filter(site -> name.names(site.source().name())
                        || (url != null && site.key().equals(SiteSource.keyOf(url))))
                .map(SiteState::key)
                .toList();
        named.addAll(keys);
        if (url != null || !name.version().isEmpty()) {
            namedWithVersion.addAll(keys);
        }
        if (keys.isEmpty()) {
            if (url == null || known.stream().noneMatch(site -> site.audience().overlaps(url))) {
                throw noSuchSource(written, within(request.scope(), stored, caller));
            }
            localAreas.add(url);
        }
    }

    private static boolean allowsAny(UrlScope scope, SiteState site) {
        return partsOf(site, scope.sites())
                .anyMatch(url -> scope.allowsIndexed(site.source().name(), url));
    }

    private boolean keeps(SiteState site, URI url) {
        boolean isNamed =
                named.contains(site.key()) || localAreas.stream().anyMatch(area -> FolderKeys.contains(area, url));
        return request.keepsIndexed(site.source().name(), url, isNamed);
    }

    private Stream<String> allowedFolders(SiteState site) {
        List<URI> paths =
                Stream.concat(request.namedUrls().stream(), localAreas.stream()).toList();
        return partsOf(site, paths).filter(url -> keeps(site, url)).map(FolderKeys::key);
    }

    /**
     * A filter that allows a folder allows all that lies under it. So it either allows the origin's whole folder, or just
     * some of the paths that it names.
     */
    private static Stream<URI> partsOf(SiteState site, List<URI> paths) {
        List<URI> parts = new ArrayList<>();
        for (URI folder : site.audience().folders()) {
            parts.add(folder);
            for (URI path : paths) {
                URI url = Urls.isWeb(path) && Urls.isWeb(folder)
                        ? URI.create(Urls.origin(folder) + path.getRawPath())
                        : path;
                if (FolderKeys.contains(folder, url)) {
                    parts.add(url);
                }
            }
        }
        return parts.stream();
    }
}
