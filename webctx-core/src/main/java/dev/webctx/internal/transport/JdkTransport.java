package dev.webctx.internal.transport;

import dev.webctx.http.Transport;
import dev.webctx.spi.Request;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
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
        HttpRequest.Builder builder = HttpRequest.newBuilder(request.url());
        request.headers().forEach(builder::header);
        request.body().ifPresent(body -> builder.POST(HttpRequest.BodyPublishers.ofString(body)));
        if ("http".equalsIgnoreCase(request.url().getScheme())) {
            // Many small servers choke on the offer to upgrade to HTTP/2.
            builder.version(HttpClient.Version.HTTP_1_1);
        }
        HttpRequest built = builder.build();
        try {
            HttpResponse<InputStream> response = client.send(built, head -> new InterruptibleBodyStream());
            return Reply.of(response.statusCode(), response.headers().map(), response.body());
        } catch (IllegalArgumentException malformed) {
            // The request has passed the builder's checks, so the fault is in the response's headers.
            boolean length = malformed.getCause() instanceof NumberFormatException;
            throw new ProtocolException(length ? "its Content-Length is not a number" : "a header is malformed");
        }
    }

    @Override
    public boolean isProxied(URI url) {
        return EnvironmentProxySelector.leadsToProxy(client.proxy().orElseGet(ProxySelector::getDefault), url);
    }
}
