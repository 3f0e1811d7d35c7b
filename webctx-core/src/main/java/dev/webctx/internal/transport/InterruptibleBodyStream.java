package dev.webctx.internal.transport;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** A response body as a stream that, unlike the JDK 17 one, stops waiting when its reader is interrupted. */
final class InterruptibleBodyStream extends InputStream implements HttpResponse.BodySubscriber<InputStream> {
    /** In the client's buffers of 16 KB. With only one, three threads take turns for each. */
    private static final int READ_AHEAD = 8;

    private record Arrival(
            List<ByteBuffer> buffers,
            boolean last,
            @Nullable Throwable failure) {}

    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
    private final Deque<ByteBuffer> unread = new ArrayDeque<>();
    private volatile boolean complete;
    private boolean ended;

    @Override
    public CompletionStage<InputStream> getBody() {
        return CompletableFuture.completedStage(this);
    }

    @Override
    public void onSubscribe(Flow.Subscription offered) {
        if (subscription.complete(offered)) {
            offered.request(READ_AHEAD);
        } else {
            offered.cancel();
        }
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        arrivals.add(new Arrival(buffers, false, null));
    }

    @Override
    public void onError(Throwable failure) {
        arrivals.add(new Arrival(List.of(), true, failure));
    }

    @Override
    public void onComplete() {
        complete = true;
        arrivals.add(new Arrival(List.of(), true, null));
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        while (unread.isEmpty() && !ended) {
            awaitMore();
        }
        ByteBuffer buffer = unread.peek();
        if (buffer == null) {
            return -1;
        }
        int count = Math.min(length, buffer.remaining());
        buffer.get(target, offset, count);
        if (!buffer.hasRemaining()) {
            unread.remove();
        }
        return count;
    }

    /** Makes gzip look for a further member even if its bytes have yet to arrive. */
    @Override
    public int available() {
        return ended && unread.isEmpty() ? 0 : 1;
    }

    /** Closes the connection, unless the body is complete and the connection can serve again. */
    @Override
    public void close() {
        if (!subscription.cancel(false) && !subscription.isCancelled() && !complete) {
            subscription.join().cancel();
        }
    }

    private void awaitMore() throws IOException {
        Arrival arrival;
        try {
            arrival = arrivals.take();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        if (arrival.failure != null) {
            arrivals.add(arrival);
            throw new IOException("the connection ended before the whole body had come", arrival.failure);
        }
        arrival.buffers.stream().filter(ByteBuffer::hasRemaining).forEach(unread::add);
        ended = arrival.last;
        if (!ended) {
            subscription.join().request(1);
        }
    }
}
