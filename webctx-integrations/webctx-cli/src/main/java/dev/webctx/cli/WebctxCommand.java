package dev.webctx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.index.WebIndex;
import dev.webctx.kit.url.Urls;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command above the verbs, with the flags that they share. */
@Command(
        name = "webctx",
        description = "Live web context for AI agents: search, read, map and crawl.",
        subcommands = {
            SearchCommand.class,
            ReadLinkCommand.class,
            MapSiteCommand.class,
            CrawlCommand.class,
            IndexCommand.class,
            McpCommand.class
        },
        synopsisSubcommandLabel = "VERB",
        footer = {
            "%nExamples:",
            "  webctx search jdk httpclient timeout",
            "  webctx read-link docs.example.com/guide --focus retries --max-tokens 800",
            "  webctx map-site https://docs.example.com --json",
            "%nExit status: 0 for success, 1 for a failure, 2 for wrong usage."
        })
final class WebctxCommand {
    private static final int WRONG_USAGE = 2;
    private static final int REQUESTS_PER_UPDATE = 10;
    private static final int URLS_AT_ONCE = 8;

    private final WebContext.Builder context;
    private final StandardStreams streams;
    private final List<Scope> scopes = new ArrayList<>();
    private final Set<String> headers = new LinkedHashSet<>();

    @Option(
            names = "--json",
            defaultValue = "false",
            scope = ScopeType.INHERIT,
            description = "Print one JSON object a line.")
    boolean json;

    @Option(
            names = "--timeout",
            scope = ScopeType.INHERIT,
            paramLabel = "SECONDS",
            description = "Time limit for each query or URL. Default: 30; 60 for map-site; 15 for mcp.")
    @Nullable
    Duration timeout;

    @Option(
            names = "--allow-private",
            defaultValue = "false",
            scope = ScopeType.INHERIT,
            description = "Allow loopback and private addresses. Hosted services still get none.")
    boolean allowPrivate;

    @Option(
            names = "--index",
            scope = ScopeType.INHERIT,
            paramLabel = "FOLDER_OR_URL",
            description = "The index to fill, search and read from. Default: the variable WEBCTX_INDEX.")
    @Nullable
    String index;

    @Option(
            names = "--browser",
            defaultValue = "false",
            scope = ScopeType.INHERIT,
            description =
                    "Render pages that need JavaScript in an installed Chromium. Default: the variable WEBCTX_BROWSER.")
    boolean browser;

    @Option(
            names = "--browser-no-sandbox",
            defaultValue = "false",
            scope = ScopeType.INHERIT,
            description = "Let the browser run as root, where it has no sandbox.")
    boolean browserNoSandbox;

    @Option(
            names = "--ocr",
            defaultValue = "false",
            scope = ScopeType.INHERIT,
            description = "Read scans and pictures with an installed Tesseract. Default: the variable WEBCTX_OCR.")
    boolean ocr;

    @Option(
            names = "--ocr-languages",
            scope = ScopeType.INHERIT,
            paramLabel = "NAMES",
            description = "Turn OCR on for these of Tesseract's languages, such as deu+eng. Default: eng.")
    @Nullable
    String ocrLanguages;

    @Option(
            names = {"-h", "--help"},
            scope = ScopeType.INHERIT,
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private WebctxCommand(WebContext.Builder context, StandardStreams streams) {
        this.context = context;
        this.streams = streams;
    }

    static int run(WebContext.Builder context, StandardStreams streams, String... args) {
        if (Stream.of(args).anyMatch(argument -> argument.indexOf('\uFFFD') >= 0)) {
            streams.warn("An argument has characters that this locale cannot pass on; use UTF-8, with LC_ALL=C.UTF-8");
            return WRONG_USAGE;
        }
        CommandLine line = new CommandLine(new WebctxCommand(context, streams))
                .registerConverter(Duration.class, ArgumentParser::seconds)
                .registerConverter(Scope.class, ArgumentParser::scope)
                .registerConverter(Integer.class, ArgumentParser::positive)
                .registerConverter(int.class, ArgumentParser::count)
                .setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(streams.out(), true, UTF_8))
                .setParameterExceptionHandler((wrong, unused) -> report(wrong, streams))
                .setExecutionExceptionHandler((fault, command, parsed) -> report(fault, streams));
        line.getCommandSpec().version("webctx " + version());
        return line.execute(args);
    }

    // A method, since picocli would empty a field for the flags after the verb.
    @Option(
            names = "--scope",
            scope = ScopeType.INHERIT,
            // A bare comma stays an entry, and is refused, so that it cannot stand for no scope.
            split = "(?<=[^,]),",
            splitSynopsisLabel = ",",
            paramLabel = "HOST_OR_URL",
            description =
                    "Touch only these hosts (https), origins or URLs with a path, or a domain and its subdomains: *.example.com")
    void addScopes(List<Scope> more) {
        scopes.addAll(more);
    }

