package dev.webctx.site.internal.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.common.url.SiteArea;
import java.net.URI;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class IndexBuilderTest {
    private static final URI HOME = URI.create("https://example.com/");

    @Test
    void dropsTextAndThenPagesToStayWithinItsBound() {
        IndexBuilder builder = new IndexBuilder(1_000_000);
        for (int i = 0; i < 5000; i++) {
            builder.section(
                    builder.page(HOME.resolve("p" + i), "title" + i, ""), "", "", ("text" + i + " ").repeat(500));
        }
        SiteIndex index = builder.build();

        assertThat(index.bytes()).isBetween(1_000_000L, 1_010_000L);
        assertThat(List.of("text0", "title400", "text400", "title4999"))
                .filteredOn(word -> !index.search(Query.of(word, ""), SiteArea.under(HOME), 5)
                        .isEmpty())
                .containsExactly("text0", "title400");
    }

    @Property(seed = "6", tries = 300)
    void anyTextWithAWordFindsItself(@ForAll String text) {
        IndexBuilder builder = new IndexBuilder(1_000_000);
        builder.section(builder.page(HOME, "", ""), text, "", "ferret " + text);
        builder.section(builder.page(HOME.resolve("other"), "", ""), "", "", "goose");

        assertThat(builder.build()
                        .search(Query.of("ferret " + text, text.isBlank() ? "" : "Ferret"), SiteArea.under(HOME), 1))
                .singleElement()
                .satisfies(hit -> assertThat(URI.create(hit.url()).getPath()).isEqualTo("/"));
    }
}
