package dev.webctx.spring.boot;

import dev.webctx.tools.AnswerLabel;
import dev.webctx.tools.TaskOptions;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code webctx.chat.*} properties. A value that is null keeps the advisor's default. */
record ChatProperties(
        TaskOptions options,
        @Nullable Integer maxTurns,
        @Nullable Integer conversations,
        @Nullable Integer reprompts,
        boolean judge,
        @Nullable String judgeModel,
        @Nullable Duration judgeTimeout) {

    static ChatProperties read(PropertyReader properties) {
        TaskOptions.Builder options = TaskOptions.builder()
                .requireQuotes(properties.isTrue("chat.require-quotes"))
                .requireSupport(properties.isTrue("chat.require-support"));
        properties.apply("chat.locale", Locale.class, options::locale);
        properties.map("chat.labels").forEach((name, text) -> {
            if (!text.isBlank()) {
                options.label(label(name), text);
            }
        });
        return new ChatProperties(
                options.build(),
                properties.atLeast("chat.max-turns", 1),
                properties.atLeast("chat.conversations", 0),
                properties.atLeast("chat.reprompts", 0),
                !Boolean.FALSE.equals(properties.get("chat.judge.enabled", Boolean.class)),
                properties.get("chat.judge.model", String.class),
                properties.get("chat.judge.timeout", Duration.class));
    }

    /** An environment variable has a dot, or nothing, where a property has a dash. */
    private static AnswerLabel label(String written) {
        List<String> names = Stream.of(AnswerLabel.values())
                .map(label -> label.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        String name = PropertyReader.relaxed("chat.labels.", written, names, "There are: " + String.join(", ", names));
        return AnswerLabel.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }
}
