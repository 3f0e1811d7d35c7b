package dev.webctx.github;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.kit.markdown.MarkdownText;
import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.text.Texts;
import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes a page around what GitHub's users wrote. Their text goes in escaped, quoted or fenced, so that it cannot pass
 * for a heading or for someone else's comment. Not thread-safe.
 */
final class PageWriter {
    private static final int MAX_LENGTH = 2_000_000;

    private final String title;
    private final MarkdownWriter out = new MarkdownWriter();
    private final Set<String> omissions = new LinkedHashSet<>();
    private boolean full;

    PageWriter(String title) {
        this.title = title;
        heading(1, title);
    }

    /** Control characters go first: taken out later, they could leave two runs of backticks as one. */
    static String fenced(String code, String language) {
        return MarkdownText.fence(Texts.withoutControls(code), language);
    }

    void heading(int level, String text) {
        heading(level, text, "");
    }

    /** Adds a heading that a fragment leads to, unless that is empty. */
    void heading(int level, String text, String fragment) {
        String markdown = "#".repeat(level) + " " + MarkdownText.escape(text);
        add(markdown, fragment.isEmpty() ? List.of() : List.of(new Anchor(0, fragment)));
    }

    /** Adds the heading of a section, unless there are no items to go into it. */
    void section(String name, List<?> items) {
        if (!items.isEmpty()) {
            heading(2, name);
        }
    }

    /** Adds a list of plain "Label: value" lines, without those that have no value. */
    void facts(String... facts) {
        list(Stream.of(facts)
                .filter(fact -> !fact.endsWith(": "))
                .map(MarkdownText::escape)
                .toList());
    }

    /** Adds a list whose items are markdown on one line. */
    void list(List<String> items) {
        for (String item : items) {
            if (hasRoomFor(item.length())) {
                out.openBulletItem().markdown(item).closeBlock();
            }
        }
    }

    /** Adds a user's markdown as a block quote, whose end also ends any fence or tag that was left open. */
    void quote(String body) {
        List<String> lines = body.stripTrailing().lines().toList();
        if (!lines.isEmpty() && hasRoomFor(body.length() + 2L * lines.size())) {
            out.openQuote().markdown(String.join("\n", lines)).closeBlock();
        }
    }

    void code(String code, String language) {
        add(code.isBlank() ? "" : fenced(code, language), List.of());
    }

    void source(SourceBlock block) {
        add(block.markdown(), block.anchors());
    }

    /** Adds a README as it is. Nothing may follow, since it may leave a block open. */
    void endWith(Page readme) {
        heading(2, "README", "readme");
        add(readme.markdown(), readme.anchors());
    }

    /** Says that some things are left out, and marks the page as truncated. */
    void omit(String things, String reason) {
        String omission = "Some " + things + " are left out. " + reason;
        omissions.add(omission);
        add(MarkdownText.escape(omission + "."), List.of());
    }

    /** Says so if the list is not whole. */
    void omitRestOf(PagedList list, String things) {
        String reason = list.omission();
        if (reason != null) {
            omit(things, reason);
        }
    }

    Page toPage(URI url) {
        if (full) {
            out.paragraph("The rest is left out. The page is too long.");
        }
        return out.toPage(url)
                .title(title)
                .truncationReason(full ? "The page is too long" : String.join(". ", omissions))
                .build();
    }

    private void add(String markdown, List<Anchor> anchors) {
        if (!markdown.isBlank() && hasRoomFor(markdown.length())) {
            out.markdown(markdown.stripTrailing(), anchors);
        }
    }

    /** Once a block does not fit, no later one is written, so the page has no gap. */
    private boolean hasRoomFor(long length) {
        full |= out.length() + length > MAX_LENGTH;
        return !full;
    }
}
