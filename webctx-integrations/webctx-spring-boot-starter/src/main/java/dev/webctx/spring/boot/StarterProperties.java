package dev.webctx.spring.boot;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.tools.Budget;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * All {@code webctx.*} properties, read and checked. A new property also needs its entry in {@code
 * spring-configuration-metadata.json} and its row in the manual; a test holds the three together.
 *
 * @param builder a builder of the context, with the properties applied
 */
record StarterProperties(
        WebContext.Builder builder,
        Scope scope,
        Budget budget,
        ChatProperties chat,
        IndexProperties index,
        @Nullable String redisUrl) {

    static final String REDIS_URL = "cache.redis-url";

    static StarterProperties read(PropertyReader properties) {
        Scope scope = ScopeProperties.read(properties);
        return new StarterProperties(
                ContextProperties.read(properties).scope(scope),
                scope,
                readBudget(properties),
                ChatProperties.read(properties),
                IndexProperties.read(properties, scope),
                properties.get(REDIS_URL, String.class));
    }

    /** Leaves out the values, since a URL may hold a password. */
    @Override
    public String toString() {
        return "StarterProperties";
    }

    private static Budget readBudget(PropertyReader properties) {
        Budget.Builder budget = Budget.builder();
        properties.apply("budget.deadline", Duration.class, budget::deadline);
        properties.apply("budget.request-timeout", Duration.class, budget::requestTimeout);
        properties.apply("budget.searches", Integer.class, budget::searches);
        properties.apply("budget.pages", Integer.class, budget::pages);
        properties.apply("budget.maps", Integer.class, budget::maps);
        properties.apply("budget.evidence-tokens", Integer.class, budget::evidenceTokens);
        properties.apply("budget.read-characters", Integer.class, budget::readCharacters);
        properties.apply("budget.query-length", Integer.class, budget::queryLength);
        properties.apply("budget.candidates", Integer.class, budget::candidates);
        properties.apply("budget.links", Integer.class, budget::links);
        return budget.build();
    }
}
