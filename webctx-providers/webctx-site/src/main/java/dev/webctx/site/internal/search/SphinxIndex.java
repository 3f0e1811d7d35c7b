package dev.webctx.site.internal.search;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.url.PercentEncoding;
import dev.webctx.spi.Response;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads Sphinx's {@code searchindex.js}, which has stems and headings but no text, with its {@code objects.inv}. */
final class SphinxIndex {
    private static final int MAX_DOCUMENTS = 200_000;
    private static final int MAX_ROLES = 1000;
    /** Sphinx says only whether a page has a word. One in a heading probably stands there several times. */
    private static final int HEADING_COUNT = 3;

    private static final Pattern START = Pattern.compile("Search\\.setIndex\\(\\s*+(?=\\{)");
    private static final Pattern DIRECTORY_BUILDER = Pattern.compile("BUILDER:\\s*+['\"]\\w*dirhtml");
    private static final Pattern LINK_SUFFIX = Pattern.compile("LINK_SUFFIX:\\s*+['\"]([\\w.]*+)['\"]");

    private final Manual manual;
    private final IndexBuilder index;
    private final List<String> names = new ArrayList<>();
    private final List<String> titles = new ArrayList<>();
    private final Map<String, String> roles = new HashMap<>();
    private int[] pages = {};

    private SphinxIndex(Manual manual) {
        this.manual = manual;
        this.index = manual.index;
    }

    /** Adds what the manual publishes, which may be nothing. */
    static void read(Manual manual) {
        manual.json("searchindex.js", START).ifPresent(new SphinxIndex(manual)::read);
    }

    /** The fields come in any order and refer to each other, so each pass reads what the next one needs. */
    private void read(JsonFile file) {
        List<String> fileNames = new ArrayList<>();
        file.read(Map.of(
                "docnames", into(names),
                "filenames", into(fileNames),
                "titles", into(titles),
                "objtypes", this::addRole));
        if (names.isEmpty()) {
            // Before Sphinx 1.5 these were the documents' names.
            names.addAll(fileNames);
        }
        Optional<Inventory> inventory = manual.inventory();
        addPages(inventory.stream().flatMap(Inventory::entries));
        file.read(Map.of("terms", stemsCounting(1), "titleterms", stemsCounting(HEADING_COUNT)));
        // An inventory has the objects too.
        JsonFile.MemberReader objects = inventory.isPresent() ? (prefix, listed) -> {} : this::addObjects;
        file.read(Map.of("alltitles", this::addHeading, "objects", objects));
        inventory.ifPresent(found -> found.addTo(manual));
    }

    private static JsonFile.MemberReader into(List<String> list) {
        return (name, value) -> {
            if (list.size() < MAX_DOCUMENTS) {
                list.add(value.asText());
            }
        };
    }

    private void addRole(String number, JsonNode role) {
        if (roles.size() < MAX_ROLES) {
            roles.put(number, role.asText());
        }
    }

    private void addPages(Stream<Inventory.Entry> inventory) {
        Map<String, String> addresses = new HashMap<>();
        inventory
                .filter(Inventory.Entry::isPage)
                .limit(MAX_DOCUMENTS)
                .forEach(entry -> addresses.put(entry.name(), entry.address()));
        UnaryOperator<String> byBuilder = addresses.keySet().containsAll(names) ? name -> name : addressRule();
        pages = new int[names.size()];
        Arrays.setAll(pages, document -> {
            String name = names.get(document);
            String title = document < titles.size() ? Manual.withoutTags(titles.get(document)) : "";
            return manual.page(
                    addresses.getOrDefault(name, byBuilder.apply(name)), title.equals("<no title>") ? "" : title);
        });
    }

    /** The options that Sphinx leaves for its own search page say how a document's name becomes an address. */
    private UnaryOperator<String> addressRule() {
        int maxBytes = manual.call.limits().pageBytes();
        String options = manual.file("_static/documentation_options.js", maxBytes)
                .map(Response::text)
                .orElse("");
        Matcher suffix = LINK_SUFFIX.matcher(options);
        String ending = suffix.find() ? suffix.group(1) : ".html";
        boolean folders = DIRECTORY_BUILDER.matcher(options).find();
        return name -> {
            String path = PercentEncoding.encodeAllBut("/-._~", name);
            return folders ? (path + "/").replaceFirst("(^|/)index/$", "$1") : path + ending;
        };
    }

    private JsonFile.MemberReader stemsCounting(int count) {
        return (stem, documents) -> {
            Stream<JsonNode> each = documents.isArray() ? Json.stream(documents) : Stream.of(documents);
            int[] inPages = each.mapToInt(this::page)
                    .filter(page -> page != IndexBuilder.NO_PAGE)
                    .toArray();
            for (int i = 0; i < count; i++) {
                index.stem(stem, inPages);
            }
        };
    }

    private void addHeading(String heading, JsonNode places) {
        places.forEach(place -> index.section(page(place.path(0)), Json.text(place.path(1)), heading, ""));
    }

    /** Sphinx lists a prefix's objects with their names last; before 4.3 it mapped the names to them. */
    private void addObjects(String prefix, JsonNode objects) {
        if (objects.isArray()) {
            objects.forEach(object -> addObject(prefix, Json.text(object.path(4)), object));
        } else {
            objects.properties().forEach(named -> addObject(prefix, named.getKey(), named.getValue()));
        }
    }

    private void addObject(String prefix, String name, JsonNode object) {
        String fullName = prefix.isEmpty() ? name : prefix + "." + name;
        String role = roles.getOrDefault(Json.text(object.path(1)), "");
        String anchor = switch (Json.text(object.path(3))) {
            case "" -> fullName;
            case "-" -> role.substring(role.indexOf(':') + 1) + "-" + fullName;
            default -> Json.text(object.path(3));
        };
        if (Inventory.definesName(role)) {
            index.definition(page(object.path(0)), anchor, fullName, fullName);
        }
    }

    private int page(JsonNode document) {
        int number = document.asInt(-1);
        return number >= 0 && number < pages.length ? pages[number] : IndexBuilder.NO_PAGE;
    }
}
