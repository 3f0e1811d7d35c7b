package dev.webctx.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;

/** The manual of an imaginary job queue, served on loopback. */
final class SampleSite implements AutoCloseable {
    private final HttpServer server;

    private SampleSite(HttpServer server) {
        this.server = server;
    }

    static SampleSite serve() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", SampleSite::respond);
        server.start();
        return new SampleSite(server);
    }

    /** Returns the HTML at a path such as {@code /retries}. */
    static Optional<String> page(String path) {
        if (!path.matches("/[a-z]*")) {
            return Optional.empty();
        }
        return resource(path.equals("/") ? "/index.html" : path + ".html").map(SampleSite::withLayout);
    }

    String url() {
        return "http://localhost:" + server.getAddress().getPort() + "/";
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static void respond(HttpExchange exchange) throws IOException {
        try (exchange) {
            Optional<String> page = page(exchange.getRequestURI().getRawPath());
            byte[] body = page.orElse("Not found").getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(page.isPresent() ? 200 : 404, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    /** A page's file starts with its heading, which is its title too. */
    private static String withLayout(String content) {
        String title = content.substring("<h1>".length(), content.indexOf("</h1>"));
        return resource("/_layout.html").orElseThrow().formatted(title, content);
    }

    private static Optional<String> resource(String path) {
        try (InputStream file = SampleSite.class.getResourceAsStream("site" + path)) {
            return file == null ? Optional.empty() : Optional.of(new String(file.readAllBytes(), UTF_8));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
