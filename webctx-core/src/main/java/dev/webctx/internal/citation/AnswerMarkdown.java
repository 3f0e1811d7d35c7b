package dev.webctx.internal.citation;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.webctx.common.markdown.MarkdownText;
import dev.webctx.common.text.Texts;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Claim;
import dev.webctx.tools.Source;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Renders a checked answer. Every link in it comes from the registry of sources. */
final class AnswerMarkdown {
    // Renderers turn bare addresses into links, whatever is escaped in them, except within code.
    private static final Pattern CODE_OR_ADDRESS = Pattern.compile("(?i)`([^`]{1,200})`|(?:"
            + "(?<![a-z])(?:[a-z]{2,12}+://|www\\.)[^\\s`<>]{0,2000}[^\\s`<>.,;:!?)\\]\"'*]"
            + "|(?<![\\w.+-])[\\w.+-]++@[\\w-]++(?:\\.[\\w-]++)++)");
    private static final Pattern ADDRESS_MARK = Pattern.compile("(?i):(?=//)|(?<=www)\\.");

    private AnswerMarkdown() {}

    static String of(CheckedAnswer answer) {
        Map<String, Source> cited = new LinkedHashMap<>();
        List<String> blocks = new ArrayList<>();
        for (Claim claim : answer.accepted()) {
            StringBuilder line = new StringBuilder(plain(claim.text()));
            for (Claim.Citation citation : claim.citations()) {
                cited.putIfAbsent(citation.source().id(), citation.source());
                int number =
                        List.copyOf(cited.keySet()).indexOf(citation.source().id()) + 1;
                line.append(" [[%d]](%s)".formatted(number, MarkdownText.destination(citation.url())));
            }
            blocks.add(line.toString());
        }
        blocks.add(cited.isEmpty() ? "The evidence is insufficient to answer." : sources(List.copyOf(cited.values())));
        List<String> limitations = new ArrayList<>(answer.limitations());
        if (!answer.rejected().isEmpty()) {
            limitations.add("Left out for want of support in the sources: "
                    + answer.rejected().size() + (answer.rejected().size() == 1 ? " claim." : " claims."));
        }
        if (!limitations.isEmpty()) {
            blocks.add(limitations.stream()
                    .map(line -> "- " + plain(line))
                    .collect(joining("\n", "**Limitations**\n\n", "")));
        }
        return String.join("\n\n", blocks) + "\n";
    }

    private static String sources(List<Source> sources) {
        StringBuilder list = new StringBuilder("**Sources**\n");
        for (int i = 0; i < sources.size(); i++) {
            Source source = sources.get(i);
            list.append('\n')
                    .append(i + 1)
                    .append(". [%s](%s), retrieved %s"
                            .formatted(
                                    plain(
                                            source.title().isEmpty()
                                                    ? source.url().toString()
                                                    : source.title()),
                                    MarkdownText.destination(source.url()),
                                    source.retrievedAt().truncatedTo(ChronoUnit.SECONDS)));
        }
        return list.toString();
    }

    /** Returns one line in which code stays code, addresses become code, and all else is text. */
    private static String plain(String written) {
        String text = Texts.oneLine(written);
        StringBuilder line = new StringBuilder();
        Matcher code = CODE_OR_ADDRESS.matcher(text);
        int copied = 0;
        while (code.find()) {
            // Two spans side by side would merge.
            line.append(copied > 0 && code.start() == copied ? " " : escaped(text.substring(copied, code.start())));
            line.append('`')
                    .append(requireNonNullElse(code.group(1), code.group()))
                    .append('`');
            copied = code.end();
        }
        return line.append(escaped(text.substring(copied))).toString();
    }

    private static String escaped(String part) {
        String escaped = ADDRESS_MARK.matcher(MarkdownText.escape(part)).replaceAll("\\\\$0");
        return part.isBlank() ? part : (part.startsWith(" ") ? " " : "") + escaped + (part.endsWith(" ") ? " " : "");
    }
}
