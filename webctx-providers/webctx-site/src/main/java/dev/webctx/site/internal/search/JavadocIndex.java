package dev.webctx.site.internal.search;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.url.PercentEncoding;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Reads the {@code *-search-index.js} files that Javadoc has written since Java 9. They have names and no text. An entry's
 * {@code l} is its label, {@code m}, {@code p} and {@code c} are its module, package and class, and {@code u} is its
 * address or anchor where that differs from the label.
 */
final class JavadocIndex {
    private static final int MAX_PACKAGES = 100_000;
    private static final String UNNAMED_PACKAGE = "<Unnamed>";
    private static final Pattern START = Pattern.compile("^[^<\\[]{0,10}?[a-z]++SearchIndex\\s*+=\\s*+(?=\\[)");

    private final Manual manual;
    private final Map<String, String> modulesByPackage = new HashMap<>();

    private JavadocIndex(Manual manual) {
        this.manual = manual;
    }

    /** Adds what the manual publishes, which may be nothing. */
    static void read(Manual manual) {
        JavadocIndex reader = new JavadocIndex(manual);
        // Packages come first, since only they say which module's folder a class lies in.
        if (reader.readFile("package", reader::addPackage)) {
            reader.readFile("type", reader::addType);
            reader.readFile("module", reader::addModule);
            reader.readFile("member", reader::addMember);
            reader.readFile("tag", reader::addTag);
        }
    }

    /** Returns whether the file is there. */
    private boolean readFile(String kind, Consumer<JsonNode> reader) {
        Optional<JsonFile> file = manual.json(kind + "-search-index.js", START);
        file.ifPresent(json -> json.readArray(reader));
        return file.isPresent();
    }

    private void addModule(JsonNode entry) {
        String name = field(entry, "l");
        manual.page(encode(name) + "/module-summary.html", "Module " + name);
    }

    private void addPackage(JsonNode entry) {
        // The link to the list of all packages has an address of its own.
        if (address(entry).isEmpty()) {
            String name = field(entry, "l");
            if (modulesByPackage.size() < MAX_PACKAGES) {
                modulesByPackage.put(name, field(entry, "m"));
            }
            manual.page(folder(entry, name) + "package-summary.html", "Package " + name);
        }
    }

    private void addType(JsonNode entry) {
        if (entry.has("p")) {
            String type = field(entry, "l");
            manual.index.definition(pageOfType(entry, type), "", qualified(entry, type), qualified(entry, type));
        }
    }

    private void addMember(JsonNode entry) {
        String type = field(entry, "c");
        String label = field(entry, "l");
        String anchor = address(entry).isEmpty() ? label : address(entry);
        // Under its own label, a constructor would be the best place for every question that names its class.
        String simpleName = type.substring(type.lastIndexOf('.') + 1);
        String heading =
                label.startsWith(simpleName + "(") ? "Constructor " + label.substring(simpleName.length()) : label;
        manual.index.definition(pageOfType(entry, type), anchor, heading, qualified(entry, type) + "." + label);
    }

    /** A tag is a term that an author marked for the index, a system property or a heading. */
    private void addTag(JsonNode entry) {
        String address = address(entry);
        if (!address.isEmpty()) {
            String label = field(entry, "l");
            int page = manual.page(address, field(entry, "h"));
            manual.index.definition(page, Manual.anchor(address), label, label.contains(".") ? label : "");
        }
    }

    private int pageOfType(JsonNode entry, String type) {
        String packageName = field(entry, "p");
        String title = isUnnamed(packageName) ? type : type + " (" + packageName + ")";
        return manual.page(folder(entry, packageName) + encode(type) + ".html", title);
    }

    private String folder(JsonNode entry, String packageName) {
        String module = entry.has("m") ? field(entry, "m") : modulesByPackage.getOrDefault(packageName, "");
        return (module.isEmpty() ? "" : encode(module) + "/")
                + (isUnnamed(packageName) ? "" : encode(packageName).replace('.', '/') + "/");
    }

    private static String qualified(JsonNode entry, String type) {
        return isUnnamed(field(entry, "p")) ? type : field(entry, "p") + "." + type;
    }

    private static boolean isUnnamed(String packageName) {
        return packageName.isEmpty() || packageName.equals(UNNAMED_PACKAGE);
    }

    /** Older versions of Javadoc spell the key out. */
    private static String address(JsonNode entry) {
        return field(entry, entry.has("url") ? "url" : "u");
    }

    private static String field(JsonNode entry, String key) {
        return Json.text(entry.path(key));
    }

    private static String encode(String name) {
        return PercentEncoding.encodeAllBut("-._$", name);
    }
}
