package dev.webctx.site.internal.search;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Texts;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the {@code search_index.json} of MkDocs and of Material for MkDocs: each page, then each of its sections. */
final class MkDocsIndex {
    private static final int COMPARED_LENGTH = 40;
    private static final Pattern START = Pattern.compile("^(?=[^<{]{0,8}\\{\\s*+\"(config|docs|index|items)\")");
    private static final Pattern MARKUP = Pattern.compile("</(p|code|li|pre)>|&(amp|lt|gt|quot);");

    private final Manual manual;
    private int openPage = IndexBuilder.NO_PAGE;
    private String openTitle = "";
    private String openText = "";

    private MkDocsIndex(Manual manual) {
        this.manual = manual;
    }

    /** Adds what the manual publishes, which may be nothing. */
    static void read(Manual manual) {
        manual.json("search/search_index.json", START).ifPresent(new MkDocsIndex(manual)::read);
    }

    private void read(JsonFile file) {
        file.read(Map.of("docs", (name, entry) -> add(entry)));
        closePage();
        manual.inventory().ifPresent(inventory -> inventory.addTo(manual));
    }

    private void add(JsonNode entry) {
        if (!entry.path("location").isTextual()) {
            return;
        }
        // Before MkDocs 1.0 a location began with a slash, and was relative all the same.
        String location = entry.path("location").asText().replaceFirst("^/(?!/)", "");
        String title = plain(entry.path("title"));
        String text = plain(entry.path("text"));
        int page = manual.page(location, title);
        if (Manual.anchor(location).isEmpty()) {
            closePage();
            openPage = page;
            openTitle = title;
            openText = text;
            return;
        }
        if (page == openPage && !text.isEmpty()) {
            // MkDocs, unlike Material, repeats the text of all sections in the page's own entry.
            int repeat = openText.indexOf(text.substring(0, Math.min(text.length(), COMPARED_LENGTH)));
            openText = repeat < 0 ? openText : openText.substring(0, repeat);
            closePage();
        }
        manual.index.section(page, Manual.anchor(location), title, text);
    }

    private void closePage() {
        if (!openText.isBlank()) {
            manual.index.section(openPage, "", openTitle, openText.strip());
        }
        openText = "";
    }

    /** Material writes HTML, and MkDocs plain text in which a {@code <} is just that. */
    private static String plain(JsonNode value) {
        String text = Json.text(value);
        return Texts.oneLine(MARKUP.matcher(text).find() ? Manual.withoutTags(text) : text);
    }
}
