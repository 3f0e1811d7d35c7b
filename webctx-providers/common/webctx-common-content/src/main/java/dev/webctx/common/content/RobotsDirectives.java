package dev.webctx.common.content;

import dev.webctx.spi.Response;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What a response forbids all robots, or webctx by name, to do with it. */
public record RobotsDirectives(boolean noIndex, boolean noFollow) {
    private static final String OWN_NAME = "webctx";
    private static final Set<String> RULES_WITH_VALUES =
            Set.of("max-snippet", "max-image-preview", "max-video-preview", "unavailable_after");

    /** Returns the directives of the {@code X-Robots-Tag} header. {@link HtmlDocument} adds those in the page. */
    public static RobotsDirectives of(Response response) {
        return of(rulesInHeader(response.header("X-Robots-Tag").orElse("")));
    }

    static RobotsDirectives of(String header, Document dom) {
        Set<String> rules = rulesInHeader(header);
        for (Element meta : dom.getElementsByTag("meta")) {
            String name = meta.attr("name").strip();
            if (name.equalsIgnoreCase("robots") || name.equalsIgnoreCase(OWN_NAME)) {
                String content = meta.attr("content").toLowerCase(Locale.ROOT);
                // The colon stays with its value, so that "max-image-preview: none" is not the rule "none".
                rules.addAll(List.of(content.replace(": ", ":").split("[\\s,;]+")));
            }
        }
        return of(rules);
    }

    private static RobotsDirectives of(Set<String> rules) {
        boolean none = rules.contains("none");
        return new RobotsDirectives(none || rules.contains("noindex"), none || rules.contains("nofollow"));
    }

    /** A robot's name and a colon limit the rules that follow to that robot. */
    private static Set<String> rulesInHeader(String header) {
        Set<String> rules = new HashSet<>();
        boolean applies = true;
        for (String item : header.toLowerCase(Locale.ROOT).split(",", -1)) {
            int colon = item.indexOf(':');
            String name = colon < 0 ? "" : item.substring(0, colon).strip();
            if (RULES_WITH_VALUES.contains(name) || name.contains(" ")) {
                continue;
            }
            if (!name.isEmpty()) {
                applies = name.equals(OWN_NAME) || name.equals("*");
            }
            if (applies) {
                rules.addAll(List.of(item.substring(colon + 1).strip().split("\\s+")));
            }
        }
        return rules;
    }
}
