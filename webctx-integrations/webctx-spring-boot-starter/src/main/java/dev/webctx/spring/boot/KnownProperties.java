package dev.webctx.spring.boot;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.core.env.Environment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** The names of the {@code webctx.*} properties, by which a misspelt one is found. Not thread-safe. */
final class KnownProperties {
    private static final ConfigurationPropertyName PREFIX = ConfigurationPropertyName.of("webctx");

    enum Shape {
        VALUE,
        LIST,
        /** Any name may stand under it. */
        TREE
    }

    private final Map<ConfigurationPropertyName, Shape> shapes = new LinkedHashMap<>();

    void add(String name, Shape shape) {
        shapes.put(PREFIX.append(name), shape);
    }

    List<String> names() {
        return shapes.keySet().stream().map(ConfigurationPropertyName::toString).toList();
    }

    /**
     * Refuses any other {@code webctx.*} property. Environment variables are left out, as Spring Boot leaves them out:
     * webctx has variables of its own, such as {@code WEBCTX_BRAVE_URL}, and a platform may add more.
     */
    void rejectOthers(Environment environment) {
        for (ConfigurationPropertySource source : ConfigurationPropertySources.get(environment)) {
            if (source instanceof IterableConfigurationPropertySource listed
                    && !(source.getUnderlyingSource() instanceof SystemEnvironmentPropertySource)) {
                listed.stream().filter(PREFIX::isAncestorOf).forEach(name -> requireKnown(name, source));
            }
        }
    }

    private void requireKnown(ConfigurationPropertyName name, ConfigurationPropertySource source) {
        boolean element =
                name.isNumericIndex(name.getNumberOfElements() - 1) && shapes.get(name.getParent()) == Shape.LIST;
        boolean inTree =
                shapes.keySet().stream().anyMatch(tree -> shapes.get(tree) == Shape.TREE && tree.isAncestorOf(name));
        if (element || inTree || shapes.containsKey(name)) {
            return;
        }
        ConfigurationProperty property = source.getConfigurationProperty(name);
        boolean blank = property == null || property.getValue().toString().isBlank();
        if (blank && isGroup(name)) {
            return; // YAML gives this for a group whose lines are all commented out.
        }
        ConfigurationPropertyName group = name;
        while (!isGroup(group)) {
            group = group.getParent();
        }
        String problem = isGroup(name) ? "takes no value" : "does not exist";
        throw new PropertyException(
                name.subName(1).toString(), problem + ". Under " + group + " there are: " + childrenOf(group));
    }

    private boolean isGroup(ConfigurationPropertyName name) {
        return shapes.keySet().stream().anyMatch(name::isAncestorOf);
    }

    private String childrenOf(ConfigurationPropertyName group) {
        return shapes.keySet().stream()
                .filter(group::isAncestorOf)
                .map(name -> name.getElement(group.getNumberOfElements(), ConfigurationPropertyName.Form.DASHED))
                .distinct()
                .sorted()
                .collect(joining(", "));
    }
}
