package dev.webctx.internal.read;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.spi.Response;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/**
 * A page, and what the cache must know about how it came.
 *
 * @param checkedAt when webctx last asked for it, which a hosted reader's own cache can make later than its retrieval
 * @param visited every URL that was contacted or passed through; a caller's scope must allow them all
 */
record RetrievedPage(
        Page page, Instant checkedAt, Set<URI> visited, CacheRules rules, Optional<CacheValidator> validator) {
    private static final Duration USUAL_LIFETIME = Duration.ofMinutes(10);

    boolean isWithin(UrlScope scope) {
        return visited.stream().allMatch(scope::allows);
    }

    boolean isFresh(Instant now, ReadOptions options) {
        Duration age = Duration.between(page.retrievedAt(), now);
        return Duration.between(checkedAt, now).compareTo(rules.lifetime().orElse(USUAL_LIFETIME)) < 0
                && options.maxAge().map(maxAge -> age.compareTo(maxAge) <= 0).orElse(true);
    }

    /** Returns this retrieval as a 304 has just confirmed it. */
    RetrievedPage confirmed(Response notModified, Instant now) {
        CacheRules renewed = notModified.header("Cache-Control").isPresent() ? CacheRules.of(notModified) : rules;
        return new RetrievedPage(page.toBuilder().retrievedAt(now).build(), now, visited, renewed, validator);
    }
}
