package dev.webctx.site.internal.search;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.common.content.HtmlDocument;
import dev.webctx.common.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** A heading with the text under it, and the id that leads there. Each may be empty. */
record PageSection(String anchor, String heading, String text) {
    private static final Pattern HEADING = Pattern.compile("h[1-6]");
    private static final Pattern PERMALINK_MARK = Pattern.compile("[¶#§\\s\\u200B\\p{Co}]$");
    private static final Set<String> BOILERPLATE =
            Set.of("nav", "aside", "footer", "button", "select", "svg", "template");
    private static final int MAX_WRAPPERS = 5;

    /** Splits a page's main text at its headings and at the terms that it defines. Menus are left out. */
    static List<PageSection> allOf(HtmlDocument page) {
        Element main = page.dom().selectFirst("main, [role=main]");
        Splitter splitter = new Splitter();
        (main == null ? page.dom().body() : main).filter(splitter);
        splitter.endSection();
        return splitter.sections;
    }

    /** Generators put the id on the heading, inside it, or on a wrapper that it opens. */
    private static String anchorOf(Element heading) {
        Element wrapper = heading;
        for (int i = 0; i < MAX_WRAPPERS && wrapper.id().isEmpty() && wrapper.previousElementSibling() == null; i++) {
            wrapper = requireNonNullElse(wrapper.parent(), wrapper);
        }
        if (!wrapper.id().isEmpty()) {
            return wrapper.id();
        }
        Element inner = heading.selectFirst("[id], a[name]");
        return inner == null ? "" : inner.attr(inner.hasAttr("id") ? "id" : "name");
    }

    private static final class Splitter implements NodeFilter {
        private final List<PageSection> sections = new ArrayList<>();
        private final StringBuilder text = new StringBuilder();
        private String anchor = "";
        private String heading = "";

        @Override
        public FilterResult head(Node node, int depth) {
            if (node instanceof TextNode words) {
                text.append(words.getWholeText());
            } else if (node instanceof Element element) {
                return enter(element);
            }
            return FilterResult.CONTINUE;
        }

        private FilterResult enter(Element element) {
            if (BOILERPLATE.contains(element.normalName()) || element.hasAttr("hidden") || isMenuItem(element)) {
                return FilterResult.SKIP_ENTIRELY;
            }
            if (HEADING.matcher(element.normalName()).matches() || (element.nameIs("dt") && element.hasAttr("id"))) {
                endSection();
                anchor = anchorOf(element);
                heading = PERMALINK_MARK
                        .matcher(Texts.oneLine(element.text()))
                        .replaceFirst("")
                        .strip();
                return FilterResult.SKIP_ENTIRELY;
            }
            if (element.isBlock() || element.nameIs("br")) {
                text.append(' ');
            }
            return FilterResult.CONTINUE;
        }

        /** A link with no words beside it tells about another page, as in a table of contents. */
        private static boolean isMenuItem(Element element) {
            Element parent = element.parent();
            return element.nameIs("a")
                    && element.hasAttr("href")
                    && parent != null
                    && !HEADING.matcher(
                                    element.children().isEmpty()
                                            ? ""
                                            : element.child(0).normalName())
                            .matches()
                    && Stream.of(element.previousSibling(), element.nextSibling())
                            .noneMatch(beside -> beside instanceof TextNode words && !words.isBlank());
        }

        private void endSection() {
            String words = Texts.oneLine(text.toString());
            if (!heading.isEmpty() || !words.isEmpty()) {
                sections.add(new PageSection(anchor, heading, words));
            }
            text.setLength(0);
        }
    }
}
