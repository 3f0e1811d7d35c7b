package dev.webctx.map;

import static dev.webctx.stubs.Stubs.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.MapOptions;
import dev.webctx.api.Reason;
import dev.webctx.spi.SiteMapper;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MapTest {
    private static final String DOCS = "https://example.com/docs";

    private final StubWeb net = new StubWeb();
    private final List<URI> paidFor = new ArrayList<>();
    private final SiteMapper hosted = Stubs.mapper("Paid", true, url -> {
        paidFor.add(url);
        return List.of(url + "/p1", url + "/p2", url + "/p3");
    });

    @Test
    void listsEachPageUnderTheUrlOnceAndSaysWhenItWasCut() {
        WebContext web = net.context(hosted, free("/a", "/a/#x", "-old/b", "/../blog", "/b", "/c"))
                .build();

        assertThat(web.map(DOCS).links())
                .extracting(link -> link.url().getPath())
                .containsExactly("/docs/a", "/docs/b", "/docs/c");
        assertThat(web.map(DOCS).truncated()).isFalse();
        assertThat(web.map(DOCS, MapOptions.builder().limit(2).build()).truncated())
                .isTrue();
        assertThat(paidFor).isEmpty();
    }

    @Test
    void paysOnlyWhenTheFreeMapperFindsNextToNothingOrWhenAsked() {
        assertThat(net.context(hosted, free("/")).build().map(DOCS).links()).hasSize(3);
        net.context(hosted, free("/a", "/b", "/c"))
                .build()
                .map(DOCS, MapOptions.builder().mapper("paid").build());

        assertThat(paidFor).hasSize(2);
    }

    @Test
    void aHostedMapperNeverSeesAPrivateAddress() {
        WebContext web =
                net.context(hosted, free("/")).allowPrivateAddresses(true).build();

        assertThat(web.map("http://10.0.0.5/docs").links()).hasSize(1);
        assertThat(failureOf(() -> web.map(
                                "http://10.0.0.5/",
                                MapOptions.builder().mapper("Paid").build()))
                        .reason())
                .isEqualTo(Reason.REFUSED);
        assertThat(paidFor).isEmpty();
    }

    @Test
    void keepsTheFreeMapWhenTheHostedMapperHangs() {
        CompletableFuture<List<String>> never = new CompletableFuture<>();
        WebContext web = net.context(Stubs.mapper("Hung", true, url -> never.join()), free("/a"))
                .build();
        try {
            assertThat(web.map(
                                    DOCS,
                                    MapOptions.builder()
                                            .timeout(Duration.ofSeconds(1))
                                            .build())
                            .links())
                    .hasSize(1);
        } finally {
            never.complete(List.of());
        }
    }

    private static SiteMapper free(String... paths) {
        return Stubs.mapper(
                "free", false, url -> Stream.of(paths).map(path -> url + path).toList());
    }
}
