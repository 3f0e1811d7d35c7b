package dev.webctx.browser.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Texts;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Speaks the DevTools protocol over a process's pipes. Thread-safe.
 *
 * <p>Invariants:
 *
 * <ul>
 *   <li>Only this class's own threads touch the pipes, so no caller blocks on a browser that hangs.
 *   <li>Replies and events are delivered in order on the reading thread, where nothing may block.
 *   <li>Once the connection has ended, every command has failed or will at once, and every listener has been told.
 * </ul>
 */
final class DevToolsConnection {
    /** The session of commands and events that concern the whole browser. */
    static final String BROWSER = "";

    /** The name of the event that tells a listener of the connection's end. */
    static final String ENDED = "ended";

    private static final Pattern REPLY_ID = Pattern.compile("\\{\"id\":(\\d+)");
    private static final int REPLY_ID_BYTES = 100;
    private static final Pattern ERROR_LINE = Pattern.compile("FATAL|ERROR.*sandbox|error while loading");
    private static final byte[] END_OF_OUTPUT = new byte[0];
    private static final ObjectMapper JSON = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build());

    private final Map<Long, CompletableFuture<JsonNode>> awaited = new ConcurrentHashMap<>();
    private final Map<String, Listener> listeners = new ConcurrentHashMap<>();
    private final BlockingQueue<byte[]> outgoing = new LinkedBlockingQueue<>();
    private final AtomicLong ids = new AtomicLong();
    private final CompletableFuture<JsonNode> guarded;
    private volatile boolean open = true;
    private volatile boolean answered;
    private volatile String errorOutput = "";

    /** Takes the events of one session. */
    interface Listener {
        void onEvent(String name, JsonNode parameters);
    }

    DevToolsConnection(Process process, long maxMessageBytes) {
        addListener(BROWSER, this::refuseUnclaimedRequest);
        guarded = send(BROWSER, "Fetch.enable", Json.object());
        Thread errors = inBackground("errors", () -> readErrors(process));
        inBackground("writer", () -> write(process.getOutputStream()));
        inBackground("reader", () -> read(process.getInputStream(), maxMessageBytes, errors));
    }

    static Thread inBackground(String job, Runnable task) {
        Thread thread = new Thread(task, "webctx-browser-" + job);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    boolean isOpen() {
        return open;
    }

    boolean endedAsItStarted() {
        return !open && !answered;
    }

    /** Completes once the browser refuses the requests that belong to no tab. No page may be loaded before. */
    CompletableFuture<JsonNode> guarded() {
        return guarded;
    }

    /** Sends a command. Its result fails with a {@link WebContextException}. */
    CompletableFuture<JsonNode> send(String session, String method, ObjectNode parameters) {
        long id = ids.incrementAndGet();
        ObjectNode command = Json.object().put("id", id).put("method", method);
        command.set("params", parameters);
        if (!session.equals(BROWSER)) {
            command.put("sessionId", session);
        }
        CompletableFuture<JsonNode> result = new CompletableFuture<>();
        awaited.put(id, result);
        if (open) {
            outgoing.add(command.toString().getBytes(UTF_8));
        } else {
            fail(id, endFailure());
        }
        return result;
    }

    /** Stops waiting for a command whose tab is gone, and which the browser will never answer. */
    @SuppressWarnings("CollectionUndefinedEquality") // A future is equal to itself alone.
    void forget(CompletableFuture<JsonNode> result) {
        awaited.values().remove(result);
    }

    void addListener(String session, Listener listener) {
        listeners.put(session, listener);
    }

    void removeListener(String session) {
        listeners.remove(session);
    }

    /** Closes the pipe, upon which the browser exits. */
    void close() {
        open = false;
        outgoing.add(END_OF_OUTPUT);
        awaited.keySet().forEach(id -> fail(id, endFailure()));
        listeners.values().forEach(listener -> listener.onEvent(ENDED, Json.object()));
    }

    WebContextException endFailure() {
        if (answered) {
            return WebContextException.temporary(
                    Reason.FAILED, "The browser ended while it had the page; try again, which starts a new one");
        }
        String cause = errorOutput.isEmpty() ? "" : " (" + errorOutput + ")";
        String advice = errorOutput.contains("sandbox")
                ? "install your system's own Chromium, or set CHROME_DEVEL_SANDBOX to its chrome-sandbox"
                : "check that the program is a Chromium that runs here";
        return new WebContextException(Reason.FAILED, "The browser ended as it started" + cause + "; " + advice);
    }

    /** A tab answers its own requests first. What comes here is from a pop-up, a shared worker or a service worker. */
    @SuppressWarnings("FutureReturnValueIgnored") // A request that is gone needs no refusal.
    private void refuseUnclaimedRequest(String name, JsonNode event) {
        if (name.equals("Fetch.requestPaused")) {
            send(BROWSER, "Fetch.failRequest", new PausedRequest(event).refusal());
        }
    }

    private void write(OutputStream pipe) {
        try (pipe) {
            for (byte[] message = outgoing.take(); message.length > 0; message = outgoing.take()) {
                pipe.write(message);
                pipe.write(0);
                pipe.flush();
            }
        } catch (IOException | InterruptedException ended) {
            // The reader finds the end too, and reports it.
            outgoing.clear();
        }
    }

    private void read(InputStream pipe, long maxMessageBytes, Thread errors) {
        try (pipe) {
            MessageReader messages = new MessageReader(pipe, maxMessageBytes);
            for (byte[] message = messages.next(); message != null; message = messages.next()) {
                if (message.length > maxMessageBytes) {
                    failAsTooLarge(new String(message, 0, REPLY_ID_BYTES, UTF_8));
                } else {
                    deliver(JSON.readTree(message));
                }
            }
            // What the browser wrote last says why it did not start.
            errors.join(answered ? 1 : 1000);
        } catch (IOException | InterruptedException ended) {
            errorOutput = "it does not speak the DevTools protocol";
        } finally {
            close();
        }
    }

    private void readErrors(Process process) {
        try (BufferedReader lines = process.errorReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!answered
                        && !line.isBlank()
                        && !ERROR_LINE.matcher(errorOutput).find()) {
                    errorOutput = Texts.shortLine(line, 300);
                }
            }
        } catch (IOException ended) {
            // The output only adds detail to a failure.
        }
    }

    private void deliver(JsonNode message) {
        answered = true;
        long id = message.path("id").asLong();
        if (!message.has("id")) {
            Listener listener = listeners.get(Json.text(message.path("sessionId")));
            if (listener != null) {
                listener.onEvent(Json.text(message.path("method")), message.path("params"));
            }
        } else if (message.has("error")) {
            String text = Texts.abbreviate(Json.firstText(message, "/error/message"), 200);
            fail(
                    id,
                    WebContextException.temporary(
                            Reason.FAILED, "The browser failed with \"" + text + "\"; try again"));
        } else {
            Optional.ofNullable(awaited.remove(id)).ifPresent(result -> result.complete(message.path("result")));
        }
    }

    private void failAsTooLarge(String start) {
        Matcher id = REPLY_ID.matcher(start);
        if (id.lookingAt()) {
            fail(Long.parseLong(id.group(1)), PageSnapshot.tooLarge());
        }
    }

    private void fail(long id, WebContextException failure) {
        Optional.ofNullable(awaited.remove(id)).ifPresent(result -> result.completeExceptionally(failure));
    }
}
