package dev.webctx.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.WebContext;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.common.json.Json;
import dev.webctx.common.markdown.MarkdownText;
import dev.webctx.common.markdown.MarkdownTree;
import dev.webctx.common.text.Texts;
import dev.webctx.common.url.Urls;
import dev.webctx.tools.Focus;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "read-link",
        description = "Read pages, PDFs and GitHub links as markdown.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  webctx read-link https://docs.example.com/guide",
            "  webctx read-link example.com/manual.pdf --focus retries --max-tokens 800"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReadLinkCommand implements Callable<Integer> {
    private static final Pattern OPENING_HEADING = Pattern.compile("\\s*(#{1,6} .{1,2000})(?:\\n+|$)");

    @ParentCommand
    private WebctxCommand webctx;

    @Parameters(arity = "1..*", paramLabel = "URL", description = "The pages to read.")
    private List<String> urls;

    @Option(names = "--focus", paramLabel = "TEXT", description = "What to keep if --max-tokens cuts the page.")
    String focus = "";

    @Option(names = "--max-tokens", paramLabel = "N", description = "Cut the markdown to about this many tokens.")
    private @Nullable Integer maxTokens;

    @Option(names = "--fresh", description = "Accept no cached copy, not even a hosted reader's.")
    private boolean fresh;

    @Option(names = "--whole-page", description = "Keep menus, sidebars and footers.")
    private boolean wholePage;

    @Option(names = "--no-links", description = "Keep only the text of links.")
    private boolean noLinks;

    @Option(names = "--no-images", description = "Leave images out.")
    private boolean noImages;

    @Option(names = "--obey-robots", description = "Refuse what the site's robots.txt forbids.")
    private boolean obeyRobots;

    @Override
    public Integer call() {
        ReadOptions.Builder options = ReadOptions.builder()
                .wholePage(wholePage)
                .links(!noLinks)
                .images(!noImages)
                .obeyRobots(obeyRobots);
        if (fresh) {
            options.maxAge(Duration.ZERO);
        }
        if (maxTokens == null && !focus.isBlank()) {
            webctx.streams().warn("Without --max-tokens the whole page is printed, whatever the --focus");
        }
        ReadOptions built = options.build();
        try (WebContext web = webctx.context().build()) {
            return UrlBatchRunner.run(urls, typed -> read(web, typed, built), webctx.streams());
        }
    }

    private CommandResult read(WebContext web, String typed, ReadOptions options) {
        String url = ArgumentParser.url(typed);
        String shown = Urls.shown(typed);
        try {
            Page whole = web.read(url, options);
            Page page = maxTokens == null
                    ? whole
                    : Focus.on(focus).sectionOf(url).maxTokens(maxTokens).apply(whole);
            return webctx.json ? CommandResult.json(json(shown, page), List.of(), false) : text(shown, page);
        } catch (WebContextException failure) {
            List<String> warnings = List.of(CommandResult.warning(shown, failure));
            return webctx.json
                    ? CommandResult.json(json(shown, failure), warnings, true)
                    : new CommandResult("", warnings, true);
        }
    }

    private CommandResult text(String shown, Page page) {
        String title = page.title().isEmpty() ? page.finalUrl().toString() : page.title();
        Matcher heading = OPENING_HEADING.matcher(page.markdown());
        boolean doubled = heading.lookingAt()
                && Texts.oneLine(MarkdownTree.plainText(MarkdownTree.parse(heading.group(1))))
                        .equals(title);
        String body = doubled ? page.markdown().substring(heading.end()) : page.markdown();
        String text = "# " + MarkdownText.escape(title).replaceFirst("^(\\d+)\\\\", "$1") + "\n\n**URL:** "
                + page.finalUrl() + "\n\n" + body;
        List<String> warnings =
                page.truncated() && maxTokens == null ? List.of(shown + ": only a part was read") : List.of();
        return new CommandResult(text.stripTrailing() + (urls.size() > 1 ? "\n\n" : "\n"), warnings, false);
    }

    private static ObjectNode json(String shown, Page page) {
        return Json.object()
                .put("url", shown)
                .put("status", "ok")
                .put("finalUrl", page.finalUrl().toString())
                .put("title", page.title())
                .put("markdown", page.markdown())
                .put("reader", page.reader())
                .put(
                        "retrievedAt",
                        page.retrievedAt().truncatedTo(ChronoUnit.SECONDS).toString())
                .put("truncated", page.truncated())
                .putNull("message");
    }

    private static ObjectNode json(String shown, WebContextException failure) {
        return Json.object()
                .put("url", shown)
                .put("status", failure.reason().code())
                .putNull("finalUrl")
                .putNull("title")
                .putNull("markdown")
                .putNull("reader")
                .putNull("retrievedAt")
                .put("truncated", false)
                .put("message", failure.getMessage());
    }
}
