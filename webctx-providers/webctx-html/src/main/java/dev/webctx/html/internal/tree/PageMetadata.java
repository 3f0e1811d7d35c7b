package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ElementInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;

/** What a page says about itself outside its visible text. The first of each declaration counts. */
public final class PageMetadata {
    private static final int MAX_KEPT = 500;
    private static final Set<String> MOUNT_IDS =
            Set.of("root", "app", "__next", "__nuxt", "___gatsby", "svelte", "react-root", "app-root", "q-app");

    private final Map<String, String> values = new HashMap<>();
    private final List<String> linkedData = new ArrayList<>();
    private final List<String> scripts = new ArrayList<>();
    private boolean emptyMount;
    private boolean typesetsMath;

    PageMetadata() {}

    /**
     * Returns the first declared value among the names, or the empty string. A name is that of a {@code meta} element
     * in lower case, or one of {@code <title>}, {@code <base>}, {@code <canonical>}, {@code <lang>} and {@code <frame>}.
     */
    public String first(String... names) {
        for (String name : names) {
            String value = values.get(name);
            if (value != null) {
                return value;
            }
        }
        return "";
    }

    /** Returns the JSON-LD documents. */
    public List<String> linkedData() {
        return linkedData;
    }

    /** Returns the address or else the source of each script. */
    public List<String> scripts() {
        return scripts;
    }

    /** Returns whether an element that frameworks render into is empty. */
    public boolean hasEmptyMount() {
        return emptyMount;
    }

    boolean typesetsMath() {
        return typesetsMath;
    }

    void read(ElementInfo info) {
        Element element = info.element();
        switch (info.tag()) {
            case "html" -> put("<lang>", element.hasAttr("lang") ? element.attr("lang") : element.attr("xml:lang"));
            case "title" -> put("<title>", element.text());
            case "base" -> put("<base>", element.attr("href"));
            case "iframe", "frame" -> put("<frame>", element.attr("src"));
            case "link" ->
                put(element.attr("rel").equalsIgnoreCase("canonical") ? "<canonical>" : "", element.attr("href"));
            case "meta" -> readMeta(element);
            case "script" -> readScript(element);
            case "time" -> {
                boolean published = element.hasAttr("pubdate")
                        || info.purpose().contains("datePublished")
                        || info.classes().contains("published");
                put(published ? "datepublished" : "", element.attr("datetime"));
            }
            default -> {}
        }
    }

    void readFinished(PageNode node) {
        emptyMount |= node.words() <= 2
                && (MOUNT_IDS.contains(node.info().id()) || node.info().tag().equals("app-root"));
    }

    private void readMeta(Element meta) {
        for (String attribute : List.of("name", "property", "itemprop", "http-equiv")) {
            put(meta.attr(attribute).toLowerCase(Locale.ROOT), meta.attr("content"));
        }
    }

    private void readScript(Element script) {
        String type = script.attr("type");
        String source = script.hasAttr("src") ? script.attr("src") : script.data();
        List<String> kind = type.contains("ld+json") ? linkedData : scripts;
        if (kind.size() < MAX_KEPT) {
            kind.add(source);
        }
        String start = source.substring(0, Math.min(source.length(), 200)).toLowerCase(Locale.ROOT);
        typesetsMath |= start.contains("mathjax") || start.contains("katex");
    }

    private void put(String name, String value) {
        if (!name.isEmpty() && !value.isBlank() && values.size() < MAX_KEPT) {
            values.putIfAbsent(name, value.strip());
        }
    }
}
