package dev.webctx.spring.boot;

import dev.webctx.WebContext;

/**
 * A bean that sets what no property does, on the builder of the application's {@link WebContext}. Customizers run in the
 * order of their beans, after the properties and the other beans have been applied.
 *
 * <pre>{@code
 * WebContextCustomizer preferBrave = builder -> builder.weight("Brave", 2);
 * }</pre>
 */
@FunctionalInterface
public interface WebContextCustomizer {
    /** Changes the builder. */
    void customize(WebContext.Builder builder);
}
