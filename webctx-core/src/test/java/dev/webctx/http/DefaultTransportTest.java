package dev.webctx.http;

import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okForContentType;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static dev.webctx.stubs.Stubs.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.stubs.Stubs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The life of a context's own HTTP client, as seen by its selector thread. */
@Timeout(60)
class DefaultTransportTest {
    @RegisterExtension
    static final WireMockExtension SERVER = WireMockExtension.newInstance()
            .options(wireMockConfig().dynamicPort().bindAddress("127.0.0.1"))
            .build();

    private final Set<Thread> threadsBefore = Thread.getAllStackTraces().keySet();
    private final String url = "http://127.0.0.1:" + SERVER.getPort() + "/";

    @AutoClose
    private final WebContext web = WebContext.builder()
            .useEnvironment(false)
            .discoverProviders(false)
            .allowPrivateAddresses(true)
            .limits(Limits.builder().cacheBytes(0).retries(0).build())
            .provider(Stubs.markdownReader())
            .build();

    @BeforeEach
    void startTheClient() {
        SERVER.stubFor(get(anyUrl()).willReturn(okForContentType("text/markdown", "text")));
        web.read(url);
    }

    @Test
    void aHostThatJavaCannotContactLeavesThePoolAlone() {
        List<Thread> before = selectors();

        assertThat(failureOf(() -> web.read("http://a_b.localhost/"))).hasMessageContaining("not a standard host name");
        web.read(url);

        assertThat(selectors()).hasSize(1).isEqualTo(before);
    }

    @Test
    void aClientThatHasDiedIsReplaced() throws InterruptedException {
        Thread selector = selectors().get(0);
        selector.interrupt();
        selector.join();

        assertThat(web.read(url).markdown()).isEqualTo("text");
    }

    @Test
    void closingEndsTheContextsClientAndNoOther() throws Exception {
        Thread own = selectors().get(0);
        try (WebContext other = WebContext.builder()
                .useEnvironment(false)
                .discoverProviders(false)
                .allowPrivateAddresses(true)
                .provider(Stubs.markdownReader())
                .build()) {
            other.read(url);

            web.close();
            own.join();

            assertThat(selectors()).hasSize(1);
        }
    }

    @Test
    void aBadContentLengthIsBlamedOnTheServer() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            new Thread(new FutureTask<>(() -> {
                        try (Socket socket = server.accept()) {
                            socket.getOutputStream()
                                    .write("HTTP/1.1 200 OK\r\nContent-Length: many\r\n\r\ntext".getBytes(UTF_8));
                            return socket.getInputStream().readAllBytes();
                        }
                    }))
                    .start();

            assertThat(failureOf(() -> web.read("http://127.0.0.1:" + server.getLocalPort())))
                    .hasMessageContainingAll("did not answer in valid HTTP", "Content-Length")
                    .hasMessageNotContaining("keys");
        }
    }

    private List<Thread> selectors() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread ->
                        !threadsBefore.contains(thread) && thread.getName().endsWith("SelectorManager"))
                .toList();
    }
}
