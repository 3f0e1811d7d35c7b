package dev.webctx.internal.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toUnmodifiableSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Page;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Request;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the shared cache as bytes: a line of JSON and then the markdown, in gzip, whose checksum shows damage. The
 * JSON's {@code format} changes when an older release would misread an entry.
 */
final class EntryFormat {
    /** The most markdown that is stored. */
    static final int MAX_CHARACTERS = 5_000_000;

    private static final int VERSION = 1;
    private static final int MAX_BYTES = 32 << 20;

    private final String release;

    /**
     * A page as replicas share it.
     *
     * @param privateUrls those of its visited URLs that led its writer to a private address
     */
    record Entry(RetrievedPage retrieved, Set<URI> privateUrls) {}

    EntryFormat(String release) {
        this.release = release;
    }

    /** A request to a provider's service passes no guard, so none is made on the word of a store. */
    static boolean keeps(@Nullable CacheValidator validator) {
        return validator != null && validator.via() != CacheValidator.Via.SEND;
    }

    byte[] write(Entry entry) {
        RetrievedPage retrieved = entry.retrieved;
        Page page = retrieved.page();
        ObjectNode json = Json.object()
                .put("format", VERSION)
                .put("release", release)
                .put("retrievedAt", page.retrievedAt().toString())
                .put("checkedAt", retrieved.checkedAt().toString());
        Duration lifetime = retrieved.rules().lifetime();
        if (lifetime != null) {
            json.put("freshSeconds", lifetime.toSeconds());
        }
        Json.putList(json, "visited", texts(retrieved.visited()));
        Json.putList(json, "private", texts(entry.privateUrls));
        CacheValidator validator = retrieved.validator();
        if (validator != null && keeps(validator)) {
            write(validator, json.putObject("validator"));
        }
        PageJson.write(page, json.putObject("page"));
        return compress(json + "\n" + page.markdown());
    }

    /**
     * Returns the entry, or null if it has another format.
     *
     * @throws IOException if it is damaged
     */
    @Nullable
    Entry read(byte[] bytes) throws IOException {
        String text = decompress(bytes);
        int markdown = text.indexOf('\n') + 1;
        JsonNode json = Json.parse(text.substring(0, markdown));
        if (!json.path("format").isInt()) {
            throw new IOException("It names no format");
        }
        try {
            return json.path("format").asInt() == VERSION ? read(json, text.substring(markdown)) : null;
        } catch (IllegalArgumentException | DateTimeException | WebContextException invalid) {
            throw new IOException("A field is not valid", invalid);
        }
    }

    private Entry read(JsonNode json, String markdown) throws IOException {
        Page page = PageJson.read(
                json.path("page"),
                markdown,
                Instant.parse(json.path("retrievedAt").asText()));
        Set<URI> visited = urls(json.path("visited"));
        if (visited.isEmpty()) {
            throw new IOException("It names no URL");
        }
        Duration lifetime = json.has("freshSeconds")
                ? Duration.ofSeconds(json.path("freshSeconds").asLong())
                : null;
        // A 304 would keep another release's conversion alive for ever.
        boolean revalidates =
                json.has("validator") && json.path("release").asText().equals(release);
        RetrievedPage retrieved = new RetrievedPage(
                page,
                Instant.parse(json.path("checkedAt").asText()),
                visited,
                new CacheRules(true, true, lifetime, null),
                revalidates ? readValidator(json.path("validator")) : null);
        return new Entry(retrieved, urls(json.path("private")));
    }

    private static void write(CacheValidator validator, ObjectNode json) {
        json.put("readUrl", validator.readUrl().toString())
                .put("provider", validator.provider())
                .put("ofPage", validator.via() == CacheValidator.Via.PAGE)
                .put("url", validator.request().url().toString())
                .put("accept", validator.request().headers().getOrDefault("Accept", ""))
                .put("answeredBy", validator.answeredBy().toString())
                .put("byTag", validator.byTag())
                .put("value", validator.value());
    }

    private static CacheValidator readValidator(JsonNode json) {
        Request request = Request.get(Urls.require(json.path("url").asText()));
        String accept = json.path("accept").asText();
        return new CacheValidator(
                Urls.require(json.path("readUrl").asText()),
                json.path("provider").asText(),
                json.path("ofPage").asBoolean() ? CacheValidator.Via.PAGE : CacheValidator.Via.FETCH,
                accept.isEmpty() ? request : request.header("Accept", accept),
                Urls.require(json.path("answeredBy").asText()),
                json.path("byTag").asBoolean(),
                json.path("value").asText());
    }

    private static List<String> texts(Set<URI> urls) {
        return urls.stream().map(URI::toString).sorted().toList();
    }

    private static Set<URI> urls(JsonNode json) {
        return Json.texts(json).stream().map(Urls::require).collect(toUnmodifiableSet());
    }

    private static byte[] compress(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private static String decompress(byte[] bytes) throws IOException {
        try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            byte[] text = gzip.readNBytes(MAX_BYTES);
            if (gzip.read() >= 0) {
                throw new IOException("It is too large");
            }
            return new String(text, UTF_8);
        }
    }
}
