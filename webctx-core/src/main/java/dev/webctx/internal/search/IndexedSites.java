package dev.webctx.internal.search;

import dev.webctx.api.OriginHeader;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.kit.url.SiteArea;
import java.net.URI;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a context's index that one search may see.
 *
 * @param starts the URLs that its sites were added by
 * @param folders the folders on the web that its pages lie in
 * @param labels how a note shows its sites: by their folders on the web, and else by their names
 * @param notes say why hits may be missing
 * @param search gives the best pages; null if there is nothing to search
 */
public record IndexedSites(
        List<URI> starts,
        List<URI> folders,
        List<String> labels,
        List<String> notes,
        @Nullable Supplier<Searcher.Answer> search) {
    /** Finds the part for a search. It may wait for the store. */
    public interface Source {
        /** Returns the sites that have pages within the request's scope and sites. */
        IndexedSites select(SearchRequest request, List<OriginHeader> taskHeaders, Deadline deadline);
    }

    /** Returns no sites, for a context that has no index or one that has failed. */
    static IndexedSites none(@Nullable Supplier<Searcher.Answer> search) {
        return new IndexedSites(List.of(), List.of(), List.of(), List.of(), search);
    }

    /** Returns whether the index has a site that the URL lies in. */
    boolean covers(URI url) {
        return Stream.concat(starts.stream(), folders.stream())
                .anyMatch(site -> SiteArea.under(site).contains(url));
    }

    List<URI> foldersUnder(URI url) {
        return folders.stream().filter(SiteArea.under(url)::contains).toList();
    }
}
