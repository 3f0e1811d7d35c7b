package dev.webctx.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.webctx.WebContext;
import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResult;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Rung;
import dev.webctx.spi.SearchHit;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class FakeProvidersTest {
    private static final String A = "https://example.com/docs/a";
    private static final String B = "https://example.com/docs/b";

    @Test
    void aSearchProviderGivesItsHitsAndRecordsItsCalls() {
        FakeSearchProvider search =
                FakeSearchProvider.create().hit(A, "A", "").onQuery("other", SearchHit.of(B, "B", ""));

        try (WebContext web = TestWebContext.of(search)) {
            assertThat(web.search("any")).extracting(SearchResult::title).containsExactly("A");
            assertThat(web.search("other", SearchOptions.builder().limit(3).build()))
                    .extracting(SearchResult::title)
                    .containsExactly("B");
        }
        assertThat(search.calls()).containsExactly("any", "other");
        assertThat(search.options()).extracting(SearchOptions::limit).containsExactly(35, 3);
    }

    @Test
    void aReaderGivesRedirectsOrFailsEachUrlAsTold() {
        FakeReader reader = FakeReader.create()
                .page(A, "Guide", "Intro\n\n## Set up")
                .redirect(B, A)
                .failing(A + "/blocked", Reason.BLOCKED);

        try (WebContext web = TestWebContext.of(reader)) {
            Page page = web.read(B);

            assertThat(page.finalUrl()).hasToString(A);
            assertThat(page.title()).isEqualTo("Guide");
            assertThat(page.anchors()).containsExactly(new Anchor(7, "set-up"));
            assertThat(failure(() -> web.read(A + "/blocked")).reason()).isEqualTo(Reason.BLOCKED);
            assertThat(failure(() -> web.read(A + "/unknown")).reason()).isEqualTo(Reason.NOT_FOUND);
        }
    }

    @Test
    void aHostedReaderIsAskedOnlyAfterTheOthers() {
        FakeReader hosted = FakeReader.named("hosted").page(A, "Hosted", "Text").onRung(Rung.HOSTED);

        try (WebContext web = TestWebContext.of(hosted, FakeReader.create().page(A, "Native", "Text"))) {
            assertThat(web.read(A).title()).isEqualTo("Native");
        }
        assertThat(hosted.calls()).isEmpty();
    }

    @Test
    void aMapperListsOnlyItsLinksUnderTheUrl() {
        FakeSiteMapper mapper = FakeSiteMapper.create().link(A, "A").link("https://example.com/blog/x", "X");

        try (WebContext web = TestWebContext.of(mapper)) {
            assertThat(web.map("https://example.com/docs/").links())
                    .extracting(SiteLink::url)
                    .containsExactly(URI.create(A));
        }
    }

    @Test
    void aFakeFailsHangsAndWorksAgainAsTold() {
        FakeSearchProvider search = FakeSearchProvider.create().hit(A, "A", "");
        SearchOptions briefly =
                SearchOptions.builder().timeout(Duration.ofMillis(50)).build();

        assertThat(searchFailure(search.failing(Reason.BLOCKED), SearchOptions.defaults())
                        .reason())
                .isEqualTo(Reason.BLOCKED);
        assertThat(searchFailure(search.rateLimited(Duration.ofHours(1)), SearchOptions.defaults())
                        .retryAfter())
                .contains(Duration.ofHours(1));
        assertThat(searchFailure(search.working().delayedBy(Duration.ofHours(1)), briefly)
                        .reason())
                .isEqualTo(Reason.TIMEOUT);
        try (WebContext web = TestWebContext.of(search.working())) {
            assertThat(web.search("widget")).hasSize(1);
        }
    }

    @Test
    void aManualClockMovesOnlyWhenToldAndDatesThePages() {
        ManualClock clock = ManualClock.create();
        Clock elsewhere = clock.withZone(ZoneId.of("Asia/Tokyo"));

        clock.advance(Duration.ofDays(1));

        try (WebContext web = TestWebContext.builder(
                        FakeWeb.create(), FakeReader.create().page(A, "A", "Text"))
                .clock(clock)
                .build()) {
            assertThat(web.read(A).retrievedAt())
                    .isEqualTo(Instant.parse("2030-01-02T00:00:00Z"))
                    .isEqualTo(elsewhere.instant());
        }
    }

    private static WebContextException searchFailure(FakeSearchProvider search, SearchOptions options) {
        try (WebContext web = TestWebContext.of(search)) {
            return failure(() -> web.search("widget", options));
        }
    }

    private static WebContextException failure(Runnable call) {
        return catchThrowableOfType(WebContextException.class, call::run);
    }
}
