package dev.webctx.internal.transport;

import dev.webctx.http.Transport;
import dev.webctx.spi.Request;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Sends requests with a java.net.http client that follows no redirects. */
public final class JdkTransport implements Transport {
    private final HttpClient client;

    public JdkTransport(HttpClient client) {
        this.client = client;
    }

    @Override
    public Reply send(Request request) throws IOException, InterruptedException {
        HttpRequest.Builder wire = HttpRequest.newBuilder(request.url());
        request.headers().forEach(wire::header);
        request.body().ifPresent(body -> wire.POST(HttpRequest.BodyPublishers.ofString(body)));
        if ("http".equalsIgnoreCase(request.url().getScheme())) {
            // Many small servers choke on the offer to upgrade to HTTP/2.
            wire.version(HttpClient.Version.HTTP_1_1);
        }
        HttpResponse<InputStream> response = client.send(wire.build(), head -> new InterruptibleBodyStream());
        return Reply.of(response.statusCode(), response.headers().map(), response.body());
    }

    @Override
    public boolean isProxied(URI url) {
        return EnvironmentProxySelector.leadsToProxy(client.proxy().orElseGet(ProxySelector::getDefault), url);
    }
}
