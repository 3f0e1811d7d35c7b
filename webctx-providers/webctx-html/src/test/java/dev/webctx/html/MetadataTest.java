package dev.webctx.html;

import static dev.webctx.html.Conversions.wholePage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Page;
import java.net.URI;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetadataTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            <title>Retries | Tarnwick Docs</title>                                             ; Retries
            <title>json — JSON encoder — Python 3 documentation</title><h1>json — JSON encoder ; json — JSON encoder
            <title>Acme: x | Pricing</title><meta property=og:site_name content='Acme: x'>     ; Pricing
            <title>Acme - How we price things</title><h1>How we price things</h1>              ; How we price things
            <title>A wet October - Notes</title><h1>Notes</h1>                                 ; A wet October
            <title>Rock - and why it never went away</title>                                   ; Rock - and why it never went away
            <h1>Only a heading<a href=#h>¶</a></h1><svg><title>Icon</title></svg>              ; Only a heading
            """)
    void theTitleLacksTheSitesName(String html, String title) {
        assertThat(wholePage(html).title()).isEqualTo(title);
    }

    @Test
    void readsWhatThePageDeclares() {
        Page page = wholePage("""
                <html lang=de-AT><meta name=Description content=' Two
                lines '><link rel=canonical href=/a>
                <script type=application/ld+json>{"dateModified": "2026-01-02", "datePublished": "2025-03-04T23:00:00-08:00"}</script>""");

        assertThat(page.description()).contains("Two lines");
        assertThat(page.language()).contains("de-AT");
        assertThat(page.canonicalUrl()).contains(URI.create("https://example.com/a"));
        assertThat(page.published()).contains(LocalDate.of(2025, 3, 4));
    }

    @Test
    void inventsNothing() {
        Page page = wholePage("""
                <meta property=article:published_time content=2025-02-30><meta property=article:modified_time content=2025-03-01>
                <link rel=canonical href='javascript:x'><time datetime=2025-01-01>New Year</time>""");

        assertThat(List.of(page.description(), page.language(), page.canonicalUrl(), page.published()))
                .allMatch(Optional::isEmpty);
    }
}
