package dev.webctx.cli;

import dev.webctx.WebContext;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.url.Urls;
import dev.webctx.tools.Focus;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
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
            return webctx.printAll(urls, typed -> read(web, typed, built));
        }
    }

    private CommandResult read(WebContext web, String typed, ReadOptions options) {
        String url = ArgumentParser.url(typed);
        String shown = Urls.shown(typed);
        PageFormatter formatter = new PageFormatter(urls.size() > 1, maxTokens == null);
        try {
            Page whole = web.read(url, options);
            Page page = maxTokens == null
                    ? whole
                    : Focus.on(focus).sectionOf(url).maxTokens(maxTokens).apply(whole);
            return formatter.format(shown, page);
        } catch (WebContextException failure) {
            return formatter.format(shown, failure);
        }
    }
}
