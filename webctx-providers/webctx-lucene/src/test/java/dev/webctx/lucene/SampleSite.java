package dev.webctx.lucene;

import dev.webctx.WebContext;
import dev.webctx.index.IndexReport;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.nio.file.Path;
import java.util.List;

/** A manual with two parts, which the tests index. */
final class SampleSite {
    static final String HOME = "https://docs.example.com/";
    static final String KEYS = HOME + "guide/keys";
    static final String TOKENS = HOME + "api/tokens";

    private SampleSite() {}

    static FakeWeb create() {
        return FakeWeb.create()
                .on(HOME, markdown("# Manual\n\nRead the [guide](/guide/keys) and the [reference](/api/tokens)."))
                .on(HOME + "guide/", markdown("# Guide\n\nStart with [this chapter](keys)."))
                .on(
                        KEYS,
                        markdown(
                                "# Keys\n\nA key signs [requests](/api/tokens).\n\n## Rotation\n\nRotate each key monthly."))
                .on(TOKENS, markdown("# Tokens\n\nA token is made from a key, and expires after an hour."));
    }

    static FakeReply markdown(String text) {
        return FakeReply.of("text/markdown", text);
    }

    static WebContext.Builder context(FakeWeb site, Path folder) {
        return TestWebContext.builder(site).discoverProviders(true).index(folder);
    }

    static IndexReport add(WebContext.Builder context, String url) {
        try (WebContext web = context.build()) {
            return web.index().add(url);
        }
    }

    /** Returns the URLs of the passages that a new context finds. */
    static List<String> search(WebContext.Builder context, String query) {
        try (WebContext web = context.build()) {
            return web.index().search(query).stream()
                    .map(hit -> hit.chunk().url().toString())
                    .toList();
        }
    }
}
