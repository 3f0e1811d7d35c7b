package dev.webctx.cli;

import dev.webctx.WebContext;
import dev.webctx.api.Crawl;
import dev.webctx.api.CrawlOptions;
import dev.webctx.api.CrawlProgress;
import dev.webctx.api.CrawlResult;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.url.Urls;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "crawl",
        description = "Read every page under a URL as markdown. --timeout is each page's limit.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  webctx crawl docs.example.com --json > pages.jsonl",
            "  webctx crawl https://example.com/docs/ --limit 200 --exclude '/docs/v1/*'"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CrawlCommand implements Callable<Integer> {
    @ParentCommand
    private WebctxCommand webctx;

    @Parameters(arity = "1..*", paramLabel = "URL", description = "The sites, or parts of sites, to crawl.")
    private List<String> urls;

    @Mixin
    private PageSelectionOptions pages;

    @Option(names = "--depth", paramLabel = "N", description = "Go at most this many links from the first page.")
    int depth = Integer.MAX_VALUE;

    @Option(names = "--whole-page", description = "Keep menus, sidebars and footers.")
    private boolean wholePage;

    @Option(names = "--no-links", description = "Keep only the text of links.")
    private boolean noLinks;

    @Option(names = "--no-images", description = "Leave images out.")
    private boolean noImages;

    @Option(names = "--hosted-readers", description = "Ask hosted readers where needed. Each page may be billed.")
    private boolean hostedReaders;

    @Override
    public Integer call() {
        CrawlOptions options = options();
        boolean allGavePages = true;
        try (WebContext web = webctx.context().build()) {
            for (String typed : urls) {
                allGavePages &= crawl(web, typed, options);
            }
        }
        return allGavePages ? 0 : 1;
    }

    private CrawlOptions options() {
        CrawlOptions.Builder options = pages.toBuilder()
                .hostedReaders(hostedReaders)
                .readOptions(ReadOptions.builder()
                        .wholePage(wholePage)
                        .links(!noLinks)
                        .images(!noImages)
                        .build());
        if (depth != Integer.MAX_VALUE) {
            options.maxDepth(depth);
        }
        return options.build();
    }

    /** Returns whether the site gave a page. Nearly every site has a dead link, so one failed page is no failure. */
    private boolean crawl(WebContext web, String typed, CrawlOptions options) {
        StandardStreams streams = webctx.streams();
        PageFormatter formatter = new PageFormatter(true, true);
        String shown = Urls.shown(typed);
        try (Crawl crawl = web.crawl(ArgumentParser.url(typed), options)) {
            for (CrawlResult result : crawl) {
                String url = result.url().toString();
                webctx.print(result.page()
                        .map(page -> formatter.format(url, page))
                        .orElseGet(() -> formatter.format(url, result.failure().orElseThrow())));
                streams.progress("Crawling: " + crawl.progress());
            }
            streams.progress("");
            CrawlProgress done = crawl.progress();
            if (done.pages() > 0 && done.skipped() > 0) {
                streams.warn(shown + ": " + IndexOutput.describe(done.skippedByReason()));
            }
            crawl.truncationReason().ifPresent(reason -> streams.warn(shown + ": the crawl was cut short. " + reason));
            return done.pages() > 0;
        } catch (WebContextException failure) {
            webctx.print(formatter.format(shown, failure));
            return false;
        }
    }
}
