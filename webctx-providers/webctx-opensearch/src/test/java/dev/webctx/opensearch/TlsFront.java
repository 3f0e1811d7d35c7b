package dev.webctx.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.webctx.WebContext;
import dev.webctx.testkit.FakeWeb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** An https server on loopback that demands a password, as a secured cluster does. Its certificate is its own CA. */
final class TlsFront implements AutoCloseable {
    static final String USER = "indexer";
    static final String PASSWORD = "pä:ss/w@rd \"1\"";
    static final String TOKEN = Base64.getEncoder().encodeToString((USER + ":" + PASSWORD).getBytes(UTF_8));

    private static final String KEY_STORE_PASSWORD = "for-tests";
    private static final KeyStore KEYS = generateKeys();

    record Call(String method, String target, String body) {}

    /** The status 0 drops the connection, and a redirect's body is its target. */
    record Answer(int status, String body) {}

    final List<Call> calls = new CopyOnWriteArrayList<>();
    volatile Function<Call, Answer> backend;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpsServer server;
    private final Path caFile;

    TlsFront(Function<Call, Answer> backend) {
        this.backend = backend;
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            String certificate = Base64.getMimeEncoder()
                    .encodeToString(KEYS.getCertificate("front").getEncoded());
            caFile = Files.createTempFile("webctx-ca", ".pem");
            Files.writeString(caFile, "-----BEGIN CERTIFICATE-----\n" + certificate + "\n-----END CERTIFICATE-----\n");
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(KEYS, KEY_STORE_PASSWORD.toCharArray());
            SSLContext tls = SSLContext.getInstance("TLS");
            tls.init(keys.getKeyManagers(), null, null);
            server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
            server.setHttpsConfigurator(new HttpsConfigurator(tls));
        } catch (IOException | GeneralSecurityException failure) {
            throw new IllegalStateException(failure);
        }
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    String origin() {
        return "https://127.0.0.1:" + server.getAddress().getPort();
    }

    Map<String, String> settings() {
        return Map.of(
                "WEBCTX_OPENSEARCH_USER", USER,
                "WEBCTX_OPENSEARCH_PASSWORD", PASSWORD,
                "WEBCTX_OPENSEARCH_CA_FILE", caFile.toString());
    }

    /** Returns a context that signs in here, and reads its pages from a fake site. */
    WebContext.Builder context(FakeWeb site, String path) {
        return SampleSite.context(site, origin() + path)
                .setting("WEBCTX_OPENSEARCH_USER", USER)
                .credential("WEBCTX_OPENSEARCH_PASSWORD", PASSWORD)
                .setting("WEBCTX_OPENSEARCH_CA_FILE", caFile.toString());
    }

    void stop() {
        server.stop(0);
    }

    @Override
    public void close() throws IOException {
        stop();
        threads.shutdownNow();
        Files.deleteIfExists(caFile);
    }

    private void serve(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        Call call =
                new Call(exchange.getRequestMethod(), exchange.getRequestURI().toString(), body);
        calls.add(call);
        boolean signedIn =
                ("Basic " + TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"));
        Answer answer = signedIn ? backend.apply(call) : new Answer(401, "Unauthorized");
        if (answer.status() == 0) {
            throw new IOException("The server closes the connection when its handler fails");
        }
        if (answer.status() / 100 == 3) {
            exchange.getResponseHeaders().set("Location", answer.body());
        }
        byte[] bytes = answer.body().getBytes(UTF_8);
        exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=\"OpenSearch Security\"");
        exchange.getResponseHeaders().set("Content-Type", "application/json; charset=UTF-8");
        try (exchange) {
            exchange.sendResponseHeaders(answer.status(), bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    private static KeyStore generateKeys() {
        try {
            Path folder = Files.createTempDirectory("webctx-keys");
            Path file = folder.resolve("front.p12");
            List<String> command = new ArrayList<>();
            command.add(
                    Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
            command.addAll(
                    List.of("-genkeypair -alias front -keyalg EC -dname CN=front -ext SAN=ip:127.0.0.1".split(" ")));
            command.addAll(List.of("-keystore", file.toString(), "-storepass", KEY_STORE_PASSWORD));
            Process keytool =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(keytool.getInputStream().readAllBytes(), UTF_8);
            assertThat(file).as(output).exists();
            KeyStore keys = KeyStore.getInstance(file.toFile(), KEY_STORE_PASSWORD.toCharArray());
            Files.delete(file);
            Files.delete(folder);
            return keys;
        } catch (IOException | GeneralSecurityException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
