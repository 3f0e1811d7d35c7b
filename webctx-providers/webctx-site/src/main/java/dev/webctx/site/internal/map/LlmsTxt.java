package dev.webctx.site.internal.map;

import dev.webctx.api.SiteLink;
import dev.webctx.common.markdown.MarkdownTree;
import dev.webctx.common.url.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.Link;
import org.commonmark.node.Paragraph;

/** Reads the links of an llms.txt, whose items have the form {@code - [title](url): description}. */
public final class LlmsTxt {
    /** The size limit, which is low since a markdown tree takes many times the bytes of its source. */
    public static final int MAX_BYTES = 2 << 20;

    private static final Pattern HTML = Pattern.compile("(?i)\\s*+<(!doctype|html|head|body)");
    private static final Pattern SEPARATOR = Pattern.compile("^[\\s:：–—-]+");

    private LlmsTxt() {}

    /** Returns whether a URL names an llms.txt. */
    public static boolean isAt(URI url) {
        return PageUrls.fileName(url).equals("llms.txt");
    }

    /** Returns the links, made absolute. The HTML page that some sites serve for any path has none. */
    public static List<SiteLink> links(URI url, String text) {
        if (HTML.matcher(text).lookingAt()) {
            return List.of();
        }
        List<SiteLink> links = new ArrayList<>();
        MarkdownTree.descendants(MarkdownTree.parse(text)).forEach(node -> {
            if (node instanceof Link link) {
                Urls.resolve(url, link.getDestination())
                        .filter(target -> !link.getDestination().startsWith("#"))
                        .ifPresent(
                                target -> links.add(Listing.link(target, MarkdownTree.plainText(link), notes(link))));
            }
        });
        return links;
    }

    private static String notes(Link link) {
        if (!(link.getParent() instanceof Paragraph) || link.getPrevious() != null) {
            return "";
        }
        String item = MarkdownTree.plainText(link.getParent());
        return SEPARATOR
                .matcher(item.substring(MarkdownTree.plainText(link).length()))
                .replaceFirst("");
    }
}
