package dev.webctx.html.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.kit.json.BoundedJson;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;

/** Makes a page of a feed, with a section for each entry. The entries' content is HTML, so the page is built as HTML. */
public final class FeedPages {
    private static final int MAX_HEADING_LEVEL = 6;
    private static final int ENTRY_LEVEL = 2;

    private FeedPages() {}

    /** Returns the page of an RSS, Atom or JSON feed, or nothing if it has neither a title nor entries. */
    public static Optional<Page> of(URI url, String text, ReadOptions options, Runnable checkDeadline) {
        Feed feed = text.stripLeading().startsWith("{")
                ? jsonFeed(BoundedJson.parse(text), url)
                : XmlFeedParser.parse(text, url, checkDeadline);
        if (feed.title().isEmpty() && feed.entries().isEmpty()) {
            return Optional.empty();
        }
        StringBuilder html = new StringBuilder("<html lang=\"" + Entities.escape(feed.language()) + "\">");
        html.append(element("h1", feed.title())).append(element("p", feed.description()));
        for (Feed.Entry entry : feed.entries()) {
            checkDeadline.run();
            append(entry, html, checkDeadline);
            MarkdownWriter.checkLength(html.length());
        }
        if (feed.entries().isEmpty()) {
            html.append(element("p", "The feed has no entries."));
        }
        return Optional.of(HtmlFragments.convert(html.toString(), url, options, checkDeadline).toBuilder()
                .title(feed.title())
                .description(feed.description())
                .build());
    }

    private static void append(Feed.Entry entry, StringBuilder html, Runnable checkDeadline) {
        String title = entry.title().isEmpty() ? "Untitled entry" : entry.title();
        html.append("<h2>")
                .append(entry.link() == null ? Entities.escape(title) : link(title, entry.link()))
                .append("</h2>");
        List<String> byline = Stream.of(entry.date(), entry.author())
                .filter(part -> !part.isEmpty())
                .toList();
        html.append(element("p", String.join(" · ", byline)));
        Element content = HtmlFragments.parse(entry.content(), entry.base(), checkDeadline);
        demoteHeadings(content);
        html.append("<div>").append(content.html()).append("</div>");
        for (URI attachment : entry.attachments()) {
            html.append("<p>").append(link("Attachment", attachment)).append("</p>");
        }
    }

    /** Moves an entry's own headings below its title. */
    private static void demoteHeadings(Element content) {
        List<Element> headings = content.select("h1, h2, h3, h4, h5, h6");
        int top = headings.stream().mapToInt(FeedPages::level).min().orElse(0);
        for (Element heading : headings) {
            heading.tagName("h" + Math.min(MAX_HEADING_LEVEL, level(heading) - top + ENTRY_LEVEL + 1));
        }
    }

    private static int level(Element heading) {
        return heading.normalName().charAt(1) - '0';
    }

    private static String element(String tag, String text) {
        return text.isEmpty() ? "" : "<" + tag + ">" + Entities.escape(text) + "</" + tag + ">";
    }

    private static String link(String text, URI target) {
        return "<a href=\"" + Entities.escape(target.toString()) + "\">" + Entities.escape(text) + "</a>";
    }

    private static Feed jsonFeed(JsonNode feed, URI url) {
        List<Feed.Entry> entries = new ArrayList<>();
        for (JsonNode item : feed.path("items")) {
            String reference = Json.firstText(item, "/url", "/external_url");
            URI link = reference.isEmpty() ? null : Urls.resolve(url, reference).orElse(null);
            List<URI> attachments = Json.stream(item.path("attachments"))
                    .map(file -> Json.text(file.path("url")))
                    .filter(file -> !file.isBlank())
                    .flatMap(file -> Urls.resolve(url, file).stream())
                    .toList();
            String html = Json.text(item.path("content_html"));
            entries.add(new Feed.Entry(
                    Json.text(item.path("title")),
                    link,
                    link == null ? url : link,
                    Json.firstText(item, "/date_published", "/date_modified"),
                    Json.firstText(item, "/authors/0/name", "/author/name"),
                    html.isEmpty() ? HtmlFragments.paragraphs(Json.firstText(item, "/content_text", "/summary")) : html,
                    attachments));
        }
        return new Feed(
                Json.text(feed.path("title")),
                Json.text(feed.path("description")),
                Json.text(feed.path("language")),
                entries);
    }
}
