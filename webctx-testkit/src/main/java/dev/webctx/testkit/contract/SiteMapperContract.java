package dev.webctx.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.webctx.WebContext;
import dev.webctx.api.MapOptions;
import dev.webctx.api.SiteMap;
import dev.webctx.spi.SiteMapper;
import dev.webctx.testkit.FakeWeb;
import org.junit.jupiter.api.Test;

/** The tests for a {@link SiteMapper}. Its {@linkplain #answer answers} must hold two or more pages under {@link #url()}. */
public abstract class SiteMapperContract extends ProviderContract<SiteMapper> {
    /** For JUnit. */
    protected SiteMapperContract() {}

    /** Returns the URL to map; {@code https://example.com/} by default. */
    protected String url() {
        return "https://example.com/";
    }

    /** The site's pages are listed. */
    @Test
    public void listsPages() {
        try (WebContext web = context(FakeWeb.create().otherwise(this::answer))) {
            assertTrue(web.map(url()).links().size() >= 2, "fewer than two links under the URL");
        }
    }

    /** A map that its limit cut short says so. */
    @Test
    public void saysWhenTheLimitCutIt() {
        try (WebContext web = context(FakeWeb.create().otherwise(this::answer))) {
            SiteMap map = web.map(url(), MapOptions.builder().limit(1).build());
            assertEquals(1, map.links().size());
            assertTrue(map.truncated(), "the map is not marked as truncated");
        }
    }

    @Override
    String use(WebContext web) {
        return web.map(url()).links().toString();
    }
}
