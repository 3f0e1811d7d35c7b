package dev.webctx.internal.task;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import dev.webctx.api.Anchor;
import dev.webctx.api.Chunk;
import dev.webctx.api.IndexHit;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.SearchResult;
import dev.webctx.internal.focus.SizeLimit;
import dev.webctx.internal.focus.SplitPage;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.MarkdownText;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.tools.Focus;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one search gives of an indexed page as evidence.
 *
 * @param chunks in page order, or best first if that is not known
 * @param idsInPage the ids of all the page's chunks in their order, or none if they are not known
 */
record FoundPassages(URI url, String title, Instant retrievedAt, List<Chunk> chunks, List<String> idsInPage) {
    static final String BETWEEN = "\n\n" + SplitPage.GAP + "\n\n";

    /** Follows the id of a chunk of which only a part is given. */
    private static final String CUT = "~";

    private static final Pattern GAPS = Pattern.compile("\\[…](?:\n\n\\[…])++");
    private static final int DEEPEST_HEADING = 6;
    private static final int OLD_IN_DAYS = 7;

    /** A passage with less than this share of the best one's score is seldom worth its tokens. */
    private static final double WEAKEST = 0.1;

    // The best passages come whole, until they have this share of the tokens. Of the others comes what matches best.
    private static final double WHOLE_SHARE = 0.7;
    private static final int BRIEF_TOKENS = 110;

    private record Candidate(SearchResult result, IndexHit hit) {}

    /** Returns the results whose passages are as recent as a read's page must be. */
    static List<SearchResult> recent(List<SearchResult> results, ReadOptions options, Instant now) {
        Duration maxAge = options.maxAge().orElse(ChronoUnit.FOREVER.getDuration());
        Predicate<Instant> isRecent = time -> Duration.between(time, now).compareTo(maxAge) < 0;
        return results.stream()
                .filter(result -> result.retrievedAt().filter(isRecent).isPresent())
                .toList();
    }

    /** Returns a note if any of the pages is old, else the empty string. */
    static String noteOnAge(List<FoundPassages> pages, Instant now) {
        long days = pages.stream()
                .mapToLong(page -> Duration.between(page.retrievedAt, now).toDays())
                .max()
                .orElse(0);
        return days < OLD_IN_DAYS
                ? ""
                : "The sources are copies up to " + days + " days old; read a page for its present text";
    }

    /** Returns the best passages of all the results that fit the limit together, by page and in the results' order. */
    static List<FoundPassages> best(
            List<SearchResult> results, String query, BiPredicate<SearchResult, Chunk> wanted, SizeLimit limit) {
        List<Candidate> bestFirst = results.stream()
                .flatMap(result -> result.passages().stream().map(hit -> new Candidate(result, hit)))
                .sorted(comparingDouble(candidate -> -candidate.hit.score()))
                .toList();
        Map<SearchResult, List<Chunk>> chosen = new HashMap<>();
        long tokens = 0;
        long characters = 0;
        for (Candidate candidate : bestFirst) {
            if (candidate.hit.score() >= WEAKEST * bestFirst.get(0).hit.score()
                    && wanted.test(candidate.result, candidate.hit.chunk())) {
                Chunk chunk = candidate.hit.chunk();
                if (tokens + limit.count(chunk.text()) > WHOLE_SHARE * limit.tokens()) {
                    chunk = brief(chunk, query, limit);
                }
                String text = underHeadings(chunk) + BETWEEN;
                int cost = limit.count(text);
                if (tokens + cost <= limit.tokens() && characters + text.length() <= limit.characters()) {
                    tokens += cost;
                    characters += text.length();
                    chosen.computeIfAbsent(candidate.result, result -> new ArrayList<>())
                            .add(chunk);
                }
            }
        }
        return results.stream()
                .flatMap(result -> Stream.ofNullable(chosen.get(result))
                        .map(chunks -> new FoundPassages(
                                HashRoutes.pageUrl(result.url()),
                                result.title(),
                                result.retrievedAt().orElseThrow(),
                                chunks,
                                List.of())))
                .toList();
    }

    /** Returns these passages in page order, given the chunks' ids in each stored copy of the page. */
    FoundPassages placedIn(List<List<String>> copies) {
        List<String> ids = copies.stream()
                .filter(copy -> chunks.stream().allMatch(chunk -> copy.contains(idOfWhole(chunk))))
                .findFirst()
                .orElse(List.of());
        List<Chunk> ordered = chunks.stream()
                .sorted(comparingInt(chunk -> ids.indexOf(idOfWhole(chunk))))
                .toList();
        return new FoundPassages(url, title, retrievedAt, ordered, ids);
    }

    boolean isWholePage() {
        return chunks.stream().map(Chunk::id).toList().equals(idsInPage);
    }

    /** Marks a gap only between passages that are no neighbours, and only once. */
    String markdown() {
        StringBuilder markdown = new StringBuilder();
        int previous = -1;
        for (Chunk chunk : chunks) {
            int place = idsInPage.indexOf(idOfWhole(chunk));
            if (previous >= 0 && place == previous + 1) {
                markdown.append("\n\n").append(chunk.text());
            } else {
                markdown.append(markdown.isEmpty() ? "" : BETWEEN).append(underHeadings(chunk));
            }
            previous = place;
        }
        return GAPS.matcher(markdown).replaceAll(SplitPage.GAP);
    }

    /** Returns a chunk as it can be quoted, with the anchor that leads to it. */
    Page excerptOf(Chunk chunk) {
        String fragment = HashRoutes.hasRoute(url) ? null : chunk.url().getFragment();
        return Page.builder(url, underHeadings(chunk))
                .anchors(fragment == null || fragment.isEmpty() ? List.of() : List.of(new Anchor(0, fragment)))
                .retrievedAt(retrievedAt)
                .build();
    }

    private static String idOfWhole(Chunk chunk) {
        return chunk.id().split(CUT, 2)[0];
    }

    private static Chunk brief(Chunk chunk, String query, SizeLimit limit) {
        Page whole = Page.builder(chunk.url(), chunk.text()).build();
        String text = Focus.on(query)
                .maxTokens(BRIEF_TOKENS)
                .tokenCounter(limit::count)
                .apply(whole)
                .markdown();
        return text.isEmpty() || text.equals(chunk.text())
                ? chunk
                : Chunk.of(chunk.id() + CUT + text.hashCode(), chunk.url(), chunk.title(), chunk.headings(), text);
    }

    /** A chunk has only the headings that stand right before it. The reply has the page's title already. */
    private static String underHeadings(Chunk chunk) {
        long own = Document.of(chunk.text()).blocks().stream()
                .takeWhile(block -> block.level() > 0)
                .count();
        StringBuilder markdown = new StringBuilder();
        for (int depth = 0; depth < Math.min(DEEPEST_HEADING, chunk.headings().size() - own); depth++) {
            String heading = chunk.headings().get(depth);
            if (depth > 0 || !chunk.title().startsWith(heading)) {
                markdown.append("#".repeat(depth + 1))
                        .append(' ')
                        .append(MarkdownText.escape(heading))
                        .append("\n\n");
            }
        }
        return markdown + chunk.text();
    }
}
