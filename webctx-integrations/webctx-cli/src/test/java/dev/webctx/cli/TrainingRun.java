package dev.webctx.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs each verb of a new launcher, and lists the classes that they load for class-data sharing. */
final class TrainingRun {
    private static final String MCP_SESSION = """
            {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-11-25", \
            "capabilities": {}, "clientInfo": {"name": "training", "version": "1"}}}
            {"jsonrpc": "2.0", "id": 2, "method": "tools/list"}
            {"jsonrpc": "2.0", "id": 3, "method": "tools/call", "params": {"name": "read", "arguments": {"url": "URL"}}}
            """;

    private TrainingRun() {}

    /** Takes the launcher, and the file to write. */
    public static void main(String[] args) throws IOException, InterruptedException, GeneralSecurityException {
        Installed webctx = Installed.launcher(Path.of(args[0]).toAbsolutePath());
        Path list = Path.of(args[1]).toAbsolutePath();
        // The launcher splits its options at spaces, so they name files by relative paths.
        Path store = Path.of("training.p12");
        Path loaded = Path.of("loaded.txt");
        Set<String> classes = new LinkedHashSet<>();
        try (LoopbackSite site = LoopbackSite.secure(list.resolveSibling(store));
                LoopbackSite plain = LoopbackSite.plain()) {
            String url = site.origin();
            Map<String, String> environment = Map.of(
                    "WEBCTX_JAVA_OPTS",
                    "-XX:DumpLoadedClassList=" + loaded + " " + LoopbackSite.trusting(store),
                    "WEBCTX_BRAVE_URL",
                    url,
                    "BRAVE_API_KEY",
                    "training");
            for (List<String> verb : List.of(
                    plain.only("read-link", plain.origin() + "/guide"),
                    site.only("read-link", url, url + "/manual.pdf", "--json", "--focus=retries", "--max-tokens=99"),
                    site.only("map-site", url),
                    site.only("search", "retries"),
                    site.only("search", "retries", "--site", url),
                    site.only("index", "add", url, "--index=training-index"),
                    site.only("search", "retries", "--index=training-index"),
                    site.only("mcp"))) {
                String input = verb.contains("mcp") ? MCP_SESSION.replace("URL", url) : "";
                Run run = Installed.execute(webctx.process(list.getParent(), environment, verb), input);
                if (run.exit() != 0) {
                    throw new IllegalStateException(verb + " failed: " + run.err());
                }
                // Newer JVMs number the classes, and the numbers of two runs would clash.
                Files.readAllLines(list.resolveSibling(loaded))
                        .forEach(line -> classes.add(line.replaceFirst(" id: \\d+$", "")));
            }
        }
        Files.write(list, classes);
    }
}
