package dev.webctx.spring.boot;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.Scope;
import dev.webctx.api.CrawlOptions;
import dev.webctx.index.RefreshSchedule;
import dev.webctx.index.SourceOptions;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The {@code webctx.index.*} properties, but for those that sign in to a cluster. */
record IndexProperties(
        @Nullable String location,
        List<Source> sources,
        CrawlOptions crawl,
        Duration refreshInterval,
        boolean waitOnStart,
        boolean useEmbeddingModel) {

    static final String LOCATION = "index.location";

    private static final List<String> SOURCE_FIELDS = List.of("url", "path", "name", "base-url");

    /** A site or a path, which adds itself to a schedule. */
    interface Source extends BiConsumer<RefreshSchedule.Builder, CrawlOptions> {}

    static IndexProperties read(PropertyReader properties, Scope scope) {
        CrawlOptions.Builder crawl = CrawlOptions.builder();
        properties.apply("index.page-limit", Integer.class, crawl::limit);
        properties.apply("index.max-depth", Integer.class, crawl::maxDepth);
        properties.applyList("index.include", crawl::include);
        properties.applyList("index.exclude", crawl::exclude);
        Duration interval =
                requireNonNullElse(properties.get("index.refresh-interval", Duration.class), Duration.ofHours(24));
        if (interval.isNegative() || interval.isZero()) {
            throw new PropertyException("index.refresh-interval", "must be positive");
        }
        return new IndexProperties(
                properties.get(LOCATION, String.class),
                readSources(properties, scope),
                crawl.build(),
                interval,
                properties.isTrue("index.wait-on-start"),
                properties.isTrue("index.use-embedding-model"));
    }

    RefreshSchedule.Builder schedule() {
        RefreshSchedule.Builder schedule =
                RefreshSchedule.every(refreshInterval).waitOnStart(waitOnStart);
        sources.forEach(source -> source.accept(schedule, crawl));
        return schedule;
    }

    private static List<Source> readSources(PropertyReader properties, Scope scope) {
        List<Source> sources = new ArrayList<>();
        for (String url : requireNonNullElse(properties.list("index.sites"), List.<String>of())) {
            sources.add(site("index.sites[" + sources.size() + "]", url, SourceOptions.defaults(), scope));
        }
        properties
                .entries("index.sources", SOURCE_FIELDS, "A source has url or path, name and base-url")
                .forEach((name, fields) -> sources.add(source(name, fields, scope)));
        return sources;
    }

    private static Source source(String name, Map<String, String> fields, Scope scope) {
        SourceOptions options = optionsOf(name, fields);
        String url = fields.get("url");
        String path = fields.get("path");
        if (url != null && path == null && options.baseUrl().isEmpty()) {
            // A scope may allow a site by its name, which the index checks.
            return site(name + ".url", url, options, options.name().isPresent() ? Scope.publicWeb() : scope);
        }
        if (url != null || path == null) {
            throw new PropertyException(name, "needs either a url or a path, and takes a base-url only with a path");
        }
        Path files = PropertyReader.convert(name + ".path", () -> Path.of(path));
        return (schedule, crawl) -> schedule.add(
                files, options.crawl(crawl.toBuilder().limit(Integer.MAX_VALUE).build()));
    }

    private static SourceOptions optionsOf(String property, Map<String, String> fields) {
        String name = fields.get("name");
        String baseUrl = fields.get("base-url");
        SourceOptions named = name == null
                ? SourceOptions.defaults()
                : PropertyReader.convert(property + ".name", () -> SourceOptions.named(name));
        return baseUrl == null ? named : PropertyReader.convert(property + ".base-url", () -> named.baseUrl(baseUrl));
    }

    private static Source site(String name, String site, SourceOptions options, Scope scope) {
        if (Urls.parse(site).filter(url -> !UrlCredentials.holds(url)).isEmpty()) {
            throw new PropertyException(
                    name, "must be a URL such as https://docs.example.com/, with no password or token");
        }
        if (!scope.allows(site)) {
            throw new PropertyException(name, "lies outside webctx.scope, which is " + scope);
        }
        return (schedule, crawl) -> schedule.add(site, options.crawl(crawl));
    }
}
