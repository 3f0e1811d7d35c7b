package dev.webctx.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.html.internal.parse.HtmlDocument;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A page's shortcut for its links must give what {@link Urls#resolve} gives. */
class LinkResolutionTest {
    private static final List<String> PIECES =
            List.of("https://|//|/|/|../|./|.|a|b.html|?|#|=|:|@|%2e|%|\\| |\n|é|[|mailto:".split("\\|"));

    @ParameterizedTest
    @ValueSource(strings = {"https://example.com/a/b?q=1#f", "http://example.com:8080", "file:///docs/a.html"})
    void generatedReferencesLeadToTheSameUrls(URI base) {
        HtmlDocument page = HtmlDocument.parse("", base, () -> {});
        Random random = new Random(1);

        for (int i = 0; i < 20_000; i++) {
            String reference = random.ints(random.nextInt(7), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining());
            assertThat(page.resolve(reference)).as(reference).isEqualTo(Urls.resolve(base, reference));
        }
    }

    @Test
    void aReferenceOverTheLimitLeadsNowhere() {
        HtmlDocument page = HtmlDocument.parse("", Conversions.URL, () -> {});

        assertThat(page.resolve("/" + "a".repeat(16_383))).isPresent();
        assertThat(page.resolve("/" + "a".repeat(16_384))).isEmpty();
    }

    @Test
    void aHostMayFollowFurtherSlashes() {
        assertThat(Conversions.markdown("<p><a href='https://\\/example.org/a'>Link</a>"))
                .isEqualTo("[Link](https://example.org/a)");
    }
}
