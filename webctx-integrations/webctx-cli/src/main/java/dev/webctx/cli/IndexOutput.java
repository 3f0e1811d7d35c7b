package dev.webctx.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.SkipReason;
import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexReport;
import dev.webctx.index.IndexedSite;
import dev.webctx.kit.json.Json;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the index's actions print for one site, as text or as JSON. */
final class IndexOutput {
    private static final List<String> COUNTS = List.of("added", "changed", "unchanged", "removed", "failed");

    private IndexOutput() {}

    /** Takes the name to show a person, or the empty string. */
    static CommandResult report(String url, String name, IndexReport report) {
        List<Integer> counts =
                List.of(report.added(), report.changed(), report.unchanged(), report.removed(), report.failed());
        String subject = url + (name.isEmpty() ? "" : " (" + name + ")") + ": ";
        String skipped = report.skipped().isEmpty() ? "" : "; " + describe(report.skipped());
        String text = IntStream.range(0, COUNTS.size())
                .mapToObj(i -> counts.get(i) + " " + COUNTS.get(i))
                .collect(joining(", ", subject, skipped + "\n"));
        WebContextException failure = report.failure().orElse(null);
        String status = failure == null ? "" : failure.reason().code() + ": ";
        String message = report.message().orElse(null);
        return new CommandResult(
                () -> json(url, failure, counts, report.skipped())
                        .put("truncated", report.truncated())
                        .put("message", message),
                () -> text,
                message == null ? List.of() : List.of(subject + status + message),
                failure != null);
    }

    static CommandResult failedUpdate(String url, WebContextException failure) {
        List<Integer> none = Collections.nCopies(COUNTS.size(), 0);
        return CommandResult.failure(
                url,
                failure,
                () -> json(url, failure, none, Map.of()).put("truncated", false).put("message", failure.getMessage()));
    }

    static CommandResult removed(String url) {
        return new CommandResult(
                () -> CommandResult.line(url, null).putNull("message"), () -> url + ": removed\n", List.of(), false);
    }

    static CommandResult failedRemoval(String url, WebContextException failure) {
        return CommandResult.failure(
                url, failure, () -> CommandResult.line(url, failure).put("message", failure.getMessage()));
    }

    static CommandResult site(IndexedSite site) {
        String refreshedAt = site.refreshedAt().truncatedTo(ChronoUnit.SECONDS).toString();
        Supplier<ObjectNode> json = () -> Json.object()
                .put("url", site.url().toString())
                .put("name", site.name())
                .put("version", site.version().orElse(null))
                .put("pages", site.pages())
                .put("refreshedAt", refreshedAt)
                .put("truncated", site.truncated());
        String text = site.url() + ": " + site.pages() + (site.pages() == 1 ? " page" : " pages") + ", refreshed "
                + refreshedAt + (site.truncated() ? ", incomplete" : "") + ", named " + site.fullName() + "\n";
        return new CommandResult(json, () -> text, List.of(), false);
    }

    private static ObjectNode json(
            String url, @Nullable WebContextException failure, List<Integer> counts, Map<SkipReason, Integer> skipped) {
        ObjectNode line = CommandResult.line(url, failure);
        IntStream.range(0, COUNTS.size()).forEach(i -> line.put(COUNTS.get(i), counts.get(i)));
        ObjectNode reasons = line.putObject("skipped");
        skipped.forEach((reason, count) -> reasons.put(reason.code(), count));
        return line;
    }

    /** Returns words such as {@code 3 skipped as duplicates, 1 skipped for robots.txt}. */
    static String describe(Map<SkipReason, Integer> skipped) {
        return skipped.entrySet().stream()
                .map(reason -> reason.getValue() + " skipped " + inWords(reason.getKey()))
                .collect(joining(", "));
    }

    private static String inWords(SkipReason reason) {
        return switch (reason) {
            case ACTION -> "as links that would change something";
            case VIEW -> "as other views or lists of pages";
            case SIGN_IN -> "as sign-ins";
            case CREDENTIAL -> "for a secret in the URL";
            case NOFOLLOW, NOINDEX -> "for " + reason.code();
            case ROBOTS_TXT -> "for robots.txt";
            case EXCLUDED -> "by your patterns";
            case OUTSIDE -> "for leading elsewhere";
            case DUPLICATE -> "as duplicates";
            case NOT_A_DOCUMENT -> "as images, scripts or the like";
            case UNSUPPORTED -> "for a format that no reader takes";
            default -> "as " + reason.code().replace('_', ' ');
        };
    }
}
