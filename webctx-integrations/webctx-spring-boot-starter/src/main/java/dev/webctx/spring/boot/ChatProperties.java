package dev.webctx.spring.boot;

import dev.webctx.tools.TaskOptions;
import org.jspecify.annotations.Nullable;

/** The {@code webctx.chat.*} properties. A number that is null keeps the advisor's default. */
record ChatProperties(
        TaskOptions options,
        @Nullable Integer maxTurns,
        @Nullable Integer conversations,
        @Nullable Integer reprompts) {

    static ChatProperties read(PropertyReader properties) {
        return new ChatProperties(
                TaskOptions.builder()
                        .requireQuotes(properties.isTrue("chat.require-quotes"))
                        .requireSupport(properties.isTrue("chat.require-support"))
                        .build(),
                properties.atLeast("chat.max-turns", 1),
                properties.atLeast("chat.conversations", 0),
                properties.atLeast("chat.reprompts", 0));
    }
}
