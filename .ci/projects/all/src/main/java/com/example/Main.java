package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.spi.Reader;
import dev.webctx.spi.SearchProvider;
import dev.webctx.spi.SiteMapper;
import dev.webctx.tools.Budget;
import dev.webctx.tools.WebTools;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * Runs the verbs, the index and the tools on a site on loopback, and prints what came of them and which providers are
 * installed. Its argument is an empty folder for the index, and the variable DOCUMENTS names one of Office files.
 */
public final class Main {
    private static final Map<String, String> SITE = Map.of(
            "/", "<!doctype html><title>Home</title><h1>Home</h1><p>See the <a href=/retries>next page</a>.",
            "/retries", "<!doctype html><title>Retries</title><h1>Retries</h1><p>A call is tried <b>three</b> times.",
            "/manual.pdf", """
                    %PDF-1.4
                    1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
                    2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
                    3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R
                      /Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >> >> >> endobj
                    4 0 obj <</Length 59>> stream
                    BT /F 12 Tf 72 500 Td (A call ends after ten seconds.) Tj ET
                    endstream endobj
                    trailer <</Root 1 0 R>>
                    %%EOF
                    """);

    private static final String ANSWER = """
            {"claims": [{"text": "Three times.", "sourceIds": ["source-1"], "quote": "tried three times"}]}""";

    public static void main(String[] args) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", Main::respond);
        server.start();
        String site = "http://localhost:" + server.getAddress().getPort();
        try (WebContext web = WebContext.builder()
                .useEnvironment(false)
                .scope(Scope.origins(site))
                .allowPrivateAddresses(Scope.origins(site))
                .index(Path.of(args[0]))
                .build()) {
            web.map(site)
                    .links()
                    .forEach(link -> System.out.println("map: " + link.url().getPath()));
            web.search("retries")
                    .forEach(hit -> System.out.println("search: " + hit.url().getPath()));
            web.read(site + "/retries").markdown().lines().forEach(line -> System.out.println("html: " + line));
            web.read(site + "/manual.pdf").markdown().lines().forEach(line -> System.out.println("pdf: " + line));
            for (String file : List.of("handbook.docx", "handbook.doc", "fares.xls", "season.ppt")) {
                System.out.println("office: " + file + " "
                        + web.read(site + "/documents/" + file).markdown());
            }

            System.out.println("indexed: " + web.index().add(site).added() + " pages");
            WebTools tools = web.newTask(Scope.origins(site), Budget.defaults());
            System.out.println("tool: " + tools.call("search", "{\"query\": \"retries\"}"));
            tools.call("read", "{\"url\": \"" + site + "/retries\"}");
            System.out.println("answer: " + tools.check(ANSWER).toMarkdown());
        } finally {
            server.stop(0);
        }
        Stream.of(SearchProvider.class, Reader.class, SiteMapper.class)
                .flatMap(kind -> ServiceLoader.load(kind).stream())
                .forEach(provider -> System.out.println(
                        "provider: " + provider.get().getClass().getName()));
    }

    private static void respond(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (path.startsWith("/documents/")) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody()
                        .write(Files.readAllBytes(Path.of(System.getenv("DOCUMENTS"), path.substring(11))));
                return;
            }
            exchange.getResponseHeaders().set("Content-Type", path.endsWith(".pdf") ? "application/pdf" : "text/html");
            exchange.sendResponseHeaders(SITE.containsKey(path) ? 200 : 404, 0);
            exchange.getResponseBody().write(SITE.getOrDefault(path, "").getBytes(UTF_8));
        }
    }
}
