package dev.webctx.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.WebContext;
import dev.webctx.api.MapOptions;
import dev.webctx.api.SiteLink;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.markdown.MarkdownText;
import dev.webctx.kit.url.Urls;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "map-site",
        description = "List the pages under a URL, from its sitemaps, llms.txt or links.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  webctx map-site docs.example.com",
            "  webctx map-site https://example.com/blog/ --limit 200 --json"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class MapSiteCommand implements Callable<Integer> {
    @ParentCommand
    private WebctxCommand webctx;

    @Parameters(arity = "1..*", paramLabel = "URL", description = "The sites, or parts of sites, to map.")
    private List<String> urls;

    @Option(names = "--limit", paramLabel = "N", description = "The most URLs for each. Default: 5000.")
    Integer limit = MapOptions.defaults().limit();

    @Option(names = "--mapper", paramLabel = "NAME", description = "Ask only this one: site, firecrawl or contextdev.")
    String mapper = "";

    @Override
    public Integer call() {
        MapOptions options = MapOptions.builder().mapper(mapper).limit(limit).build();
        try (WebContext web = webctx.contextWithProgress("Mapping").build()) {
            return webctx.printAll(urls, typed -> map(web, typed, options));
        }
    }

    private CommandResult map(WebContext web, String typed, MapOptions options) {
        String shown = Urls.shown(typed);
        try {
            SiteMap map = web.map(ArgumentParser.url(typed), options);
            String status = map.links().isEmpty() ? "empty" : "ok";
            String cut = map.truncationReason().orElse(null);
            String warning = shown + ": the map was cut short. " + cut
                    + (map.links().size() == limit ? "; for more, raise --limit" : "");
            return new CommandResult(
                    () -> json(shown, status, map.links(), map.truncated(), cut),
                    () -> text(map),
                    map.truncated() ? List.of(warning) : List.of(),
                    false);
        } catch (WebContextException failure) {
            return CommandResult.failure(
                    shown, failure, () -> json(shown, failure.reason().code(), List.of(), false, failure.getMessage()));
        }
    }

    private static String text(SiteMap map) {
        StringBuilder text =
                new StringBuilder("total urls found: " + map.links().size() + "\n\n");
        for (SiteLink link : map.links()) {
            text.append("- ").append(link.url()).append('\n');
            Stream.concat(link.title().stream(), link.description().stream())
                    .forEach(line ->
                            text.append("- ").append(MarkdownText.escape(line)).append('\n'));
            text.append('\n');
        }
        return text.toString();
    }

    private static ObjectNode json(
            String shown, String status, List<SiteLink> links, boolean truncated, @Nullable String message) {
        ObjectNode line = Json.object().put("url", shown).put("status", status);
        ArrayNode pages = line.putArray("links");
        links.forEach(link -> pages.addObject()
                .put("url", link.url().toString())
                .put("title", link.title().orElse(null))
                .put("description", link.description().orElse(null)));
        return line.put("truncated", truncated).put("message", message);
    }
}
