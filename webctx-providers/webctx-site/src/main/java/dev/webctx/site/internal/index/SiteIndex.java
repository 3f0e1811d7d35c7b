package dev.webctx.site.internal.index;

import static java.util.Comparator.comparingDouble;

import dev.webctx.common.text.NgramRanker;
import dev.webctx.common.text.Texts;
import dev.webctx.common.url.SiteArea;
import dev.webctx.spi.SearchHit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A site's pages, ready to be searched. Immutable.
 *
 * <p>Whole pages are ranked by their words. The places of the best ones are then compared with the query, which picks
 * each hit's anchor and favours a page that has the answer in one place.
 */
public final class SiteIndex {
    private static final int MIN_CANDIDATES = 35;
    private static final int MAX_CANDIDATES = 200;
    private static final int COMPARED_PER_PAGE = 100_000;
    private static final int COMPARED_PER_PLACE = 80;
    private static final double PLACE_WEIGHT = 0.6;
    private static final double WORTH_AN_ANCHOR = 0.25;

    private final List<IndexedPage> pages;
    private final Ranking ranking;
    private final long bytes;

    private record Candidate(IndexedPage page, double score, Optional<Place> place) {}

    SiteIndex(List<IndexedPage> pages, Ranking ranking, long bytes) {
        this.pages = List.copyOf(pages);
        this.ranking = ranking;
        this.bytes = bytes;
    }

    /** Returns whether any page lies in the area. */
    public boolean hasPagesIn(SiteArea area) {
        return pages.stream().anyMatch(page -> area.contains(page.url()));
    }

    /** Returns about how much memory the index takes. */
    public long bytes() {
        return bytes;
    }

    /** Returns one hit for each of the best pages in the area. */
    public List<SearchHit> search(Query query, SiteArea area, int limit) {
        List<Candidate> candidates = candidates(query, area, Math.max(MIN_CANDIDATES, Math.min(limit, MAX_CANDIDATES)));
        return withBestPlaces(query, candidates).stream()
                .sorted(comparingDouble(Candidate::score).reversed())
                .limit(limit)
                .map(candidate -> Hits.of(candidate.page, candidate.place, query))
                .toList();
    }

    private List<Candidate> candidates(Query query, SiteArea area, int count) {
        double[] scores = shares(ranking.scores(query));
        ApiNames names = new ApiNames(query);
        List<Candidate> candidates = new ArrayList<>();
        for (int i = 0; i < scores.length; i++) {
            Optional<ApiNames.Match> named = names.in(pages.get(i));
            double score = scores[i] + named.map(ApiNames.Match::bonus).orElse(0.0);
            if (score > 0) {
                candidates.add(new Candidate(pages.get(i), score, named.map(ApiNames.Match::place)));
            }
        }
        return candidates.stream()
                .sorted(comparingDouble(Candidate::score).reversed())
                .filter(candidate -> area.contains(candidate.page.url()) && canShowKeyword(candidate.page, query))
                .limit(count)
                .toList();
    }

    private static boolean canShowKeyword(IndexedPage page, Query query) {
        return query.keywordIsIn(page.title(), page.description())
                || page.places().stream().anyMatch(place -> query.keywordIsIn(place.heading(), place.text()));
    }

    private static List<Candidate> withBestPlaces(Query query, List<Candidate> candidates) {
        double[] fits = shares(NgramRanker.scores(
                query.gist(),
                candidates.stream()
                        .flatMap(candidate -> wordings(candidate.page))
                        .toList()));
        List<Candidate> placed = new ArrayList<>();
        int next = 0;
        for (Candidate candidate : candidates) {
            Optional<Place> best = Optional.empty();
            double bestFit = 0;
            for (Place place : candidate.page.places()) {
                double fit = fits[next++];
                if (fit > bestFit && query.keywordIsIn(candidate.page.title(), place.heading(), place.text())) {
                    best = Optional.of(place);
                    bestFit = fit;
                }
            }
            boolean telling = bestFit >= WORTH_AN_ANCHOR || !query.keyword().isEmpty();
            Optional<Place> found = best.filter(place -> telling && query.isTouchedBy(wording(place)));
            placed.add(new Candidate(
                    candidate.page, candidate.score + PLACE_WEIGHT * bestFit, candidate.place.or(() -> found)));
        }
        return placed;
    }

    /** On a very long page only the opening of each place is compared, which bounds the cost of a query. */
    private static Stream<String> wordings(IndexedPage page) {
        boolean veryLong =
                page.places().stream().mapToLong(place -> place.text().length()).sum() > COMPARED_PER_PAGE;
        int length = veryLong
                ? Math.max(COMPARED_PER_PLACE, COMPARED_PER_PAGE / page.places().size())
                : Integer.MAX_VALUE;
        return page.places().stream().map(place -> Texts.abbreviate(wording(place), length));
    }

    /** A heading counts for more than the text under it. */
    private static String wording(Place place) {
        return place.text().isEmpty() ? place.heading() : (place.heading() + " ").repeat(3) + place.text();
    }

    /** Scales scores so that the best is 1. */
    private static double[] shares(double[] scores) {
        double best = DoubleStream.of(scores).max().orElse(0);
        return best == 0
                ? scores
                : DoubleStream.of(scores).map(score -> score / best).toArray();
    }
}