    @Option(
            names = "--header",
            scope = ScopeType.INHERIT,
            paramLabel = "'ORIGIN NAME: VALUE'",
            description = "Send a header to one origin. $${NAME} in the value stands for the key of that name.")
    void addHeaders(List<String> more) {
        headers.addAll(more);
    }

    /** Returns the version of the archive's module or in the jar's manifest, or "0" when the classes are in neither. */
    static String version() {
        ModuleDescriptor module = WebctxCommand.class.getModule().getDescriptor();
        if (module != null) {
            return module.rawVersion().orElse("0");
        }
        return requireNonNullElse(WebctxCommand.class.getPackage().getImplementationVersion(), "0");
    }

    StandardStreams streams() {
        return streams;
    }

    /** Prints a result, and returns its exit status. */
    int print(CommandResult result) {
        return result.printTo(streams, json);
    }

    /** Works on several URLs at once, prints their results in argument order, and returns the worst exit status. */
    int printAll(List<String> urls, Function<String, CommandResult> work) {
        ExecutorService threads = Executors.newFixedThreadPool(URLS_AT_ONCE);
        try {
            Deque<CompletableFuture<CommandResult>> results = urls.stream()
                    .map(url -> CompletableFuture.supplyAsync(() -> work.apply(url), threads))
                    .collect(toCollection(ArrayDeque::new));
            int worst = 0;
            while (!results.isEmpty()) {
                worst = Math.max(worst, print(results.remove().join()));
            }
            return worst;
        } finally {
            threads.shutdownNow();
        }
    }

    static Optional<WebIndex> indexOf(WebContext web) {
        try {
            return Optional.of(web.index());
        } catch (IllegalStateException noIndex) {
            return Optional.empty();
        }
    }

    Scope scope() {
        return scopes.stream().reduce(Scope::or).orElse(Scope.publicWeb());
    }

    WebContext.Builder context() {
        Limits.Builder limits = Limits.builder();
        if (timeout != null) {
            limits.timeout(timeout).mapTimeout(timeout);
        }
        if (index != null) {
            context.index(index);
        }
        headers.forEach(header -> ArgumentParser.addHeader(header, context));
        if (browser) {
            context.browser(true);
        }
        if (ocr) {
            context.ocr(true);
        }
        if (ocrLanguages != null) {
            context.ocr(ocrLanguages);
        }
        if (browserNoSandbox) {
            context.setting("WEBCTX_BROWSER_NO_SANDBOX", "true");
        }
        return context.limits(limits.build()).scope(scope()).allowPrivateAddresses(allowPrivate);
    }

    /** Returns the same, and has a terminal show how many requests the activity has made. */
    WebContext.Builder contextWithProgress(String activity) {
        AtomicInteger requests = new AtomicInteger();
        return context().listener(request -> {
            int made = requests.incrementAndGet();
            if (made % REQUESTS_PER_UPDATE == 0) {
                streams.progress(activity + ": " + made + " requests so far");
            }
        });
    }

    private static int report(Exception problem, StandardStreams streams) {
        if (problem instanceof ParameterException wrong) {
            String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
            streams.warn(usageMessage(wrong) + "; see '" + command + " --help'");
            return WRONG_USAGE;
        }
        if (problem instanceof IllegalArgumentException) {
            streams.warn(String.valueOf(problem.getMessage()));
            return WRONG_USAGE;
        }
        if (!(problem instanceof UncheckedIOException unwritten)) {
            streams.warn("Unexpected " + problem);
        } else if (!String.valueOf(unwritten.getMessage()).contains("pipe")) {
            // A closed pipe is not reported: a reader such as head closes it on purpose.
            streams.warn("The output could not be written: " + unwritten.getMessage());
        }
        return 1;
    }

    private static String usageMessage(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        String stray = command.getUnmatchedArguments().stream().findFirst().orElse("");
        if (stray.startsWith("-")) {
            // What follows a mistyped --header= is a secret.
            String flag = stray.replaceFirst("(?s)\\s.*", "");
            return "Unknown flag '" + Urls.shown(flag) + "' (put -- before an argument that starts with a dash)";
        }
        Set<String> verbs = command.getSubcommands().keySet();
        boolean lacksVerb =
                !verbs.isEmpty() && wrong.getArgSpec() == null && !(wrong instanceof MissingParameterException);
        return lacksVerb ? "Start with a verb: " + String.join(", ", verbs) : String.valueOf(wrong.getMessage());
    }
}
