package dev.webctx.internal.read;

import dev.webctx.spi.Response;
import java.time.Duration;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How long a page may be kept, by the strictest of the responses that it was made of.
 *
 * @param lifetime what the responses say, if they say anything
 */
record CacheRules(boolean storable, Optional<Duration> lifetime) {
    static final CacheRules USUAL = new CacheRules(true, Optional.empty());

    private static final Pattern MAX_AGE = Pattern.compile("(?:^|[,\\s])max-age\\s*=\\s*\"?(\\d{1,12})");

    static CacheRules of(Response response) {
        String control = response.header("Cache-Control").orElse("").toLowerCase(Locale.ROOT);
        long age = response.header("Age")
                .filter(seconds -> seconds.matches("\\d{1,12}"))
                .map(Long::parseLong)
                .orElse(0L);
        Optional<Duration> lifetime = control.matches(".*no-cache(?!=).*")
                ? Optional.of(Duration.ZERO)
                : MAX_AGE.matcher(control)
                        .results()
                        .findFirst()
                        .map(maxAge -> Duration.ofSeconds(Math.max(0, Long.parseLong(maxAge.group(1)) - age)));
        return new CacheRules(!control.contains("no-store"), lifetime);
    }

    CacheRules and(CacheRules other) {
        return new CacheRules(
                storable && other.storable,
                Stream.concat(lifetime.stream(), other.lifetime.stream()).min(Comparator.naturalOrder()));
    }
}
