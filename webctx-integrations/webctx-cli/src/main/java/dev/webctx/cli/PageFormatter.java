package dev.webctx.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Page;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.MarkdownText;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Formats a page or its failure, for {@code read-link} and {@code crawl}.
 *
 * @param several whether other pages are printed too, so that a blank line must follow
 * @param warnsOfTruncation false where the user asked for the page to be cut
 */
record PageFormatter(boolean several, boolean warnsOfTruncation) {
    private static final Pattern OPENING_HEADING = Pattern.compile("\\s*(#{1,6} .{1,2000})(?:\\n+|$)");

    CommandResult format(String shown, Page page) {
        List<String> warnings = new ArrayList<>();
        page.staleReason().ifPresent(reason -> warnings.add(shown + ": " + reason));
        String why = page.truncationReason().map(reason -> ": " + reason).orElse("");
        if (!why.isEmpty() || (page.truncated() && warnsOfTruncation)) {
            warnings.add(shown + ": only a part was read" + why);
        }
        return new CommandResult(() -> json(shown, page), () -> text(page), warnings, false);
    }

    CommandResult format(String shown, WebContextException failure) {
        return CommandResult.failure(shown, failure, () -> json(shown, failure));
    }

    private String text(Page page) {
        String title = page.title().isEmpty() ? page.finalUrl().toString() : page.title();
        Matcher heading = OPENING_HEADING.matcher(page.markdown());
        boolean doubled = heading.lookingAt()
                && Document.of(heading.group(1)).blocks().get(0).text().equals(title);
        String body = doubled ? page.markdown().substring(heading.end()) : page.markdown();
        String text = "# " + MarkdownText.escape(title).replaceFirst("^(\\d+)\\\\", "$1") + "\n\n**URL:** "
                + page.finalUrl() + "\n\n" + body;
        return text.stripTrailing() + (several ? "\n\n" : "\n");
    }

    private static ObjectNode json(String shown, Page page) {
        String message = Stream.of(page.staleReason(), page.truncationReason())
                .flatMap(Optional::stream)
                .collect(joining(". "));
        Instant retrievedAt = page.retrievedAt().truncatedTo(ChronoUnit.SECONDS);
        return CommandResult.line(shown, null)
                .put("finalUrl", page.finalUrl().toString())
                .put("title", page.title())
                .put("markdown", page.markdown())
                .put("reader", page.reader())
                .put("retrievedAt", retrievedAt.toString())
                .put("truncated", page.truncated())
                .put("message", message.isEmpty() ? null : message);
    }

    private static ObjectNode json(String shown, WebContextException failure) {
        ObjectNode line = CommandResult.line(shown, failure);
        List.of("finalUrl", "title", "markdown", "reader", "retrievedAt").forEach(line::putNull);
        return line.put("truncated", false).put("message", failure.getMessage());
    }
}
