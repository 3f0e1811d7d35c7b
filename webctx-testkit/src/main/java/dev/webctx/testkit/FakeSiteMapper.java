package dev.webctx.testkit;

import dev.webctx.api.MapOptions;
import dev.webctx.api.SiteLink;
import dev.webctx.api.SiteMap;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.SiteMapper;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A mapper that lists those of its links that lie under the URL. Thread-safe; its setters change it and return it. */
public final class FakeSiteMapper extends FakeProvider<FakeSiteMapper> implements SiteMapper {
    private final List<SiteLink> links = new CopyOnWriteArrayList<>();
    private volatile boolean hosted;

    private FakeSiteMapper(String name) {
        super(name);
    }

    /** Returns a mapper named {@code fake-mapper} with no links. */
    public static FakeSiteMapper create() {
        return named("fake-mapper");
    }

    /** Returns a mapper with no links. Several in one context need different names. */
    public static FakeSiteMapper named(String name) {
        return new FakeSiteMapper(name);
    }

    /** Adds a link. */
    public FakeSiteMapper link(String url, String title) {
        links.add(SiteLink.of(Urls.require(url), title, null));
        return this;
    }

    /** Makes it stand for a hosted service, which is asked only when other mappers find next to nothing. */
    public FakeSiteMapper hosted() {
        hosted = true;
        return this;
    }

    @Override
    public boolean isHosted() {
        return hosted;
    }

    @Override
    public SiteMap map(URI url, MapOptions options, Call call) {
        called(url.toString(), call);
        return SiteMap.of(url, links, false);
    }
}
