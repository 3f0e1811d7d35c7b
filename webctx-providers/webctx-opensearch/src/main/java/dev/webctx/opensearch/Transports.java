package dev.webctx.opensearch;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.TlsConfig;
import org.apache.hc.client5.http.impl.nio.PoolingAsyncClientConnectionManager;
import org.apache.hc.client5.http.impl.nio.PoolingAsyncClientConnectionManagerBuilder;
import org.apache.hc.client5.http.ssl.DefaultClientTlsStrategy;
import org.apache.hc.client5.http.ssl.DefaultHostnameVerifier;
import org.apache.hc.client5.http.ssl.HostnameVerificationPolicy;
import org.apache.hc.core5.concurrent.DefaultThreadFactory;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.message.BasicHeader;
import org.apache.hc.core5.http2.HttpVersionPolicy;
import org.apache.hc.core5.reactor.IOReactorConfig;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.opensearch.client.transport.OpenSearchTransport;
import org.opensearch.client.transport.httpclient5.ApacheHttpClient5TransportBuilder;

/** Sets up the official client to talk to one server and no other: no discovery of nodes, no proxy and no redirect. */
final class Transports {
    private static final int MAX_CONNECTIONS = 32;
    private static final Timeout CONNECT_TIMEOUT = Timeout.ofSeconds(10);

    private Transports() {}

    static OpenSearchTransport open(URI server, ConnectionSettings settings, Duration responseTimeout) {
        PoolingAsyncClientConnectionManager connections = connections(settings);
        // From version 5.6 on the HTTP library would ask for gzip and decompress it, and the client would try again.
        List<Header> headers = new ArrayList<>(List.of(new BasicHeader("Accept-Encoding", "identity")));
        String authorization = settings.authorization();
        if (authorization != null) {
            headers.add(new BasicHeader("Authorization", authorization, true));
        }
        return ApacheHttpClient5TransportBuilder.builder(HttpHost.create(server))
                .setDefaultHeaders(headers.toArray(Header[]::new))
                .setRequestConfigCallback(request -> request.setAuthenticationEnabled(false)
                        .setProtocolUpgradeEnabled(false)
                        .setResponseTimeout(Timeout.of(responseTimeout)))
                .setHttpClientConfigCallback(client -> client.setConnectionManager(connections)
                        .setIOReactorConfig(
                                IOReactorConfig.custom().setIoThreadCount(2).build())
                        .setThreadFactory(new DefaultThreadFactory("webctx-opensearch", true))
                        .disableRedirectHandling())
                .build();
    }

    private static PoolingAsyncClientConnectionManager connections(ConnectionSettings settings) {
        return PoolingAsyncClientConnectionManagerBuilder.create()
                .setMaxConnPerRoute(MAX_CONNECTIONS)
                .setMaxConnTotal(MAX_CONNECTIONS)
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(CONNECT_TIMEOUT)
                        // Load balancers drop idle connections without a word, and change their addresses.
                        .setTimeToLive(TimeValue.ofMinutes(1))
                        .build())
                .setDefaultTlsConfig(TlsConfig.custom()
                        .setHandshakeTimeout(CONNECT_TIMEOUT)
                        .setVersionPolicy(HttpVersionPolicy.FORCE_HTTP_1)
                        .build())
                .setTlsStrategy(new DefaultClientTlsStrategy(
                        settings.sslContext(), HostnameVerificationPolicy.BOTH, new DefaultHostnameVerifier()))
                .build();
    }
}
