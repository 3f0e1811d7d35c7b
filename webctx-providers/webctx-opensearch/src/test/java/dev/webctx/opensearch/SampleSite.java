package dev.webctx.opensearch;

import dev.webctx.WebContext;
import dev.webctx.spi.Embedder;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.util.List;

/** A manual of three pages, which the tests index. */
final class SampleSite {
    static final String HOME = "https://docs.example.com/";
    static final String KEYS = HOME + "keys";
    static final String TOKENS = HOME + "tokens";

    /** Knows one thing: that a lifetime is about what expires. */
    static final Embedder MODEL = texts -> texts.stream()
            .map(text -> new float[] {text.contains("expires") || text.contains("lifetime") ? 1 : 0, 0.1f})
            .toList();

    private SampleSite() {}

    static FakeWeb create() {
        return FakeWeb.create()
                .on(HOME, markdown("# Manual\n\nRead the [guide](/keys) and the [reference](/tokens)."))
                .on(
                        KEYS,
                        markdown(
                                        "# Keys\n\nA key signs [requests](/tokens).\n\n## Rotation\n\nRotate each key monthly.")
                                .withHeader("ETag", "\"1\""))
                .on(TOKENS, markdown("# Tokens\n\nA token is made from a key, and expires after an hour."));
    }

    static FakeReply markdown(String text) {
        return FakeReply.of("text/markdown", text);
    }

    static WebContext.Builder context(FakeWeb site, String location) {
        return TestWebContext.builder(site).discoverProviders(true).index(location);
    }

    /** Returns the URLs of the passages that a query finds. */
    static List<String> search(WebContext web, String query) {
        return web.index().search(query).stream()
                .map(hit -> hit.chunk().url().toString())
                .toList();
    }
}
