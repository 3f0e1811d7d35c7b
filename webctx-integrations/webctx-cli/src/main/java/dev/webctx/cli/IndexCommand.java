package dev.webctx.cli;

import dev.webctx.WebContext;
import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexReport;
import dev.webctx.index.IndexedSite;
import dev.webctx.index.SourceOptions;
import dev.webctx.index.WebIndex;
import dev.webctx.kit.url.Urls;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "index",
        description = "Keep sites and files in an index, which search, read-link and mcp then use.",
        synopsisSubcommandLabel = "ACTION",
        footer = {
            "%nExamples:",
            "  webctx index add docs.example.com --index docs-index",
            "  webctx index add ./handbook --name handbook --index docs-index",
            "  webctx search how do I rotate a key --index docs-index",
            "  webctx index refresh --index docs-index"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class IndexCommand {
    @ParentCommand
    private WebctxCommand webctx;

    @Command(
            name = "add",
            description = "Add sites, folders, files, zips or jars. One that is already there is refreshed.",
            sortOptions = false)
    int add(
            @Parameters(arity = "1..*", paramLabel = "SOURCE", description = "URLs or paths.") List<String> sources,
            @Option(
                            names = "--name",
                            paramLabel = "NAME[@VERSION]",
                            description = "Default: from its URL or file name.")
                    @Nullable
                    String name,
            @Option(names = "--base-url", paramLabel = "URL", description = "Where people can open the files.")
                    @Nullable
                    String baseUrl,
            @Mixin PageSelectionOptions pages) {
        if (name != null && sources.size() > 1) {
            throw new IllegalArgumentException("--name names one source; add the others by commands of their own");
        }
        SourceOptions named = name == null ? SourceOptions.defaults() : SourceOptions.named(name);
        SourceOptions options = baseUrl == null ? named : named.baseUrl(ArgumentParser.url(baseUrl));
        CrawlOptions ofSite = pages.toBuilder().build();
        CrawlOptions ofFiles =
                pages.limit == null ? pages.toBuilder().limit(Integer.MAX_VALUE).build() : ofSite;
        return withIndex(index -> forEach(
                sources,
                typed -> update(
                        index,
                        typed,
                        () -> SourceArguments.path(typed)
                                .map(path -> index.add(path, options.crawl(ofFiles)))
                                .orElseGet(() -> index.add(siteUrl(typed), options.crawl(ofSite))))));
    }

    @Command(name = "refresh", description = "Bring sources up to date, reading only what may have changed.")
    int refresh(
            @Parameters(arity = "0..*", paramLabel = "SOURCE", description = "Names, URLs or paths. Default: all.")
                    @Nullable
                    List<String> sources,
            @Option(
                            names = "--force",
                            description = "Read every page, and believe a source that has changed all at once.")
                    boolean force) {
        return withIndex(index -> forEach(
                sources != null
                        ? sources
                        : sites(index).stream()
                                .map(site -> site.url().toString())
                                .toList(),
                typed -> update(index, typed, () -> {
                    String source = SourceArguments.known(typed, index::list);
                    return force ? index.forceRefresh(source) : index.refresh(source);
                })));
    }

    @Command(name = "remove", description = "Remove sources with all their pages.")
    int remove(
            @Parameters(arity = "1..*", paramLabel = "SOURCE", description = "Names, URLs or paths.")
                    List<String> sources) {
        return withIndex(index -> forEach(sources, typed -> removeSite(index, typed)));
    }

    @Command(name = "list", description = "List the sources in the index.")
    int list() {
        return withIndex(index -> {
            sites(index).forEach(site -> webctx.print(IndexOutput.site(site)));
            return 0;
        });
    }

    private int withIndex(ToIntFunction<WebIndex> action) {
        try (WebContext web = webctx.contextWithProgress("Indexing").build()) {
            return action.applyAsInt(WebctxCommand.indexOf(web)
                    .orElseThrow(() -> new IllegalArgumentException(
                            "Name the index with --index FOLDER_OR_URL, or in the variable WEBCTX_INDEX")));
        } catch (WebContextException failure) {
            webctx.streams().warn(CommandResult.warning("index", failure));
            return 1;
        }
    }

    private List<IndexedSite> sites(WebIndex index) {
        List<IndexedSite> sites = index.list();
        if (sites.isEmpty()) {
            webctx.streams().warn("The index has no sites; add one with 'webctx index add URL'");
        }
        return sites;
    }

    /** One site after another, so that each result is printed as soon as it is known. */
    private int forEach(List<String> urls, Function<String, CommandResult> action) {
        int status = 0;
        for (String typed : urls) {
            status |= webctx.print(action.apply(typed));
        }
        return status;
    }

    /** A name that was made from a file's is shown, since a search of it needs that. */
    private static CommandResult update(WebIndex index, String typed, Supplier<IndexReport> action) {
        try {
            IndexReport report = action.get();
            String name = Urls.isWeb(report.url())
                    ? ""
                    : index.list().stream()
                            .filter(site -> site.url().equals(report.url()))
                            .map(IndexedSite::fullName)
                            .findFirst()
                            .orElse("");
            return IndexOutput.report(Urls.shown(typed), name.equals(typed) ? "" : name, report);
        } catch (WebContextException failure) {
            return IndexOutput.failedUpdate(Urls.shown(typed), failure);
        }
    }

    private static String siteUrl(String typed) {
        String url = ArgumentParser.url(typed);
        if (!url.contains(":")) {
            throw new WebContextException(
                    Reason.NOT_FOUND,
                    "There is no such file or folder; give a path, or a URL such as https://example.com/");
        }
        return url;
    }

    private static CommandResult removeSite(WebIndex index, String typed) {
        try {
            if (!index.remove(SourceArguments.known(typed, index::list))) {
                throw new WebContextException(Reason.NOT_FOUND, "The index has no such site; see 'webctx index list'");
            }
            return IndexOutput.removed(Urls.shown(typed));
        } catch (WebContextException failure) {
            return IndexOutput.failedRemoval(Urls.shown(typed), failure);
        }
    }
}
