package dev.webctx.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.WireMockServer;
import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.stubs.Stubs;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedTrustManager;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wiremock.jakarta.servlet.http.HttpServlet;
import wiremock.jakarta.servlet.http.HttpServletRequest;
import wiremock.jakarta.servlet.http.HttpServletResponse;
import wiremock.org.eclipse.jetty.alpn.server.ALPNServerConnectionFactory;
import wiremock.org.eclipse.jetty.http2.server.HTTP2ServerConnectionFactory;
import wiremock.org.eclipse.jetty.server.HttpConfiguration;
import wiremock.org.eclipse.jetty.server.SecureRequestCustomizer;
import wiremock.org.eclipse.jetty.server.Server;
import wiremock.org.eclipse.jetty.server.ServerConnector;
import wiremock.org.eclipse.jetty.server.SslConnectionFactory;
import wiremock.org.eclipse.jetty.servlet.ServletContextHandler;
import wiremock.org.eclipse.jetty.servlet.ServletHolder;
import wiremock.org.eclipse.jetty.util.ssl.SslContextFactory;

/** Runs on the Jetty and the certificate within WireMock, which itself has no setting for the number of streams. */
@Timeout(120)
class Http2StreamLimitTest {
    private static final int STREAMS = 10;
    private static final int CALLERS = 50;

    @AutoClose("stop")
    private final Server server = new Server();

    @AutoClose("shutdownNow")
    private final ExecutorService callers = Executors.newCachedThreadPool();

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void callersBeyondTheServersStreamsWaitTheirTurn(int earlierReads) throws Exception {
        String origin = "https://127.0.0.1:" + startServer();
        List<RequestEvent> events = new CopyOnWriteArrayList<>();
        try (WebContext web = WebContext.builder()
                .useEnvironment(false)
                .discoverProviders(false)
                .allowPrivateAddresses(Scope.origins(origin))
                .limits(Limits.builder()
                        .retries(0)
                        .timeout(Duration.ofSeconds(100))
                        .build())
                .transport(Transport.of(trustingClient()))
                .provider(Stubs.markdownReader())
                .listener(events::add)
                .build()) {
            IntStream.range(0, earlierReads).forEach(read -> web.read(origin + "/connect"));
            List<Callable<String>> reads = IntStream.range(0, CALLERS)
                    .<Callable<String>>mapToObj(
                            page -> () -> web.read(origin + "/" + page).markdown())
                    .toList();

            for (Future<String> read : callers.invokeAll(reads)) {
                assertThat(read.get()).isEqualTo("HTTP/2.0");
            }
            assertThat(events).hasSize(CALLERS + earlierReads);
        }
    }

    private int startServer() throws Exception {
        SslContextFactory.Server tls = new SslContextFactory.Server();
        tls.setKeyStorePath(WireMockServer.class.getResource("/keystore").toString());
        tls.setKeyStorePassword("password");
        HTTP2ServerConnectionFactory http2 = new HTTP2ServerConnectionFactory(new HttpConfiguration());
        http2.getHttpConfiguration().addCustomizer(new SecureRequestCustomizer(false));
        http2.setMaxConcurrentStreams(STREAMS);
        ServerConnector connector = new ServerConnector(
                server, new SslConnectionFactory(tls, "alpn"), new ALPNServerConnectionFactory("h2"), http2);
        connector.setHost("127.0.0.1");
        server.addConnector(connector);
        ServletContextHandler handler = new ServletContextHandler();
        handler.addServlet(new ServletHolder(new SlowPage()), "/*");
        server.setHandler(handler);
        server.start();
        return connector.getLocalPort();
    }

    private static HttpClient trustingClient() throws GeneralSecurityException {
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, new TrustManager[] {new TrustingManager()}, null);
        return HttpClient.newBuilder()
                .sslContext(tls)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
    }

    @SuppressWarnings("serial")
    private static final class SlowPage extends HttpServlet {
        @Override
        protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
            response.setContentType("text/markdown");
            response.getWriter().print(request.getProtocol());
        }
    }

    /** WireMock's certificate names no host, so trusting it is not enough. */
    private static final class TrustingManager extends X509ExtendedTrustManager {
        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type, Socket socket) {}

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type, SSLEngine engine) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type, Socket socket) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type, SSLEngine engine) {}

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
