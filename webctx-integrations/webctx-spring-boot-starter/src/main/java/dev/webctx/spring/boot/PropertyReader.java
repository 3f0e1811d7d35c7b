package dev.webctx.spring.boot;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.spring.boot.KnownProperties.Shape;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.convert.ApplicationConversionService;
import org.springframework.core.ResolvableType;
import org.springframework.core.convert.ConversionException;
import org.springframework.core.env.Environment;
import org.springframework.util.unit.DataSize;

/**
 * Reads the {@code webctx.*} properties one by one, by their names without that prefix. A blank value counts as none. Not
 * thread-safe.
 *
 * <p>A {@code ConfigurationProperties} class would not do. Spring Boot's report on an unknown or malformed property prints
 * its value, which may be a key. And a value that one of webctx's builders refuses must be traced to its property.
 */
final class PropertyReader {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{[\\w.-]+}");
    private static final Pattern NUMBER_WITHOUT_UNIT = Pattern.compile("[1-9]\\d*");
    private static final Map<Class<?>, String> EXPECTED = Map.of(
            Integer.class, "a whole number",
            Boolean.class, "true or false",
            Duration.class, "a duration with its unit, such as 30s or 12h",
            Locale.class, "a locale such as de-DE",
            DataSize.class, "a size such as 16MB");

    private final Binder binder;
    private final KnownProperties known = new KnownProperties();

    PropertyReader(Environment environment) {
        binder = Binder.get(environment);
    }

    /** Returns the properties that were asked for so far, whether or not they are set. */
    KnownProperties known() {
        return known;
    }

    <T> @Nullable T get(String name, Class<T> type) {
        known.add(name, Shape.VALUE);
        String text = bind(name, Bindable.of(String.class), "a text");
        if (text == null || text.isBlank()) {
            return null;
        }
        requireResolved(name, text);
        // Spring would take a bare number for milliseconds, which is seldom what was meant.
        if (type == Duration.class && NUMBER_WITHOUT_UNIT.matcher(text.strip()).matches()) {
            throw new PropertyException(name, "must be " + EXPECTED.get(type));
        }
        try {
            return ApplicationConversionService.getSharedInstance().convert(text.strip(), type);
        } catch (ConversionException malformed) {
            throw new PropertyException(name, "must be " + EXPECTED.get(type));
        }
    }

    boolean isTrue(String name) {
        return Boolean.TRUE.equals(get(name, Boolean.class));
    }

    @Nullable
    Integer atLeast(String name, int least) {
        Integer value = get(name, Integer.class);
        if (value != null && value < least) {
            throw new PropertyException(name, "must be at least " + least);
        }
        return value;
    }

    /** Hands the value, if there is one, to a setter that may refuse it. Returns whether there is one. */
    <T> boolean apply(String name, Class<T> type, Consumer<T> setter) {
        return set(name, get(name, type), setter);
    }

    /** Hands a list, if it has entries, to a setter that may refuse it. Returns whether it has any. */
    boolean applyList(String name, Consumer<List<String>> setter) {
        List<String> values = list(name);
        return values != null && !values.isEmpty() && set(name, values, setter);
    }

    /** Returns the entries of a list that are not blank, or null if it is not set. */
    @Nullable
    List<String> list(String name) {
        known.add(name, Shape.LIST);
        List<String> bound = bind(name, Bindable.listOf(String.class), "a list of texts, numbered from 0");
        if (bound == null) {
            return null;
        }
        bound.forEach(value -> requireResolved(name, value));
        return bound.stream()
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .toList();
    }

    Map<String, String> map(String name) {
        known.add(name, Shape.TREE);
        Map<String, String> map =
                requireNonNullElse(bind(name, Bindable.mapOf(String.class, String.class), "a map of texts"), Map.of());
        map.forEach((key, value) -> requireResolved(name + "." + key, value));
        return map;
    }

    /**
     * Returns the entries of a list, by names such as {@code headers[0]}. Each has those of its fields that are not blank.
     *
     * @param help says which fields there are
     */
    Map<String, Map<String, String>> entries(String name, List<String> fields, String help) {
        known.add(name, Shape.TREE);
        ResolvableType map = ResolvableType.forClassWithGenerics(Map.class, String.class, String.class);
        Bindable<List<Map<String, String>>> type = Bindable.of(ResolvableType.forClassWithGenerics(List.class, map));
        List<Map<String, String>> bound = bind(name, type, "a list of entries with fields, numbered from 0");
        Map<String, Map<String, String>> entries = new LinkedHashMap<>();
        for (Map<String, String> written : requireNonNullElse(bound, List.<Map<String, String>>of())) {
            String entry = name + "[" + entries.size() + "]";
            Map<String, String> values = new HashMap<>();
            written.forEach((key, value) -> {
                requireResolved(entry + "." + key, value);
                values.put(relaxed(entry + ".", key, fields, help), value.strip());
            });
            values.values().removeIf(String::isEmpty);
            entries.put(entry, values);
        }
        return entries;
    }

    /** Spring Boot does not relax the keys of a map, so {@code baseUrl} and {@code BASE_URL} are made alike here. */
    static String relaxed(String prefix, String key, List<String> names, String help) {
        return names.stream()
                .filter(name -> name.replace("-", "").equalsIgnoreCase(key.replaceAll("[-_.]", "")))
                .findFirst()
                .orElseThrow(() -> new PropertyException(prefix + key, "does not exist. " + help));
    }

    /** Returns what is made of a property, and names the property if its value is refused. */
    static <T> T convert(String name, Supplier<T> conversion) {
        try {
            return conversion.get();
        } catch (IllegalArgumentException refused) {
            throw new PropertyException(name, "is not valid: " + refused.getMessage());
        }
    }

    private static <T> boolean set(String name, @Nullable T value, Consumer<T> setter) {
        return value != null
                && convert(name, () -> {
                    setter.accept(value);
                    return true;
                });
    }

    private <T> @Nullable T bind(String name, Bindable<T> type, String expected) {
        try {
            return binder.bind("webctx." + name, type).orElse(null);
        } catch (BindException malformed) {
            throw new PropertyException(name, "must be " + expected);
        }
    }

    /** Spring Boot leaves a placeholder that it cannot resolve as it is, and it would be sent as the key. */
    private static void requireResolved(String name, String value) {
        if (PLACEHOLDER.matcher(value).find()) {
            throw new PropertyException(name, "has a ${...} placeholder whose variable is not set");
        }
    }
}
