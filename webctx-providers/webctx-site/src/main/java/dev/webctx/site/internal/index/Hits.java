package dev.webctx.site.internal.index;

import static java.util.stream.Collectors.joining;

import dev.webctx.common.text.NgramRanker;
import dev.webctx.common.text.Texts;
import dev.webctx.common.url.PercentEncoding;
import dev.webctx.spi.SearchHit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words a hit: the page's title, the link to a place in it, and the piece of text that fits the query best. */
final class Hits {
    private static final int SNIPPET_LENGTH = 280;
    private static final int LEAD_IN = 80;
    private static final int OUTLINE_HEADINGS = 4;
    private static final Pattern SENTENCE_START = Pattern.compile("(?<=[.!?:] |。)");

    private Hits() {}

    static SearchHit of(IndexedPage page, Optional<Place> place, Query query) {
        String fragment = place.map(Place::anchor)
                .filter(anchor -> !anchor.isEmpty())
                .map(anchor -> "#" + PercentEncoding.repair(anchor))
                .orElse("");
        String snippet = place.map(found -> snippet(page, found, query)).orElseGet(() -> summary(page));
        String title =
                page.title().isEmpty() ? PercentEncoding.decode(page.url().getRawPath()) : page.title();
        return SearchHit.of(page.url() + fragment, title, snippet);
    }

    private static String snippet(IndexedPage page, Place place, Query query) {
        String heading = place.heading().equals(page.title()) ? "" : place.heading();
        if (place.text().isEmpty()) {
            return heading.isEmpty() ? summary(page) : heading;
        }
        return (heading.isEmpty() ? "" : heading + ": ") + excerpt(place.text(), query);
    }

    private static String excerpt(String text, Query query) {
        int keyword =
                query.keyword().isEmpty() ? -1 : text.toLowerCase(Locale.ROOT).indexOf(query.keyword());
        if (keyword >= 0) {
            int start = text.lastIndexOf(' ', keyword - LEAD_IN) + 1;
            int length =
                    Math.max(SNIPPET_LENGTH, keyword - start + query.keyword().length() + 1);
            return Texts.abbreviate(text.substring(start), length);
        }
        List<String> sentences = List.of(SENTENCE_START.split(text));
        double[] fits = NgramRanker.scores(query.gist(), sentences);
        int best = IntStream.range(0, fits.length).reduce(0, (one, other) -> fits[other] > fits[one] ? other : one);
        int start = text.length() <= SNIPPET_LENGTH ? 0 : best;
        return Texts.abbreviate(String.join("", sentences.subList(start, sentences.size())), SNIPPET_LENGTH);
    }

    /** What the page says of itself, else how it opens, else its first headings. */
    private static String summary(IndexedPage page) {
        String summary = Stream.concat(
                        Stream.of(page.description()), page.places().stream().map(Place::text))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElseGet(() -> page.places().stream()
                        .map(Place::heading)
                        .filter(heading -> !heading.isEmpty() && !heading.equals(page.title()))
                        .distinct()
                        .limit(OUTLINE_HEADINGS)
                        .collect(joining("; ")));
        return Texts.abbreviate(summary, SNIPPET_LENGTH);
    }
}
