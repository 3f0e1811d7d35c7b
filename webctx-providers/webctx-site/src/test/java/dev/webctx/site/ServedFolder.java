package dev.webctx.site;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves a folder on loopback under a path, to which its origin redirects. */
final class ServedFolder implements AutoCloseable {
    private final Path folder;
    private final String prefix;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    ServedFolder(Path folder, String prefix) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        this.folder = folder;
        this.prefix = prefix;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Returns a context that can reach this server and nothing else. */
    WebContext context() {
        return TestWebContext.builder(FakeWeb.create().passLoopback())
                .discoverProviders(true)
                .scope(Scope.origins(origin()))
                .allowPrivateAddresses(true)
                .build();
    }

    /** Returns the file that a URL of this server names, relative to the folder. */
    String fileOf(URI url) {
        String path = url.getPath().substring(prefix.length());
        return path.isEmpty() || path.endsWith("/") ? path + "index.html" : path;
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            URI url = exchange.getRequestURI().normalize();
            if (url.getPath().startsWith(prefix) && Files.isRegularFile(folder.resolve(fileOf(url)))) {
                byte[] body = Files.readAllBytes(folder.resolve(fileOf(url)));
                exchange.getResponseHeaders()
                        .set("Content-Type", fileOf(url).endsWith(".html") ? "text/html" : "application/octet-stream");
                exchange.sendResponseHeaders(200, body.length);
                exchange.getResponseBody().write(body);
            } else {
                exchange.getResponseHeaders().set("Location", prefix);
                exchange.sendResponseHeaders(url.getPath().equals("/") ? 302 : 404, -1);
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
