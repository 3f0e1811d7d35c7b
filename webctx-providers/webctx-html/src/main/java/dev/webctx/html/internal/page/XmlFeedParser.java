package dev.webctx.html.internal.page;

import dev.webctx.html.internal.parse.BoundedMarkupParser;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jspecify.annotations.Nullable;

/** Reads RSS 0.9 to 2.0 and Atom. The parser forgives the malformed XML that many feeds are, and loads no entity. */
final class XmlFeedParser {
    private static final Element ABSENT = new Element("absent");

    /** The prefix of the feed's own elements, with its colon; usually empty. */
    private final String prefix;

    private final boolean atom;
    private final Runnable checkDeadline;

    private XmlFeedParser(Element root, Runnable checkDeadline) {
        this.checkDeadline = checkDeadline;
        this.atom = root.tag().localName().equals("feed");
        this.prefix = atom && !root.tag().prefix().isEmpty() ? root.tag().prefix() + ":" : "";
    }

    static Feed parse(String xml, URI url, Runnable checkDeadline) {
        Document document = BoundedMarkupParser.parseXml(xml, checkDeadline);
        document.outputSettings().prettyPrint(false);
        Element root = document.childrenSize() == 0 ? document : document.child(0);
        return new XmlFeedParser(root, checkDeadline).feed(root, url);
    }

    private Feed feed(Element root, URI url) {
        Element channel = atom ? root : child(root, "channel");
        URI base = base(root, url);
        List<Feed.Entry> entries = new ArrayList<>();
        for (Element entry : root.getElementsByTag(atom ? prefix + "entry" : "item")) {
            checkDeadline.run();
            entries.add(entry(entry, base(entry, base)));
        }
        return new Feed(
                plainText(child(channel, "title"), url),
                plainText(child(channel, "description", "subtitle", "tagline"), url),
                root.hasAttr("xml:lang")
                        ? root.attr("xml:lang")
                        : child(channel, "language", "dc:language").text(),
                entries);
    }

    private Feed.Entry entry(Element entry, URI base) {
        Element content = child(
                entry, "content:encoded", "content", "description", "summary", "itunes:summary", "media:description");
        if (content.equals(ABSENT)) {
            content = child(child(entry, "media:group"), "media:description");
        }
        Element author = child(entry, "dc:creator", "author", "itunes:author");
        URI link = link(entry, base);
        List<URI> attachments = new ArrayList<>();
        for (Element child : entry.children()) {
            String file = child.attr(child.hasAttr("url") ? "url" : "href");
            if (!file.isBlank()
                    && (child.nameIs("enclosure") || child.attr("rel").equals("enclosure"))) {
                Urls.resolve(base, file).ifPresent(attachments::add);
            }
        }
        return new Feed.Entry(
                plainText(child(entry, "title"), base),
                link,
                // RSS has no rule for relative links, and its authors write them for the entry's own page.
                base(content, atom || link == null ? base : link),
                child(entry, "published", "pubdate", "updated", "dc:date", "issued")
                        .text(),
                (atom ? child(author, "name") : author).text(),
                html(content),
                attachments);
    }

    private @Nullable URI link(Element entry, URI base) {
        for (Element link : entry.children()) {
            if (link.nameIs(prefix + "link") && Set.of("", "alternate").contains(link.attr("rel"))) {
                String reference = link.hasAttr("href") ? link.attr("href") : link.text();
                if (!reference.isBlank()) {
                    return Urls.resolve(base, reference).orElse(null);
                }
            }
        }
        Element id = child(entry, "guid");
        boolean isAddress =
                id.text().startsWith("http") && !id.attr("isPermaLink").equals("false");
        return isAddress ? Urls.parse(id.text()).orElse(null) : null;
    }

    private String html(Element field) {
        if (field.childrenSize() > 0) {
            // Inline XHTML may have a prefix, which HTML does not know.
            field.children()
                    .select("*")
                    .forEach(inner -> inner.tagName(inner.tag().localName()));
            return field.html();
        }
        boolean plain = atom && !field.attr("type").contains("html");
        return plain
                ? HtmlFragments.paragraphs(field.wholeText().replaceAll("(?<=\\S) ?\\n[ \\t]*+(?=\\S)", " "))
                : field.wholeText();
    }

    private String plainText(Element field, URI base) {
        if (field.attr("type").equals("html")) {
            return HtmlFragments.parse(field.text(), base, checkDeadline).text();
        }
        return atom ? field.text() : Entities.unescape(field.text());
    }

    private static URI base(Element element, URI outer) {
        return element.hasAttr("xml:base")
                ? Urls.resolve(outer, element.attr("xml:base")).orElse(outer)
                : outer;
    }

    /** Returns the first child that is not empty, trying the names in their order. */
    private Element child(Element parent, String... names) {
        for (String name : names) {
            for (Element child = parent.firstElementChild(); child != null; child = child.nextElementSibling()) {
                if (child.nameIs(name.contains(":") ? name : prefix + name)
                        && (child.childrenSize() > 0 || child.hasText())) {
                    return child;
                }
            }
        }
        return ABSENT;
    }
}
