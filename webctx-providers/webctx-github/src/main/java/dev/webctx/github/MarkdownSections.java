package dev.webctx.github;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.Span;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks the section of a markdown page that a heading's fragment names. */
final class MarkdownSections {
    private static final Pattern LABEL = Pattern.compile("\\[[^\\[\\]]++]");

    private MarkdownSections() {}

    /** On a repository's page {@code #readme} stands for the whole of it. */
    static boolean mayPick(String fragment) {
        return !fragment.isEmpty() && !fragment.equals("readme") && !fragment.startsWith(":~:");
    }

    /** Returns the section with its subsections, or nothing if no heading has the URL's fragment. */
    static Optional<Page> pick(Page page, GitHubUrl target) {
        String slug = target.fragment().replaceFirst("^user-content-", "");
        Document document = Document.of(page);
        return document.section(mayPick(target.fragment()) ? slug : "")
                .map(section -> cut(document, section).finalUrl(target.url()).build());
    }

    private static Page.Builder cut(Document document, Span section) {
        String markdown = document.markdown().substring(section.start(), section.end());
        return document.page().toBuilder()
                .markdown(markdown + definitionsUsedBy(markdown, document, section))
                .anchors(document.page().anchors().stream()
                        .filter(anchor -> anchor.offset() >= section.start() && anchor.offset() < section.end())
                        .map(anchor -> new Anchor(anchor.offset() - section.start(), anchor.fragment()))
                        .toList());
    }

    /** A link's target is often defined at the foot of the file. */
    private static String definitionsUsedBy(String markdown, Document document, Span section) {
        Set<String> used = labelsIn(markdown).collect(toSet());
        String definitions = document.blocks().stream()
                .filter(block -> block.kind() == Block.Kind.DEFINITION)
                .filter(block -> block.start() < section.start() || block.start() >= section.end())
                .map(block -> document.markdown().substring(block.start(), block.end()))
                .filter(definition -> labelsIn(definition).limit(1).anyMatch(used::contains))
                .collect(joining("\n"));
        return definitions.isEmpty() ? "" : "\n\n" + definitions;
    }

    private static Stream<String> labelsIn(String markdown) {
        return LABEL.matcher(markdown.toLowerCase(Locale.ROOT)).results().map(MatchResult::group);
    }
}
