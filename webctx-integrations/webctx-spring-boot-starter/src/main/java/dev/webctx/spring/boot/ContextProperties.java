package dev.webctx.spring.boot;

import dev.webctx.BrowserOptions;
import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.util.unit.DataSize;

/** Reads the properties that go straight into the context's builder: keys, headers, limits, the browser and OCR. */
final class ContextProperties {
    private static final Map<String, String> KEY_VARIABLES = Map.of(
            "keys.brave", "BRAVE_API_KEY",
            "keys.tavily", "TAVILY_API_KEY",
            "keys.exa", "EXA_API_KEY",
            "keys.firecrawl", "FIRECRAWL_API_KEY",
            "keys.context-dev", "CONTEXT_DEV_API_KEY",
            "keys.github", "GH_TOKEN",
            "index.opensearch.password", "WEBCTX_OPENSEARCH_PASSWORD");
    private static final Map<String, String> SETTING_VARIABLES = Map.of(
            "ocr.executable", "WEBCTX_OCR_EXECUTABLE",
            "index.opensearch.username", "WEBCTX_OPENSEARCH_USER",
            "index.opensearch.ca-file", "WEBCTX_OPENSEARCH_CA_FILE");
    private static final List<String> HEADER_FIELDS = List.of("origin", "name", "value");

    private ContextProperties() {}

    static WebContext.Builder read(PropertyReader properties) {
        WebContext.Builder builder = WebContext.builder().limits(readLimits(properties));
        properties.apply("use-environment", Boolean.class, builder::useEnvironment);
        properties.apply("user-agent", String.class, builder::userAgent);
        ScopeProperties.readPrivate(properties).ifPresent(builder::allowPrivateAddresses);
        readSettings(properties, builder);
        KEY_VARIABLES.forEach(
                (name, variable) -> properties.apply(name, String.class, key -> builder.credential(variable, key)));
        SETTING_VARIABLES.forEach(
                (name, variable) -> properties.apply(name, String.class, value -> builder.setting(variable, value)));
        readHeaders(properties, builder);
        readBrowser(properties, builder);
        properties.apply("ocr.enabled", Boolean.class, on -> builder.ocr(on));
        properties.applyList("ocr.languages", all -> builder.setting("WEBCTX_OCR_LANGUAGES", String.join("+", all)));
        return builder;
    }

    /** Returns a message of webctx's with each variable replaced by the property that sets it. */
    static String withPropertyNames(String message) {
        String renamed = message;
        for (Map<String, String> variables : List.of(KEY_VARIABLES, SETTING_VARIABLES)) {
            for (Map.Entry<String, String> variable : variables.entrySet()) {
                renamed = renamed.replace(variable.getValue(), "webctx." + variable.getKey());
            }
        }
        return renamed;
    }

    private static void readSettings(PropertyReader properties, WebContext.Builder builder) {
        properties.map("settings").forEach((name, value) -> {
            // Spring Boot gives the name in lower case and with dots if it comes from an environment variable.
            String variable = name.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
            if (KEY_VARIABLES.containsValue(variable)) {
                throw new PropertyException("settings." + name, "is a key. Set it as " + withPropertyNames(variable));
            }
            if (!value.isBlank()) {
                builder.setting(variable, value.strip());
            }
        });
    }

    static Limits readLimits(PropertyReader properties) {
        Limits.Builder limits = Limits.builder();
        properties.apply("limits.timeout", Duration.class, limits::timeout);
        properties.apply("limits.map-timeout", Duration.class, limits::mapTimeout);
        properties.apply("limits.page-bytes", DataSize.class, size -> limits.pageBytes(bodyBytes(size)));
        properties.apply("limits.sitemap-bytes", DataSize.class, size -> limits.sitemapBytes(bodyBytes(size)));
        properties.apply("limits.pdf-bytes", DataSize.class, size -> limits.pdfBytes(bodyBytes(size)));
        properties.apply("limits.bytes-in-flight", DataSize.class, size -> limits.bytesInFlight(size.toBytes()));
        properties.apply("limits.redirects", Integer.class, limits::redirects);
        properties.apply("limits.retries", Integer.class, limits::retries);
        properties.apply("limits.requests-per-host", Integer.class, limits::requestsPerHost);
        properties.apply("cache.size", DataSize.class, size -> limits.cacheBytes(size.toBytes()));
        return limits.build();
    }

    private static int bodyBytes(DataSize size) {
        if (size.toBytes() <= 0 || size.toBytes() > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("it must be positive and under 2GB");
        }
        return (int) size.toBytes();
    }

    private static void readHeaders(PropertyReader properties, WebContext.Builder builder) {
        properties
                .entries("headers", HEADER_FIELDS, "A header has origin, name and value")
                .forEach((name, header) -> {
                    Function<String, String> field = key -> Optional.ofNullable(header.get(key))
                            .orElseThrow(() -> new PropertyException(name + "." + key, "is missing or empty"));
                    PropertyReader.convert(
                            name,
                            () -> builder.header(field.apply("origin"), field.apply("name"), field.apply("value")));
                });
    }

    private static void readBrowser(PropertyReader properties, WebContext.Builder builder) {
        Boolean enabled = properties.get("browser.enabled", Boolean.class);
        BrowserOptions.Builder options = BrowserOptions.builder();
        boolean hasOptions = properties.apply("browser.executable", String.class, text -> {
            Path program = Path.of(text);
            if (Boolean.TRUE.equals(enabled) && !(Files.isRegularFile(program) && Files.isExecutable(program))) {
                throw new IllegalArgumentException("there is no program at " + program.toAbsolutePath());
            }
            options.executable(program);
        });
        hasOptions |= properties.apply("browser.allow-no-sandbox", Boolean.class, options::allowNoSandbox);
        hasOptions |= properties.apply("browser.concurrent-pages", Integer.class, options::concurrentPages);
        hasOptions |= properties.apply("browser.idle-timeout", Duration.class, options::idleTimeout);
        hasOptions |=
                properties.applyList("browser.asset-origins", all -> options.assetOrigins(all.toArray(String[]::new)));
        if (enabled != null) {
            builder.browser(options.build()).browser(enabled);
        } else if (hasOptions) {
            throw new PropertyException(
                    "browser.enabled", "must be set to true or false beside other browser properties");
        }
    }
}
