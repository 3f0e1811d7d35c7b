package dev.webctx.spring.boot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

    private final List<ConfigurationPropertyName> names = new ArrayList<>();
    private final Set<ConfigurationPropertyName> lists = new HashSet<>();
    private final Set<ConfigurationPropertyName> trees = new HashSet<>();

    void addValue(String name) {
        names.add(PREFIX.append(name));
    }

    void addList(String name) {
        addValue(name);
        lists.add(PREFIX.append(name));
    }

    /** Adds a property under which any name may stand. */
    void addTree(String name) {
        addValue(name);
        trees.add(PREFIX.append(name));
    }

    List<String> names() {
        return names.stream().map(ConfigurationPropertyName::toString).toList();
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
        boolean element = name.isNumericIndex(name.getNumberOfElements() - 1) && lists.contains(name.getParent());
        if (element || names.contains(name) || trees.stream().anyMatch(tree -> tree.isAncestorOf(name))) {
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
        return names.stream().anyMatch(name::isAncestorOf);
    }

    private String childrenOf(ConfigurationPropertyName group) {
        return String.join(
                ", ",
                names.stream()
                        .filter(group::isAncestorOf)
                        .map(name ->
                                name.getElement(group.getNumberOfElements(), ConfigurationPropertyName.Form.DASHED))
                        .distinct()
                        .sorted()
                        .toList());
    }
}
