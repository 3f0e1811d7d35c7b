package dev.webctx.kit.markdown;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a {@link Page} of markdown that a site or a service wrote. */
public final class MarkdownPages {
    /** Says where a relative target leads. */
    @FunctionalInterface
    public interface Resolver {
        /** Returns the absolute target, or nothing to leave it as it is. */
        Optional<URI> resolve(String target, boolean image);
    }

    private static final int MAX_REMEMBERED_TARGETS = 256;
    /** A README often centres its title in HTML, perhaps below a logo. */
    private static final Pattern OPENING_HTML_HEADING =
            Pattern.compile("(?is)(?:\\s*+<(?!h1)[^<>]{1,500}+>){0,12}\\s*+<h1(?:\\s[^<>]{0,500}+)?>(.{1,1000}?)</h1>");

    private static final Pattern TAG = Pattern.compile("<[^<>]*+>");

    private MarkdownPages() {}

    /** Returns the page, with its relative links resolved against its URL. */
    public static Page of(URI url, String markdown) {
        return of(url, markdown, () -> {});
    }

    /** As {@link #of(URI, String)}, and runs {@code checkDeadline} as the work goes, which may throw to end it. */
    public static Page of(URI url, String markdown, Runnable checkDeadline) {
        // Resolving is a third of the work on a page of many links, and most targets come more than once.
        Map<String, Optional<URI>> recent = new HashMap<>();
        Resolver resolver = (target, image) -> {
            if (recent.size() >= MAX_REMEMBERED_TARGETS) {
                recent.clear();
            }
            return recent.computeIfAbsent(target, unseen -> Urls.resolve(url, target));
        };
        return of(url, markdown, resolver, checkDeadline);
    }

    /**
     * Returns the page: line ends as line feeds, front matter turned into metadata, an anchor for each heading, and
     * absolute links. Its title is the front matter's, else the first heading if that is of the top level.
     */
    public static Page of(URI url, String markdown, Resolver resolver) {
        return of(url, markdown, resolver, () -> {});
    }

    /** As {@link #of(URI, String, Resolver)}, and runs {@code checkDeadline} as the work goes. */
    public static Page of(URI url, String markdown, Resolver resolver, Runnable checkDeadline) {
        String text = Texts.withoutControls(markdown.replace("\r\n", "\n").replace('\r', '\n'));
        FrontMatter frontMatter = FrontMatter.of(text);
        String body = text.substring(frontMatter.length()).stripTrailing();

        Document document = Document.of(body, checkDeadline);
        List<Block> headings =
                document.blocks().stream().filter(block -> block.level() > 0).toList();
        String title = frontMatter.value("title");
        Matcher htmlHeading = OPENING_HTML_HEADING.matcher(body);
        if (title.isEmpty() && htmlHeading.lookingAt()) {
            title = Texts.oneLine(Document.of(
                            TAG.matcher(htmlHeading.group(1)).replaceAll(" ").strip())
                    .text()
                    .toString());
        }
        if (title.isEmpty() && !headings.isEmpty() && headings.get(0).level() == 1) {
            title = headings.get(0).text();
        }
        return LinkEdits.toAbsolute(document, resolver)
                .applyTo(Page.builder(url, body)
                        .title(title)
                        .description(frontMatter.value("description"))
                        .anchors(anchorsOf(headings))
                        .build());
    }

    /** Returns the page without link targets, without images, or both, as the options ask. */
    public static Page filter(Page page, ReadOptions options) {
        return options.links() && options.images()
                ? page
                : LinkEdits.removing(Document.of(page), (start, textEnd, target) -> !options.links(), !options.images())
                        .applyTo(page);
    }

    /** Returns the page with each match in its markdown replaced, and with its anchors in their places. A match may not be empty. */
    public static Page replace(Page page, Pattern pattern, Function<MatchResult, String> replacement) {
        Edits edits = new Edits();
        for (Matcher found = pattern.matcher(page.markdown()); found.find(); ) {
            edits.replace(found.start(), found.end(), replacement.apply(found));
        }
        return edits.applyTo(page);
    }

    /** Returns the page without {@linkplain Texts#isControl control characters} in its markdown. */
    public static Page withoutControls(Page page) {
        String markdown = page.markdown();
        if (Texts.withoutControls(markdown).length() == markdown.length()) {
            return page;
        }
        Edits edits = new Edits();
        int at = 0;
        while (at < markdown.length()) {
            int start = at;
            while (at < markdown.length() && Texts.isControl(markdown.codePointAt(at))) {
                at = markdown.offsetByCodePoints(at, 1);
            }
            if (at > start) {
                edits.replace(start, at, "");
            } else {
                at++;
            }
        }
        return edits.applyTo(page);
    }

    private static List<Anchor> anchorsOf(List<Block> headings) {
        Slugs slugs = new Slugs();
        List<Anchor> anchors = new ArrayList<>();
        for (Block heading : headings) {
            Block.Title title = heading.title();
            String id = title.customId().isEmpty() ? slugs.next(title.words()) : title.customId();
            if (!id.isEmpty()) {
                anchors.add(new Anchor(heading.start(), id));
            }
        }
        return anchors;
    }
}
