package dev.webctx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** A small site and a stand-in for Brave on loopback, for the packaged command. It needs only the JDK and the jar. */
final class LoopbackSite implements AutoCloseable {
    static final String QUOTE = "A call is tried three times before it fails.";

    private static final String PASSWORD = "loopback";
    private static final String GUIDE = """
            <!doctype html><html lang="en"><meta charset="utf-8"><title>Größe 日本語</title>
            <nav><a href="/">Home</a> <a href="/sjis">Japanese</a></nav>
            <main><h1>Größe 日本語</h1>%s<h2 id="retries">Retries</h2><p>%s</p></main><footer>Imprint</footer>
            """.formatted("""
            <h2>Options</h2><p>Each <em>option</em> has a <a href="/">default</a>, which <code>set</code> changes.</p>
            <ul><li>First<li>Second</ul><pre class="language-sh">set size 1</pre>
            <table><tr><th>Name<th>Default<tr><td>size<td>1</table>
            """.repeat(100), QUOTE);
    private static final String APP = """
            <!doctype html><title>App</title><div id=app></div><script>
            const text = location.hash === '#/oil' ? 'The lamp burns paraffin.' : 'The lamp is lit at dusk.';
            app.innerHTML = `<nav><a href="#/oil">Oil</a></nav><main><h1>Lamp</h1><p>${text}</p></main>`;
            </script>""";

    final Queue<String> braveKeys = new ConcurrentLinkedQueue<>();
    final Queue<String> paths = new ConcurrentLinkedQueue<>();
    final Queue<String> userAgents = new ConcurrentLinkedQueue<>();
    private final HttpServer server;

    private LoopbackSite(HttpServer server) {
        this.server = server;
        server.createContext("/", this::answer);
        server.start();
    }

    static LoopbackSite plain() throws IOException {
        return new LoopbackSite(HttpServer.create(anyPort(), 0));
    }

    /** Serves over TLS with a new elliptic-curve key, which it leaves in the file for {@link #trusting}. */
    static LoopbackSite secure(Path store) throws IOException, InterruptedException, GeneralSecurityException {
        List<String> keytool = new ArrayList<>(List.of(Installed.jdkTool("keytool"), "-keystore", store.toString()));
        keytool.addAll(List.of("-genkeypair -keyalg EC -dname CN=loopback -ext san=ip:127.0.0.1".split(" ")));
        keytool.addAll(List.of("-storepass", PASSWORD));
        Installed.execute(new ProcessBuilder(keytool), "");
        KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        HttpsServer server = HttpsServer.create(anyPort(), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        return new LoopbackSite(server);
    }

    static String trusting(Path store) {
        return "-Djavax.net.ssl.trustStore=" + store + " -Djavax.net.ssl.trustStorePassword=" + PASSWORD;
    }

    String origin() {
        return (server instanceof HttpsServer ? "https" : "http") + "://127.0.0.1:"
                + server.getAddress().getPort();
    }

    /** Returns the arguments, followed by the flags that open this site and no other. */
    List<String> only(String... args) {
        return Stream.concat(Stream.of(args), Stream.of("--allow-private", "--scope", origin()))
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        paths.add(path);
        userAgents.add(exchange.getRequestHeaders().getFirst("User-Agent"));
        switch (path) {
            case "/", "/guide", "/größe" -> send(exchange, "text/html", GUIDE.getBytes(UTF_8));
            case "/app/" -> send(exchange, "text/html", APP.getBytes(UTF_8));
            case "/sjis" -> sendEncoded(exchange, "Shift_JIS", "日本語のページです。");
            case "/iso2022" -> sendEncoded(exchange, "ISO-2022-JP", "古い符号化です。");
            case "/manual.pdf" -> send(exchange, "application/pdf", pdf());
            case "/res/v1/web/search" -> {
                braveKeys.add(exchange.getRequestHeaders().getFirst("X-Subscription-Token"));
                String reply = """
                        {"type": "search", "web": {"results": [{"url": "%s/guide", "title": "Größe"}]}}""";
                send(exchange, "application/json", reply.replace("%s", origin()).getBytes(UTF_8));
            }
            default -> exchange.sendResponseHeaders(404, -1);
        }
        exchange.close();
    }

    private static void sendEncoded(HttpExchange exchange, String charset, String text) throws IOException {
        send(exchange, "text/html; charset=" + charset, ("<p>" + text).getBytes(Charset.forName(charset)));
    }

    private static void send(HttpExchange exchange, String type, byte[] body) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
    }

    private static byte[] pdf() throws IOException {
        try (PDDocument document = new PDDocument();
                InputStream font = PDDocument.class.getResourceAsStream(
                        "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf")) {
            document.addPage(new PDPage());
            try (PDPageContentStream page = new PDPageContentStream(document, document.getPage(0))) {
                page.beginText();
                page.setFont(PDType0Font.load(document, font), 12);
                page.newLineAtOffset(72, 400);
                page.showText("The printed manual is short.");
                page.endText();
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }

    private static InetSocketAddress anyPort() {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    }
}
