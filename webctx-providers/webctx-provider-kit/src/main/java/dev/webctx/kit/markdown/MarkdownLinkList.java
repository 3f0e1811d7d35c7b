package dev.webctx.kit.markdown;

import dev.webctx.api.SiteLink;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.node.Link;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;

/** Reads the links of a markdown page or an llms.txt, whose items have the form {@code - [title](url): description}. */
public final class MarkdownLinkList {
    /** The size limit, which is low since a markdown tree takes many times the bytes of its source. */
    public static final int MAX_BYTES = 2 << 20;

    private static final int MAX_TITLE = 300;
    private static final int MAX_DESCRIPTION = 500;
    private static final Pattern HTML = Pattern.compile("(?i)\\s*+<(!doctype|html|head|body)");
    private static final Pattern BARE_URL = Pattern.compile("https?://[^\\s<>\"]{0,2048}[\\p{L}\\p{N}/]");
    private static final Pattern SEPARATOR = Pattern.compile("^[\\s:：–—-]+");

    private MarkdownLinkList() {}

    /** Returns the links and bare URLs, made absolute. The HTML page that some sites serve for any path has none. */
    public static List<SiteLink> of(URI url, String text, Runnable checkDeadline) {
        if (HTML.matcher(text).lookingAt()) {
            return List.of();
        }
        List<SiteLink> links = new ArrayList<>();
        Document document = Document.of(text, checkDeadline);
        ParseBudget budget = document.newBudget();
        document.forEachContent(
                List.of("]", "/"),
                lines -> document.forEachInline(lines, budget, node -> {
                    if (node instanceof Link link && !link.getDestination().startsWith("#")) {
                        Urls.resolve(url, link.getDestination())
                                .ifPresent(target -> links.add(SiteLink.of(
                                        target,
                                        Texts.shortLine(Nodes.words(link), MAX_TITLE),
                                        Texts.shortLine(description(link), MAX_DESCRIPTION))));
                    } else if (node instanceof Text words && words.getParent() instanceof Paragraph) {
                        BARE_URL.matcher(words.getLiteral())
                                .results()
                                .flatMap(bare -> Urls.resolve(url, bare.group()).stream())
                                .forEach(target -> links.add(SiteLink.of(target)));
                    }
                }));
        return links;
    }

    private static String description(Link link) {
        if (!(link.getParent() instanceof Paragraph) || link.getPrevious() != null) {
            return "";
        }
        String item = Nodes.words(link.getParent());
        return SEPARATOR.matcher(item.substring(Nodes.words(link).length())).replaceFirst("");
    }
}
