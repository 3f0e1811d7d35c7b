package dev.webctx.common.markdown;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.common.text.Texts;
import dev.webctx.common.url.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;

/** Makes a {@link Page} of markdown that a site or a service wrote. */
public final class MarkdownPages {
    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)---[ \\t]*\\n([\\w-]+:.{0,8192}?)\\n(?:---|\\.\\.\\.)[ \\t]*(?:\\n++|$)");
    private static final Pattern CUSTOM_ID = Pattern.compile("\\{:? ?#([^\\s{}]++) ?}$");

    private MarkdownPages() {}

    /** Returns the page, with its relative links resolved against its URL. */
    public static Page of(URI url, String markdown) {
        return of(url, markdown, (target, image) -> Urls.resolve(url, target));
    }

    /**
     * Returns the page: line ends as line feeds, front matter turned into metadata, an anchor for each heading, and
     * absolute links. Its title is the front matter's, else the first heading if that is of the top level.
     */
    public static Page of(URI url, String markdown, MarkdownLinks.Resolver resolver) {
        String text = Texts.withoutControls(markdown.replace("\r\n", "\n").replace('\r', '\n'));
        Matcher frontMatter = FRONT_MATTER.matcher(text);
        boolean hasFrontMatter = frontMatter.lookingAt();
        String fields = hasFrontMatter ? frontMatter.group(1) : "";
        String body = (hasFrontMatter ? text.substring(frontMatter.end()) : text).stripTrailing();

        Node document = MarkdownTree.parse(body);
        List<Heading> headings = MarkdownTree.descendants(document)
                .filter(Heading.class::isInstance)
                .map(Heading.class::cast)
                .toList();
        Optional<String> firstHeading = headings.stream()
                .findFirst()
                .filter(heading -> heading.getLevel() == 1)
                .map(heading ->
                        CUSTOM_ID.matcher(MarkdownTree.plainText(heading)).replaceFirst(""));
        Page page = Page.builder(url, body)
                .title(field(fields, "title").or(() -> firstHeading).orElse(""))
                .description(field(fields, "description").orElse(null))
                .anchors(anchors(headings, body))
                .build();
        return MarkdownLinks.toAbsolute(document, body, resolver).applyTo(page);
    }

    private static List<Anchor> anchors(List<Heading> headings, String source) {
        Slugs slugs = new Slugs();
        List<Anchor> anchors = new ArrayList<>();
        for (Heading heading : headings) {
            String text = MarkdownTree.plainText(heading);
            Matcher custom = CUSTOM_ID.matcher(text);
            String id = custom.find() ? custom.group(1) : slugs.next(text);
            if (!id.isEmpty()) {
                anchors.add(new Anchor(source.lastIndexOf('\n', MarkdownTree.start(heading)) + 1, id));
            }
        }
        return anchors;
    }

    private static Optional<String> field(String fields, String name) {
        return fields.lines()
                .filter(line -> line.startsWith(name + ":"))
                .findFirst()
                .map(line -> line.substring(name.length() + 1).strip().replaceFirst("^([\"'])(.*)\\1$", "$2"))
                .filter(value -> !value.matches("|[|>][+-]?"));
    }
}
