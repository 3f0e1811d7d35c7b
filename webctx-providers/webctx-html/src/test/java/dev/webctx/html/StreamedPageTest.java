package dev.webctx.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.testkit.FakeReply;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A page that is decoded as it is parsed gives what its whole text would. */
class StreamedPageTest {
    /** Each file that a script includes may bring its own. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void byteOrderMarksDoNotHideTheStart(int marks) {
        String html = "\uFEFF".repeat(marks) + "<?xml version='1.0'?><html><title>Ferries</title><p><b/>Hourly.</p>";

        Page page = Conversions.read("https://example.com/a", FakeReply.of("text/html", html.getBytes(UTF_8)));

        assertThat(page.title()).isEqualTo("Ferries");
        assertThat(page.markdown()).isEqualTo("Hourly.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "IBM500"})
    void theLimitOfTagsHoldsInEveryCharset(String charset) {
        byte[] page = ("<!doctype html><p>Text" + "</>".repeat(1_000_000)).getBytes(Charset.forName(charset));

        assertThat(Conversions.failure(FakeReply.of("text/html; charset=" + charset, page)))
                .isEqualTo(Reason.TOO_LARGE);
    }
}
