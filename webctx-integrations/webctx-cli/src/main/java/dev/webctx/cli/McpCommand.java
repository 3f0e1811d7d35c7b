package dev.webctx.cli;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.WebContext;
import dev.webctx.api.ReadOptions;
import dev.webctx.cli.mcp.HttpTransport;
import dev.webctx.cli.mcp.IndexTools;
import dev.webctx.cli.mcp.RequestCounter;
import dev.webctx.cli.mcp.ServedTools;
import dev.webctx.cli.mcp.StdioTransport;
import dev.webctx.index.RefreshSchedule;
import dev.webctx.index.WebIndex;
import dev.webctx.tools.Budget;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.WebTools;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "mcp",
        description = "Serve the tools to an MCP client on standard input and output, or to many over HTTP.",
        sortOptions = false,
        footer = {
            "%nThe tools are search, read, map and check_citations, and with an index",
            "list_sites. Each call is bounded; there are no totals unless flags set them.",
            "%nExamples:",
            "  webctx mcp",
            "  webctx mcp --scope docs.python.org --max-pages 20 --require-quotes",
            "  webctx mcp --index team-index --http 8750 --refresh-every 6h"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class McpCommand implements Callable<Integer> {
    private static final Pattern HOST_AND_PORT = Pattern.compile("(?:(\\[[^\\]]+]|[^:\\s]+):)?(\\d{1,5})");
    private static final Pattern TIME = Pattern.compile("(?i)([1-9]\\d{0,5}) ?([smhd])");
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int MAX_PORT = 65_535;

    private final RequestCounter requests = new RequestCounter();

    @ParentCommand
    private WebctxCommand webctx;

    @Option(
            names = "--http",
            paramLabel = "[HOST:]PORT",
            description =
                    "Serve at /mcp over HTTP, on loopback unless a host is given. A host needs WEBCTX_MCP_TOKEN, which clients then send as their bearer token.")
    private @Nullable String http;

    @Option(
            names = "--allow-indexing",
            description = "Offer add_site, with which a model adds a site in scope to the index.")
    private boolean allowIndexing;

    @Option(
            names = "--refresh-every",
            paramLabel = "TIME",
            description = "Refresh each source of the index once it is this old, such as 30m, 6h or 1d.")
    private @Nullable String refreshEvery;

    @Option(names = "--fresh", description = "Fetch a page anew for each read.")
    private boolean fresh;

    @Option(names = "--require-quotes", description = "Reject claims that have no quote.")
    private boolean requireQuotes;

    @Option(names = "--require-support", description = "Reject claims that plainly disagree with their sources.")
    private boolean requireSupport;

    @Option(names = "--max-searches", paramLabel = "N", description = "The most searches in all.")
    int searches = Budget.UNLIMITED;

    @Option(names = "--max-pages", paramLabel = "N", description = "The most distinct pages in all.")
    int pages = Budget.UNLIMITED;

    @Option(names = "--max-maps", paramLabel = "N", description = "The most site maps in all.")
    int maps = Budget.UNLIMITED;

    @Option(names = "--max-tokens", paramLabel = "N", description = "The most tokens of markdown in all.")
    private @Nullable Integer tokens;

    @Override
    @SuppressWarnings("try") // The schedule does its work by being open.
    public Integer call() throws IOException, InterruptedException {
        WebContext.Builder context = webctx.context();
        try (WebContext web = (allowIndexing ? context.observer(requests) : context).build();
                RefreshSchedule unused = startSchedule(web)) {
            WebIndex index = indexOf(web);
            IndexTools indexTools = index == null ? null : new IndexTools(index, requests, allowIndexing);
            if (http != null) {
                return serveHttp(http, new ServedTools(() -> newTask(web), indexTools));
            }
            WebTools task = newTask(web);
            StandardStreams streams = webctx.streams();
            StdioTransport.serve(
                    new ServedTools(() -> task, indexTools), WebctxCommand.version(), streams.in(), streams.out());
            return 0;
        }
    }

    /** Serves until the process ends or the thread is interrupted. */
    private int serveHttp(String typed, ServedTools tools) throws InterruptedException {
        Matcher parts = HOST_AND_PORT.matcher(typed.strip());
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > MAX_PORT) {
            throw new IllegalArgumentException(
                    "--http takes a port, or a host and a port, such as 8750 or 0.0.0.0:8750");
        }
        if (tokens != null || IntStream.of(searches, pages, maps).anyMatch(total -> total != Budget.UNLIMITED)) {
            throw new IllegalArgumentException(
                    "The --max-* totals count for one connection, and over HTTP there is none; leave them out");
        }
        String token = requireNonNullElse(System.getenv("WEBCTX_MCP_TOKEN"), "").strip();
        if (parts.group(1) != null && token.isEmpty()) {
            throw new IllegalArgumentException(
                    "With a host, --http needs a token; set the variable WEBCTX_MCP_TOKEN, or give only a port to serve on loopback");
        }
        String host = requireNonNullElse(parts.group(1), "127.0.0.1");
        InetSocketAddress address = new InetSocketAddress(host, Integer.parseInt(parts.group(2)));
        try (HttpTransport server = new HttpTransport(tools, WebctxCommand.version(), address, token, PATIENCE)) {
            webctx.streams().warn("Serving MCP at " + server.url(host));
            Thread.sleep(Long.MAX_VALUE);
            return 0;
        } catch (IOException unusable) {
            webctx.streams()
                    .warn("Could not listen on " + typed + " (" + unusable.getMessage()
                            + "); choose another port or host");
            return 1;
        }
    }

    private @Nullable RefreshSchedule startSchedule(WebContext web) {
        WebIndex index = indexOf(web);
        if (refreshEvery == null || index == null) {
            return null;
        }
        Matcher time = TIME.matcher(refreshEvery.strip());
        if (!time.matches()) {
            throw new IllegalArgumentException("--refresh-every takes a number and a unit, such as 90s, 30m, 6h or 1d");
        }
        String period = time.group(2).equalsIgnoreCase("d") ? "P" : "PT";
        return RefreshSchedule.every(Duration.parse(period + time.group(1) + time.group(2)))
                .start(index);
    }

    private @Nullable WebIndex indexOf(WebContext web) {
        Optional<WebIndex> index = WebctxCommand.indexOf(web);
        if (index.isEmpty() && (allowIndexing || refreshEvery != null)) {
            throw new IllegalArgumentException("--allow-indexing and --refresh-every need an index; pass --index");
        }
        return index.orElse(null);
    }

    private WebTools newTask(WebContext web) {
        return web.newTask(webctx.scope(), budget(), options());
    }

    private Budget budget() {
        Budget.Builder budget =
                Budget.perCall().toBuilder().searches(searches).pages(pages).maps(maps);
        if (tokens != null) {
            budget.evidenceTokens(tokens);
        }
        if (webctx.timeout != null) {
            budget.requestTimeout(webctx.timeout);
        }
        return budget.build();
    }

    private TaskOptions options() {
        ReadOptions.Builder read = ReadOptions.builder();
        if (fresh) {
            read.maxAge(Duration.ZERO);
        }
        return TaskOptions.builder()
                .shareSources(true)
                .requireQuotes(requireQuotes)
                .requireSupport(requireSupport)
                .read(read.build())
                .build();
    }
}
