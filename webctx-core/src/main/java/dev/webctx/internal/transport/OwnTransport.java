package dev.webctx.internal.transport;

import dev.webctx.http.Transport;
import dev.webctx.spi.Request;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The transport that a context owns. Its client is built on first use, since loading TLS takes a while. */
public final class OwnTransport implements Transport, AutoCloseable {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

    private final Proxies proxies;
    private final Executor executor;
    private @Nullable HttpClient client;
    private boolean closed;

    public OwnTransport(Map<String, String> environment, Executor executor) {
        this.proxies = new Proxies(environment);
        this.executor = executor;
    }

    @Override
    public Reply send(Request request) throws IOException, InterruptedException {
        Request authorized = proxies.authorization(request.url())
                .map(value -> request.secretHeader("Proxy-Authorization", value))
                .orElse(request);
        return new JdkTransport(client()).send(authorized);
    }

    @Override
    public boolean isProxied(URI url) {
        return Proxies.leadsToProxy(proxies, url);
    }

    /** Ends the client's selector thread, which then closes its connections. */
    @Override
    public synchronized void close() {
        closed = true;
        if (client != null) {
            // Java 17 has no HttpClient.close(). If the thread goes by another name, it ends with the next collection.
            String name = client.toString().replaceFirst(".*\\((\\d+)\\)$", "HttpClient-$1-SelectorManager");
            Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals(name))
                    .forEach(Thread::interrupt);
            client = null;
        }
    }

    private synchronized HttpClient client() throws InterruptedException {
        if (closed) {
            throw new InterruptedException("closed");
        }
        if (client == null) {
            client = HttpClient.newBuilder()
                    .connectTimeout(CONNECT_TIMEOUT)
                    .proxy(proxies)
                    .executor(executor)
                    .build();
        }
        return client;
    }
}
