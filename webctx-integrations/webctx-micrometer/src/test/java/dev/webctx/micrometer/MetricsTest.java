package dev.webctx.micrometer;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.WebContextException;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import dev.webctx.tools.Budget;
import dev.webctx.tools.WebTools;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.Tag;
import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationHandler;
import io.opentelemetry.api.trace.StatusCode;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MetricsTest {
    private static final String REQUESTS = "http.client.request.duration";

    private final Telemetry telemetry = new Telemetry();
    private final FakeWeb site = FakeWeb.create()
            .otherwise(request -> switch (request.url().getPath()) {
                case "/res/v1/web/search" -> FakeReply.json("{\"type\": \"search\", \"web\": {\"results\": []}}");
                case "/secret-missing" -> FakeReply.status(404);
                case "/secret-down" -> FakeReply.unreachable();
                default -> FakeReply.html("<title>Retries</title><p>A call is tried three times.");
            });
    private final WebContext web = TestWebContext.builder(site)
            .discoverProviders(true)
            .credential("BRAVE_API_KEY", "secret-key")
            .limits(Limits.builder().retries(0).build())
            .observer(MicrometerObserver.create(telemetry.registry))
            .build();

    @AfterEach
    void close() {
        web.close();
    }

    @Test
    void countsWhatHappened() {
        useEverything("docs.example.com");

        assertThat(count("webctx.verb", "webctx.verb", "read", "webctx.status", "ok"))
                .isEqualTo(2);
        assertThat(count("webctx.verb", "webctx.verb", "read", "error.type", "not_found"))
                .isEqualTo(1);
        assertThat(count("webctx.cache.hit", "webctx.cache.source", "fresh")).isEqualTo(1);
        assertThat(count("webctx.paid.call", "webctx.provider", "Brave", "webctx.status", "ok"))
                .isEqualTo(1);
        assertThat(count("webctx.tool.call", "gen_ai.tool.name", "search", "webctx.status", "empty"))
                .isEqualTo(1);
        assertThat(count("webctx.tool.call", "gen_ai.tool.name", "unknown")).isEqualTo(1);
        assertThat(count(REQUESTS, "http.request.method", "GET", "error.type", "404"))
                .isEqualTo(1);
        assertThat(count(REQUESTS, "http.response.status_code", "none", "error.type", "failed"))
                .isEqualTo(1);
        assertThat(telemetry.spans)
                .filteredOn(span -> span.getStatus().getStatusCode() == StatusCode.ERROR)
                .extracting(span -> span.getName() + " " + span.getStatus().getDescription())
                .containsExactly("GET 404", "webctx read not_found", "GET failed", "webctx read failed");
    }

    @Test
    void moreHostsMakeNoMoreMeters() {
        useEverything("docs.example.com");
        int meters = telemetry.meters.getMeters().size();
        useEverything("other.example.com");

        assertThat(telemetry.meters.getMeters()).hasSize(meters);
    }

    @Test
    void allMetersOfOneNameHaveTheSameTags() {
        useEverything("docs.example.com");

        assertThat(meterIds().stream().collect(groupingBy(Meter.Id::getName, mapping(MetricsTest::tagNames, toSet()))))
                .containsKey(REQUESTS)
                .allSatisfy((name, tagNames) -> assertThat(tagNames).as(name).hasSize(1));
    }

    @Test
    void noQueryKeyOrPathIsRecorded() {
        useEverything("docs.example.com");

        assertThat(meterIds().toString()).contains("Brave").doesNotContain("secret", "example.com");
        assertThat(telemetry.spans.toString()).contains("docs.example.com").doesNotContain("secret");
    }

    @Test
    void aHandlerThatThrowsBreaksNoCall() {
        telemetry.registry.observationConfig().observationHandler(new ObservationHandler<>() {
            @Override
            public boolean supportsContext(Observation.Context context) {
                return true;
            }

            @Override
            public void onStop(Observation.Context context) {
                throw new IllegalStateException("The exporter is down");
            }
        });

        assertThat(web.read("https://docs.example.com/").markdown()).contains("three times");
        assertThat(telemetry.registry.getCurrentObservation()).isNull();
    }

    private void useEverything(String host) {
        web.read("https://" + host + "/secret-path?token=secret");
        web.read("https://" + host + "/secret-path?token=secret");
        assertThatThrownBy(() -> web.read("https://" + host + "/secret-missing"))
                .isInstanceOf(WebContextException.class);
        assertThatThrownBy(() -> web.read("https://user:secret@" + host + "/secret-down"))
                .isInstanceOf(WebContextException.class);
        WebTools task = web.newTask(Scope.publicWeb(), Budget.defaults());
        task.search("secret words about " + host);
        task.call("secret tool of " + host, "{}");
        task.check("secret answer");
    }

    private long count(String timer, String... tags) {
        return telemetry.meters.get(timer).tags(tags).timer().count();
    }

    private List<Meter.Id> meterIds() {
        return telemetry.meters.getMeters().stream().map(Meter::getId).toList();
    }

    private static List<String> tagNames(Meter.Id meter) {
        return meter.getTags().stream().map(Tag::getKey).toList();
    }
}
