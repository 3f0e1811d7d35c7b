package dev.webctx.http;

import static dev.webctx.stubs.Stubs.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Request;
import dev.webctx.spi.Rung;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the pipeline makes of odd responses. */
class ResponseHandlingTest {
    private static final String URL = "https://example.com/page";
    private static final String TEXT = "größer ".repeat(10_000);
    private static final byte[] BROTLI = Base64.getDecoder().decode("W49fgd9I6SJ35fAZSJfJfdqK34KBQVcBa2E=");

    private final StubWeb net = new StubWeb();

    @AutoClose
    private final WebContext web = net.context().build();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"gzip, gzip|2", "gzip, gzip|1", "identity, GZIP|1", "utf-8|0"})
    void undoesEachListedEncoding(String encoding, int times) throws IOException {
        byte[] body = TEXT.getBytes(UTF_8);
        for (int i = 0; i < times; i++) {
            body = gzip(body);
        }
        serve(encoding, body);

        assertThat(web.read(URL).markdown()).isEqualTo(TEXT.strip());
    }

    @Test
    void asksForBrotliAndDecodesIt() {
        serve("br", BROTLI);

        assertThat(web.read(URL).markdown()).isEqualTo(TEXT.strip());
        assertThat(net.requests.get(0).headers()).containsEntry("Accept-Encoding", "gzip, deflate, br");
    }

    @Test
    void brotliIsBoundedByItsDecodedSize() {
        serve("br", BROTLI);
        WebContext small =
                net.context().limits(Limits.builder().pageBytes(70_000).build()).build();

        assertThat(failureOf(() -> small.read(URL)).reason()).isEqualTo(Reason.TOO_LARGE);
    }

    @Test
    void brotliThatIsCutOffOrIsNoneIsNoPage() {
        for (byte[] body : List.of(Arrays.copyOf(BROTLI, BROTLI.length - 4), "<p>plain</p>".getBytes(UTF_8))) {
            serve("br", body);

            assertThat(failureOf(() -> web.read(URL))).hasMessageContaining("cannot be decompressed");
        }
    }

    @Test
    void aConnectionThatBreaksWithinBrotliIsTemporary() {
        net.on(
                URL,
                request -> Transport.Reply.of(
                        200, Map.of("Content-Encoding", List.of("br")), brokenAfter(Arrays.copyOf(BROTLI, 9))));

        assertThat(failureOf(() -> web.read(URL)))
                .hasMessageContaining("broke off")
                .matches(WebContextException::isTemporary);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bytes 0-3/900", "bytes 4-7/8", "bytes 0-3/*", ""})
    void aPartThatWasNotAskedForIsNoPage(String range) {
        net.on(URL, request -> StubWeb.reply(206, "text", "Content-Range", range));

        assertThat(failureOf(() -> web.read(URL))).hasMessageContaining("only a part");
    }

    @Test
    void aPartIsTakenIfItIsTheWholeOrWasAskedFor() {
        net.on(URL, request -> StubWeb.reply(206, "text", "Content-Range", "bytes 0-3/4"));
        net.on(URL + "/large", request -> StubWeb.reply(206, "head", "Content-Range", "bytes 0-3/900"));
        Reader ranged = Stubs.reader(
                "ranged",
                Rung.NATIVE,
                (url, call) -> Reading.of(Page.builder(
                                url,
                                call.fetch(Request.get(url).header("Range", "bytes=0-3"))
                                        .text())
                        .build()));

        assertThat(web.read(URL).markdown()).isEqualTo("text");
        assertThat(net.context(ranged).build().read(URL + "/large").markdown()).isEqualTo("head");
    }

    @ParameterizedTest
    @CsvSource({"POST, 200, 1", "POST, 503, 3", "GET, 200, 3"})
    void aPostThatWasAcceptedIsNotSentAgain(String method, int status, int requests) {
        net.on(URL, request -> Transport.Reply.of(status, Map.of(), brokenAfter("{".getBytes(UTF_8))));
        WebContext retrying = net.context(Stubs.searcher("Acme", 1, (query, options, call) -> {
                    call.send(method.equals("POST") ? Request.postJson(URL, "{}") : Request.get(URL));
                    return List.of();
                }))
                .limits(Limits.defaults())
                .build();

        assertThat(failureOf(() -> retrying.search("q"))).hasMessageContaining("broke off");
        assertThat(net.requests).hasSize(requests);
    }

    @Test
    void aPauseThatTheServerAsksForIsNeverCutShort() {
        List<Long> times = new CopyOnWriteArrayList<>();
        net.on(URL, request -> {
            times.add(System.nanoTime());
            return times.size() == 1 ? StubWeb.reply(429, "", "Retry-After", "1") : StubWeb.reply(200, "text");
        });

        net.context().limits(Limits.defaults()).build().read(URL);

        assertThat(Duration.ofNanos(times.get(1) - times.get(0))).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    }

    private void serve(String encoding, byte[] body) {
        Map<String, List<String>> headers =
                Map.of("Content-Type", List.of("text/markdown"), "Content-Encoding", List.of(encoding));
        net.on(URL, request -> Transport.Reply.of(200, headers, new ByteArrayInputStream(body)));
    }

    private static InputStream brokenAfter(byte[] start) {
        return new SequenceInputStream(new ByteArrayInputStream(start), new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("reset");
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return read();
            }
        });
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }
}
