package dev.webctx.cli;

import dev.webctx.WebContext;
import dev.webctx.api.ReadOptions;
import dev.webctx.cli.mcp.ToolServer;
import dev.webctx.tools.Budget;
import dev.webctx.tools.TaskOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "mcp",
        description = "Serve the tools to an MCP client on standard input and output.",
        sortOptions = false,
        footer = {
            "%nThe tools are search, read, map and check_citations. Each call is bounded;",
            "the connection has no totals unless flags set them.",
            "%nExamples:",
            "  webctx mcp",
            "  webctx mcp --scope docs.python.org --max-pages 20 --require-quotes"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class McpCommand implements Callable<Integer> {
    @ParentCommand
    private WebctxCommand webctx;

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
    public Integer call() throws IOException, InterruptedException {
        try (WebContext web = webctx.context().build()) {
            StandardStreams streams = webctx.streams();
            ToolServer.serve(
                    web.newTask(webctx.scope(), budget(), options()),
                    WebctxCommand.version(),
                    streams.in(),
                    streams.out());
        }
        return 0;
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
                .longLived(true)
                .requireQuotes(requireQuotes)
                .requireSupport(requireSupport)
                .read(read.build())
                .build();
    }
}
