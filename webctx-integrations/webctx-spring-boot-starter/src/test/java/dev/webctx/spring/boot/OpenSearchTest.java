package dev.webctx.spring.boot;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import dev.webctx.WebContext;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class OpenSearchTest extends StarterFixture {
    @RegisterExtension
    static final WireMockExtension CLUSTER = WireMockExtension.newInstance()
            .options(wireMockConfig().bindAddress("127.0.0.1").dynamicPort())
            .build();

    @Test
    void aWrongPasswordStopsTheStart() {
        CLUSTER.stubFor(any(anyUrl()).willReturn(aResponse().withStatus(401)));

        assertThat(refusal(onCluster())).contains("webctx.index.opensearch.password");
        assertThat(CLUSTER.getAllServeEvents().get(0).getRequest().getHeader("Authorization"))
                .isEqualTo("Basic " + Base64.getEncoder().encodeToString("indexer:s3cret".getBytes(UTF_8)));
    }

    @Test
    void aMissingUserOrCertificateFileIsNamed() {
        assertThat(refusal(onCluster().withPropertyValues("webctx.index.opensearch.username=")))
                .contains("Set webctx.index.opensearch.username too");
        assertThat(refusal(onCluster()
                        .withPropertyValues("webctx.index.opensearch.ca-file=" + folder.resolve("none.pem"))))
                .contains("Set webctx.index.opensearch.ca-file to a file");
    }

    @Test
    void aUrlWithAPasswordOrWithoutAnIndexIsRefused() {
        String server = "127.0.0.1:" + CLUSTER.getPort();

        assertThat(refusal(application.withPropertyValues("webctx.index.location=http://u:s3cret@" + server + "/docs")))
                .contains("webctx.index.location", "Leave the user and password out");
        assertThat(refusal(application.withPropertyValues("webctx.index.location=http://" + server)))
                .contains("webctx.index.location", "must end in the index's name");
    }

    @Test
    void aClusterThatIsDownDoesNotStopTheStart() {
        CLUSTER.stubFor(any(anyUrl()).willReturn(aResponse().withStatus(503)));

        onCluster().run(context -> assertThat(context).hasSingleBean(WebContext.class));
    }

    private ApplicationContextRunner onCluster() {
        return application.withPropertyValues(
                "webctx.index.location=http://127.0.0.1:" + CLUSTER.getPort() + "/docs",
                "webctx.index.opensearch.username=indexer",
                "webctx.index.opensearch.password=s3cret");
    }
}
