package dev.webctx.html;

import static dev.webctx.html.Conversions.failure;
import static dev.webctx.html.Conversions.read;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Reason;
import dev.webctx.html.internal.read.TextReader;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Request;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.contract.ReaderContract;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextReaderTest extends ReaderContract {
    @Override
    protected Reader provider() {
        return new TextReader();
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.of("text/plain", "# Notes\n\nPlain enough.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a      ; application/ld+json      ; {"a": 1}             ; json
            a      ; text/html                ; {"a": "<b>"}         ; json
            a.py   ; text/plain               ; # a comment          ; python
            a.ts   ; video/mp2t               ; let a = 1            ; typescript
            feed   ; application/rss+xml      ; <rss></rss>          ; xml
            a.txt  ; application/octet-stream ; List<T> and *stars*  ; ''
            """)
    void fencesWhatMustStayText(String name, String type, String body, String language) {
        assertThat(read("https://example.com/" + name, FakeReply.of(type, body)).markdown())
                .isEqualTo("```" + language + "\n" + body + "\n```");
    }

    @Test
    void readsTextAsNotepadSavesIt() {
        FakeReply file = FakeReply.of("text/plain", "\uFEFFGrüße\r\naus Wien\r\n".getBytes(UTF_16LE));

        assertThat(read(url(), file).markdown()).isEqualTo("Grüße\naus Wien");
    }

    @Test
    void leavesAPageUnderTheWrongTypeToTheHtmlReader() {
        assertThat(read(url(), FakeReply.of("text/plain", "<!DOCTYPE html><p>Hello there"))
                        .markdown())
                .isEqualTo("Hello there");
    }

    @Test
    void takesNoBinaryContent() {
        assertThat(failure(FakeReply.of("text/html", new byte[] {'P', 'K', 3, 4, 0, 0})))
                .isEqualTo(Reason.UNSUPPORTED);
        assertThat(failure(FakeReply.of("text/plain", "%PDF-1.7"))).isEqualTo(Reason.UNSUPPORTED);
    }
}
