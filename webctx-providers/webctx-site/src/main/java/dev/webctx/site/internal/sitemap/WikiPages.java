package dev.webctx.site.internal.sitemap;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.response.MediaTypes;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.PercentEncoding;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.kit.url.Urls;
import dev.webctx.site.internal.SameOrigin;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.SiteListing;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The pages and files that a MediaWiki lists through its API. Unlike its links, the list has the pages that nothing links to,
 * says when each changed, and leads to no tool. It leaves out discussions, templates and the wiki's own machinery.
 */
public final class WikiPages {
    /** File descriptions, interface messages, templates and Lua modules. Odd numbers are discussions. */
    private static final Set<Integer> MACHINERY = Set.of(6, 8, 10, 828);

    private static final String PAGES = "generator=allpages&gapfilterredir=nonredirects&gaplimit=500"
            + "&prop=info%7Credirects&inprop=url&rdprop=title&rdlimit=max&gapnamespace=";
    private static final String FILES = "list=allimages&ailimit=500&aiprop=url%7Csha1%7Cmime";
    private static final int MAX_OTHER_NAMES = 12;

    private final URI api;
    private final SiteListing listing;
    private final Call call;
    private boolean full;

    private WikiPages(URI api, SiteListing listing, Call call) {
        this.api = api;
        this.listing = listing;
        this.call = call;
    }

    /** Adds the pages of the wiki, and returns false if the site is none or keeps its list to itself. */
    public static boolean read(SiteListing listing, Call call) {
        URI api = listing.declaredLists().stream()
                .filter(list -> PageUrls.isWikiApi(list)
                        && SiteArea.under(listing.url()).isSameSite(list))
                .map(list -> PageUrls.moveTo(listing.url(), list).resolve("api.php"))
                .findFirst()
                .orElse(null);
        if (api == null || !listing.allows(api)) {
            return false;
        }
        try {
            new WikiPages(api, listing, call).readAll();
            listing.complete();
            return true;
        } catch (WebContextException failure) {
            call.reportIncomplete("The wiki's list of pages could not be read, so only linked pages were found: "
                    + failure.getMessage());
            return false;
        }
    }

    private void readAll() {
        for (JsonNode namespace :
                ask("meta=siteinfo&siprop=namespaces").path("query").path("namespaces")) {
            int id = namespace.path("id").asInt(-1);
            if (id >= 0 && id % 2 == 0 && !MACHINERY.contains(id)) {
                readNamespace(id);
            }
        }
        forEachPart(FILES, reply -> reply.at("/query/allimages").forEach(this::addFile));
    }

    private void addFile(JsonNode file) {
        if (MediaTypes.mayBeDocument(file.path("mime").asText())) {
            add(file.path("url").asText(), "", file.path("sha1").asText());
        }
    }

    /** The names of a batch's redirects may come in several replies, of which one has the pages' own facts. */
    private void readNamespace(int id) {
        Map<String, JsonNode> facts = new TreeMap<>();
        Map<String, List<String>> otherNames = new HashMap<>();
        forEachPart(PAGES + id, reply -> {
            for (JsonNode page : reply.path("query").path("pages")) {
                String title = page.path("title").asText();
                if (page.has("fullurl")) {
                    facts.put(title, page);
                }
                otherNames
                        .computeIfAbsent(title, none -> new ArrayList<>())
                        .addAll(page.path("redirects").findValuesAsText("title"));
            }
            if (reply.has("batchcomplete")) {
                facts.forEach((title, page) -> addPage(page, otherNames.getOrDefault(title, List.of())));
                facts.clear();
                otherNames.clear();
            }
        });
    }

    /** A page is "touched" also when a template in it changes. The names of its redirects stand in its title, so
     * that a search for one finds it. */
    private void addPage(JsonNode page, List<String> otherNames) {
        String names = otherNames.stream().limit(MAX_OTHER_NAMES).collect(joining(", "));
        String title = page.path("title").asText() + (names.isEmpty() ? "" : " (" + names + ")");
        String version =
                page.path("touched").asText() + " " + page.path("lastrevid").asText() + " " + names.hashCode();
        add(page.path("fullurl").asText(), title, version);
    }

    /** A wiki behind a proxy may name itself by another host, so each address is put on the origin that answered. */
    private void add(String address, String title, String version) {
        Urls.resolve(api, address)
                .map(url -> PageUrls.moveTo(api, url))
                .ifPresent(url -> full |= !listing.add(SiteLink.of(url, title, null), version));
    }

    private void forEachPart(String query, Consumer<JsonNode> parts) {
        Set<String> asked = new HashSet<>();
        String next = "";
        while (!full && asked.add(next)) {
            JsonNode reply = ask(query + next);
            parts.accept(reply);
            next = reply.path("continue").properties().stream()
                    .map(field -> "&" + PercentEncoding.encode(field.getKey()) + "="
                            + PercentEncoding.encode(field.getValue().asText()))
                    .collect(joining());
        }
    }

    private JsonNode ask(String query) {
        URI url = URI.create(api + "?action=query&format=json&formatversion=2&" + query);
        JsonNode reply =
                Json.parse(SameOrigin.fetchList(url, Request::get, call).text());
        if (!reply.has("query") && !reply.has("batchcomplete")) {
            throw new WebContextException(Reason.FAILED, "Its API refused the request");
        }
        return reply;
    }
}
