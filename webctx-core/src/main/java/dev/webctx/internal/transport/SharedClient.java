package dev.webctx.internal.transport;

import dev.webctx.http.Transport;
import dev.webctx.spi.Request;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpClient;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** An HTTP client that ends, with all its connections, when its owner and the last of its requests have left it. */
final class SharedClient {
    private static final int SPARE_PLACES = 256;

    private final Transport transport;
    private final Optional<Thread> selector;
    private final AtomicInteger users = new AtomicInteger(1);

    SharedClient(HttpClient.Builder builder) {
        HttpClient client = builder.build();
        transport = new JdkTransport(client);
        selector = selectorOf(client);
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
            selector.ifPresent(Thread::interrupt);
        }
    }

    /**
     * Java 17 has no {@code HttpClient.close()}, but a client ends with its selector thread. If that goes by another
     * name, the client ends when it is collected.
     */
    private static Optional<Thread> selectorOf(HttpClient client) {
        String name = client.toString().replaceFirst(".*\\((\\d+)\\)$", "HttpClient-$1-SelectorManager");
        Thread[] threads = new Thread[2 * Thread.activeCount() + SPARE_PLACES];
        return Arrays.stream(threads, 0, Thread.enumerate(threads))
                .filter(thread -> thread.getName().equals(name))
                .findFirst();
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
