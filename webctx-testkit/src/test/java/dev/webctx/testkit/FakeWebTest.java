package dev.webctx.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.http.Transport;
import dev.webctx.spi.Request;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class FakeWebTest {
    private static final String URL = "https://example.com/a";

    private final FakeWeb web = FakeWeb.create();

    @Test
    void refusesAPathUnlessTheRequestHasAHeaderThatItRequires() throws Exception {
        FakeWeb site = FakeWeb.create()
                .otherwise(request -> FakeReply.status(200))
                .requireHeader("https://example.com/staff", "X-User", "alice")
                .requireHeader("https://example.com/staff", "X-User", "bob");
        Request staff = Request.get("https://example.com/staff/leave");

        assertThat(site.send(staff).status()).isEqualTo(401);
        assertThat(site.send(staff.header("X-User", "eve")).status()).isEqualTo(401);
        assertThat(site.send(staff.header("x-user", "bob")).status()).isEqualTo(200);
        assertThat(site.send(Request.get("https://example.com/staffing")).status())
                .isEqualTo(200);
    }

    @Test
    void givesRepliesInTurnAndThenRepeatsTheLast() throws Exception {
        web.on(URL, FakeReply.status(503), FakeReply.status(204));

        assertThat(List.of(status(URL), status(URL), status(URL))).containsExactly(503, 204, 204);
        assertThat(web.requestedUrls()).containsExactly(URL, URL, URL);
    }

    @Test
    void prefersTheExactQueryThenAnyQueryThenTheFallback() throws Exception {
        web.on(URL, FakeReply.status(201)).on(URL + "?page=2", FakeReply.status(202));

        assertThat(List.of(status(URL + "?page=2"), status(URL + "?page=3"), status(URL + "b")))
                .containsExactly(202, 201, 404);
        web.otherwise(request -> FakeReply.status(410));
        assertThat(status(URL + "b")).isEqualTo(410);
    }

    @Test
    void keepsLoopbackFakeUnlessToldOtherwise() throws Exception {
        assertThat(status("http://127.0.0.1:1/")).isEqualTo(404);
    }

    @Test
    void resolvesNamesWithoutDns() throws Exception {
        web.host("Docs.example.com", "203.0.113.7").host("gone.example.com");

        assertThat(web.resolve("docs.example.com"))
                .extracting(InetAddress::getHostAddress)
                .containsExactly("203.0.113.7");
        assertThat(web.resolve("other.example.com"))
                .extracting(InetAddress::getHostAddress)
                .containsExactly("203.0.113.10");
        assertThatThrownBy(() -> web.resolve("gone.example.com")).isInstanceOf(UnknownHostException.class);
        assertThat(web.lookups()).containsExactly("docs.example.com", "other.example.com", "gone.example.com");
        assertThatIllegalArgumentException().isThrownBy(() -> web.host("a.example.com", "b.example.com"));
    }

    @Test
    void aReplyIsImmutableAndSendsTextAsUtf8() throws Exception {
        FakeReply page = FakeReply.html("Größe");
        web.on(URL, page.withStatus(201).withHeader("content-type", "text/plain"), page);

        Transport.Reply changed = web.send(Request.get(URL));
        Transport.Reply original = web.send(Request.get(URL));

        assertThat(changed.status()).isEqualTo(201);
        assertThat(changed.headers().values()).containsExactly(List.of("text/plain"));
        assertThat(original.status()).isEqualTo(200);
        assertThat(original.headers().values()).containsExactly(List.of("text/html; charset=utf-8"));
        assertThat(original.body()).hasBinaryContent("Größe".getBytes(UTF_8));
    }

    @Test
    void aReplyCanBeRefusedOrCutOffHalfway() throws Exception {
        web.on(URL, FakeReply.unreachable(), FakeReply.html("abcdef").cutOff());

        assertThatThrownBy(() -> status(URL)).isInstanceOf(ConnectException.class);
        InputStream body = web.send(Request.get(URL)).body();
        assertThat(body.readNBytes(3)).asString(UTF_8).isEqualTo("abc");
        assertThatThrownBy(body::read).isInstanceOf(SocketException.class);
    }

    @Test
    void aDelayedReplyEndsOnAnInterrupt() {
        web.on(URL, FakeReply.html("Late").delayedBy(Duration.ofHours(1)));

        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> status(URL)).isInstanceOf(InterruptedException.class);
    }

    private int status(String url) throws IOException, InterruptedException {
        return web.send(Request.get(url)).status();
    }
}
