package dev.webctx.internal.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A test cannot set environment variables, so the choice of proxy is tested as a function of them. */
class EnvironmentProxySelectorTest {
    private final EnvironmentProxySelector proxies = new EnvironmentProxySelector(Map.of(
            "HTTPS_PROXY", "http://me:p%40ss@secure.proxy.example:3128/",
            "http_proxy", "plain.proxy.example:8080",
            "NO_PROXY", ".corp.example, exact.example:8443,*.star.example"));

    @ParameterizedTest
    @CsvSource({
        "https://example.com/, secure.proxy.example:3128",
        "http://example.com/, plain.proxy.example:8080",
        "https://notcorp.example/, secure.proxy.example:3128",
        "https://exact.example/, secure.proxy.example:3128",
        "https://exact.example:8443/, direct",
        "https://wiki.corp.example/, direct",
        "https://a.star.example/, direct",
        "http://localhost:8080/, direct",
        "http://127.0.0.2/, direct",
        "http://[::1]/, direct"
    })
    void followsTheVariables(String url, String expected) {
        Proxy proxy = proxies.select(URI.create(url)).get(0);

        assertThat(proxy.address() instanceof InetSocketAddress at ? at.getHostString() + ":" + at.getPort() : "direct")
                .isEqualTo(expected);
    }

    @Test
    void aProxysPasswordGoesOnlyWhereTheProxyIsUsed() {
        assertThat(proxies.authorization(URI.create("https://example.com/"))).contains("Basic bWU6cEBzcw==");
        assertThat(proxies.authorization(URI.create("https://wiki.corp.example/")))
                .isEmpty();
    }
}
