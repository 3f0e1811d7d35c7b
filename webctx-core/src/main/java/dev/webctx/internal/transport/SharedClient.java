package dev.webctx.internal.transport;

import dev.webctx.http.Transport;
import dev.webctx.spi.Request;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** An HTTP client that ends, with all its connections, when its owner and the last of its requests have left it. */
final class SharedClient {
    private final ClientLifecycle lifecycle;
    private final Transport transport;
    private final AtomicInteger users = new AtomicInteger(1);

    SharedClient(HttpClient.Builder builder) throws InterruptedException {
        lifecycle = ClientLifecycle.build(builder);
        transport = new JdkTransport(lifecycle.client());
    }

    boolean hasDied() {
        return lifecycle.terminated().getAsBoolean();
    }

    /** Adds a user, who must then send once. */
    void join() {
        users.incrementAndGet();
    }

    /** Sends, and leaves on a failure or when the reply's body is closed. */
    Transport.Reply send(Request request) throws IOException, InterruptedException {
        try {
            Transport.Reply reply = transport.send(request);
            return Transport.Reply.of(reply.status(), reply.headers(), leavingOnClose(reply.body()));
        } catch (IOException | InterruptedException | RuntimeException failure) {
            leave();
            throw failure;
        }
    }

    void leave() {
        if (users.decrementAndGet() == 0) {
            lifecycle.shutDown().run();
        }
    }

    private InputStream leavingOnClose(InputStream body) {
        AtomicBoolean closed = new AtomicBoolean();
        return new FilterInputStream(body) {
            @Override
            public void close() throws IOException {
                super.close();
                if (!closed.getAndSet(true)) {
                    leave();
                }
            }
        };
    }
}
