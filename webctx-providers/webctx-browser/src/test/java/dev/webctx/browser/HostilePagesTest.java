package dev.webctx.browser;

import static dev.webctx.browser.Browsers.app;
import static dev.webctx.browser.Browsers.failure;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each page ends with a status and advice, and leaves the browser fit for the next. */
@Tag("chromium")
class HostilePagesTest {
    private static final String APP = "https://app.example.com";
    private static final FakeWeb SITE = FakeWeb.create()
            .html(APP + "/well", app("show('all is well')"))
            .on(APP + "/tick", FakeReply.json("1"))
            .on(APP + "/big", FakeReply.of("text/plain", "x".repeat(900_000)))
            .on(APP + "/report.bin", FakeReply.of("application/octet-stream", "x"));
    private static final WebContext WEB = Browsers.on(SITE)
            .limits(Limits.builder()
                    .timeout(Browsers.PATIENCE)
                    .pageBytes(1 << 20)
                    .cacheBytes(0)
                    .build())
            .browser(Browsers.options().concurrentPages(1).build())
            .build();

    @AfterAll
    static void leavesNothing() throws InterruptedException {
        List<ProcessHandle> processes = Browsers.processes();
        Path folder = Browsers.folderOf(processes);
        WEB.close();
        Browsers.assertGone(processes, folder);
    }

    @BeforeEach
    @AfterEach
    void theBrowserWorks() {
        assertThat(WEB.read(APP + "/well").markdown()).contains("all is well");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            const all = []; for (;;) all.push(new Array(1e6).fill(0.5))       | FAILED           | too much memory
            for (;;) alert('again')                                           | FAILED           | one dialog after another
            if (confirm('May I?')) show('confirmed')                          | NEEDS_JAVASCRIPT | dialog, which was dismissed
            window.open(['', 'popup'].join('/'))                              | NEEDS_JAVASCRIPT | pop-up of https://app.example.com/popup
            location = ['', 'report.bin'].join('/')                           | NEEDS_JAVASCRIPT | download of https://app.example.com/report.bin
            Object.assign(document.createElement('a'), {href: 'data:,x', download: 'x'}).click() | NEEDS_JAVASCRIPT | started a download
            const next = () => fetch('/tick').then(next); next()              | NEEDS_JAVASCRIPT | more than 500 requests
            const next = () => fetch('/big').then(r => r.text()).then(next); next() | NEEDS_JAVASCRIPT | times the size limit
            app.innerHTML = '<iframe src=/inner></iframe>'                    | NEEDS_JAVASCRIPT | frame https://app.example.com/inner
            new WebSocket('wss://app.example.com/').onmessage = show          | NEEDS_JAVASCRIPT | WebSocket, which is never connected
            location.reload()                                                 | FAILED           | more than 10 times
            show('x'.repeat(2e6))                                             | TOO_LARGE        | past the size limit
            app.dataset.filler = 'x'.repeat(2e7)                              | TOO_LARGE        | past the size limit
            """)
    void failsWithItsCause(String script, Reason reason, String cause) {
        SITE.html(APP + "/hostile", app(script));

        WebContextException failure = failure(WEB, APP + "/hostile");

        assertThat(failure).hasMessageContaining(cause);
        assertThat(failure.reason()).isEqualTo(reason);
        assertThat(SITE.requestedUrls()).doesNotContain(APP + "/popup");
    }

    @Test
    void anEndlessScriptEndsAtTheDeadline() {
        SITE.html(APP + "/endless", app("for (;;) {}"));

        WebContextException failure = failure(WEB, APP + "/endless", Duration.ofSeconds(8));

        assertThat(failure.reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(failure).hasMessageContainingAll("still running", "use another source");
    }

    /** Buffers lie outside the script's heap. The page stops by itself at 3 GB, in case nothing else stops it. */
    @Test
    void buffersAreBoundedToo() {
        SITE.html(APP + "/buffers", app("""
                const all = [];
                try {
                    while (all.length < 30) all.push(new Uint8Array(1e8).fill(1));
                    show('got it all');
                } catch (refused) {
                    all.length = 0;
                    show('ran out');
                }"""));

        assertThat(WEB.read(APP + "/buffers").markdown()).contains("ran out");
    }

    @Test
    void aPageWithContentIsReadDespiteThem() {
        SITE.html(APP + "/noisy", app("""
                alert('Welcome'); window.open('/popup'); show('the lamp is lit');
                setTimeout(() => location = '/report.bin', 50);
                setTimeout(() => { for (let n = 0; n < 600; n++) fetch('/tick?' + n) }, 1000)"""));

        Page page = WEB.read(APP + "/noisy");

        assertThat(page.markdown()).contains("the lamp is lit");
        assertThat(page.truncated()).isTrue();
        assertThat(page.truncationReason().orElseThrow()).contains("more than 500 requests");
    }
}
