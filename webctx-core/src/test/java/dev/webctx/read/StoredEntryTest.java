package dev.webctx.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.stubs.StubStore;
import dev.webctx.stubs.StubWeb;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replicas of two releases share a store during an upgrade. So the fixture and its key stay as they are. */
class StoredEntryTest {
    private static final String PAGE = "https://docs.example.com/guide";
    private static final String KEY = "205145eadd8ccdebd26aeb461fc535276b61815ef2a35854e11e14a194f6be44";

    private final StubWeb site = new StubWeb().page(PAGE, "Downloaded");
    private final StubStore store = new StubStore();

    @Test
    void readsAnEntryOfFormat1() throws IOException {
        Page expected = Page.builder(URI.create(PAGE), "# Größe\n\nCalls are tried three times.\n")
                .title("Größe")
                .reader("markdown")
                .description("On retries")
                .language("en")
                .canonicalUrl(URI.create(PAGE + "/"))
                .published(LocalDate.of(2029, 5, 1))
                .anchors(List.of(new Anchor(0, "größe")))
                .retrievedAt(site.now.get())
                .build();

        assertThat(readWith(fixture())).isEqualTo(expected);
        assertThat(site.requests).isEmpty();
    }

    @Test
    void convertsAnewWhatAnotherReleaseStoredOnceItIsStale() throws IOException {
        site.advance(Duration.ofHours(1));

        assertThat(readWith(edited("\"release\":\"", "\"release\":\"other-")).markdown())
                .contains("Downloaded");
        assertThat(site.requests.get(0).headers()).doesNotContainKey("If-None-Match");
    }

    @ParameterizedTest
    @CsvSource({
        "'\"format\":1', '\"format\":2'",
        "'\"format\"', '\"other\"'",
        "'\"visited\"', '\"other\"'",
        "'[\"https', '[\"file'",
        "2030-01-01T, yesterday",
        "'[[0,', '[[9999,'"
    })
    void ignoresAnotherFormatAndAFieldThatIsNotValid(String old, String replacement) throws IOException {
        assertThat(readWith(edited(old, replacement)).markdown()).contains("Downloaded");
    }

    private Page readWith(byte[] entry) {
        store.entries.put(KEY, entry);
        try (WebContext web = site.context().sharedCache(store).build()) {
            return web.read(PAGE);
        }
    }

    private static byte[] fixture() throws IOException {
        try (InputStream file = StoredEntryTest.class.getResourceAsStream("/shared-cache/format-1.gz")) {
            return file.readAllBytes();
        }
    }

    private static byte[] edited(String old, String replacement) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(fixture()));
                OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(new String(in.readAllBytes(), UTF_8)
                    .replace(old, replacement)
                    .getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
