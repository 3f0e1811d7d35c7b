package dev.webctx.internal.index.state;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.kit.json.Json;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Who may see a site's pages. It is stored before any page that depends on it, and so may be stricter than they need.
 *
 * @param origins where the pages came from. A site has several if it redirects, as from http to https
 * @param accounts those of its pages that came with headers
 * @param withholds whether a page is withheld
 */
public record Audience(List<Origin> origins, Set<String> accounts, boolean withholds) {
    static final Audience NONE = new Audience(List.of(), Set.of(), false);

    /**
     * An origin that pages came from, and how.
     *
     * @param folder the longest path that all those pages are at or under, with a trailing slash
     * @param isPrivate whether any of them came from a private address
     * @param withHeaders whether any of them was asked for with the context's headers
     */
    public record Origin(URI folder, boolean isPrivate, boolean withHeaders) {
        /** Returns how the same origin gave another page. */
        public Origin at(URI page) {
            return new Origin(FolderKeys.commonFolder(page, page), isPrivate, withHeaders);
        }

        /** A restriction is never lifted, since pages that came under it may still be stored. */
        private Origin and(Origin other) {
            return new Origin(
                    FolderKeys.commonFolder(folder, other.folder),
                    isPrivate || other.isPrivate,
                    withHeaders || other.withHeaders);
        }
    }

    /** Returns whether the site may hold a page at this URL. */
    public boolean mayHold(URI url) {
        return origins.stream().anyMatch(origin -> FolderKeys.contains(origin.folder, url));
    }

    /** Returns whether the site may hold a page at or under this URL. */
    public boolean overlaps(URI area) {
        return mayHold(area) || origins.stream().anyMatch(origin -> FolderKeys.contains(area, origin.folder));
    }

    public List<URI> folders() {
        return origins.stream().map(Origin::folder).toList();
    }

    public boolean needsHeaders() {
        return origins.stream().anyMatch(Origin::withHeaders);
    }

    public boolean isPrivate() {
        return origins.stream().anyMatch(Origin::isPrivate);
    }

    public Audience with(Origin added) {
        Map<String, Origin> byName = new LinkedHashMap<>();
        origins.forEach(known -> byName.put(FolderKeys.root(known.folder), known));
        byName.merge(FolderKeys.root(added.folder), added, Origin::and);
        return new Audience(List.copyOf(byName.values()), accounts, withholds);
    }

    /** Returns this audience once it has a page in that state. */
    public Audience with(PageState page) {
        Set<String> all = new TreeSet<>(accounts);
        all.add(page.retrieval().account());
        all.remove(PageState.ANYONE);
        return new Audience(origins, all, withholds || page.withheld());
    }

    /** Returns this audience once the site has no page left but on the URL's origin. */
    public Audience onlyAt(URI url) {
        List<Origin> kept = origins.stream()
                .filter(origin -> FolderKeys.root(origin.folder).equals(FolderKeys.root(url)))
                .toList();
        return new Audience(kept, accounts, withholds);
    }

    static Audience read(JsonNode json) {
        List<Origin> origins = Json.stream(json.path("sources"))
                .map(origin -> new Origin(
                        URI.create(origin.path("folder").asText()),
                        origin.path("private").asBoolean(),
                        origin.path("withHeaders").asBoolean()))
                .toList();
        Set<String> accounts = StateFormat.isFirst(json) && origins.stream().anyMatch(Origin::withHeaders)
                ? Set.of(PageState.UNKNOWN_ACCOUNT)
                : Set.copyOf(Json.texts(json.path("accounts")));
        return new Audience(origins, accounts, json.path("withholds").asBoolean());
    }

    void write(ObjectNode json) {
        ArrayNode list = json.put("withholds", withholds).putArray("sources");
        origins.forEach(origin -> list.addObject()
                .put("folder", origin.folder.toString())
                .put("private", origin.isPrivate)
                .put("withHeaders", origin.withHeaders));
        Json.putList(json, "accounts", List.copyOf(accounts));
    }
}
