package dev.webctx.ranking;

import dev.webctx.api.IndexHit;
import dev.webctx.ranking.TermIndex.ChunkScore;
import dev.webctx.ranking.TermIndex.Clause;
import dev.webctx.ranking.TermIndex.Match;
import dev.webctx.spi.index.Correction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Ranks the pages of a {@link TermIndex}. The text that matches best earns about 1. On top of that, a page gains for
 * defining a name in the query, for a title or heading that is the query's subject, and for quoting the query.
 */
public final class PageRanker {
    private static final int MIN_CANDIDATES = 100;
    private static final int MIN_CANDIDATES_OF_A_WORDING = 50;
    private static final int MAX_CLAUSES = 1_000;
    private static final double RANK_OFFSET = 2;
    private static final double ALTERNATIVE_SUBJECT_WEIGHT = 0.5;
    private static final int PAGES_FOR_PHRASES = 35;
    private static final double PHRASE_WEIGHT = 1.2;
    private static final Pattern QUOTED = Pattern.compile("[\"“]([^\"“”]+)[\"”]");

    private PageRanker() {}

    /**
     * Returns the best chunks of the best pages, highest score first. A page's best chunk has the page's score.
     *
     * @param alternatives other wordings of the query. Each is searched, and so are all joined; the lists are fused by rank
     */
    public static <P> List<IndexHit> rank(TermIndex<P> index, String query, List<String> alternatives, int maxPages) {
        Ranking<P> ranking = new Ranking<>(index);
        List<WordAnalyzer> analyzers = AnalyzedQuery.analyzersFor(index.languages());
        List<AnalyzedQuery> wordings = new ArrayList<>(List.of(new AnalyzedQuery(query, analyzers)));
        alternatives.forEach(text -> wordings.add(new AnalyzedQuery(text, analyzers)));

        if (alternatives.isEmpty()) {
            ranking.addScores(TextScores.of(index, wordings.get(0), Math.max(MIN_CANDIDATES, maxPages)));
        } else {
            List<AnalyzedQuery> all = new ArrayList<>(wordings);
            all.add(new AnalyzedQuery(query + "\n" + String.join("\n", alternatives), analyzers));
            int candidates = Math.max(MIN_CANDIDATES_OF_A_WORDING, maxPages);
            all.forEach(wording -> ranking.addRanks(TextScores.of(index, wording, candidates), 1.0 / all.size()));
        }
        boolean isName = ranking.addNames(nameClauses(query, wordings), Math.max(MIN_CANDIDATES, maxPages));
        if (!isName) {
            Stream<Phrase> quoted = QUOTED.matcher(query)
                    .results()
                    .map(found -> new Phrase(new AnalyzedQuery(found.group(1), analyzers), true));
            ranking.addPhrases(Stream.concat(quoted, wordings.stream().map(wording -> new Phrase(wording, false)))
                    .filter(Phrase::hasSeveralWords)
                    .toList());
        }
        return ranking.hits(maxPages);
    }

    /** Returns the query's first few words that the pages lack, each with the word that it seems to be a slip for. */
    public static List<Correction> correct(TermIndex<?> index, String query) {
        return new Spelling<>(index).correct(query);
    }

    private static List<Clause> nameClauses(String query, List<AnalyzedQuery> wordings) {
        Map<String, Float> subjects = new LinkedHashMap<>();
        for (int i = 0; i < wordings.size(); i++) {
            double weight = i == 0 ? 1 : ALTERNATIVE_SUBJECT_WEIGHT;
            for (Clause clause : wordings.get(i).subjectClauses()) {
                subjects.merge(clause.term(), (float) (weight * clause.weight()), Math::max);
            }
        }
        List<Clause> clauses = new ArrayList<>(ApiNames.clauses(query));
        subjects.forEach((term, weight) -> clauses.add(new Clause(SearchField.NAMES, term, weight)));
        return clauses.subList(0, Math.min(clauses.size(), MAX_CLAUSES));
    }

    /** The candidates of one search. */
    private static final class Ranking<P> {
        private final TermIndex<P> index;
        private final Map<P, Candidate<P>> candidates = new LinkedHashMap<>();

        private record PlacedChunk<P>(Match<P> page, int index, double score) {}

        Ranking(TermIndex<P> index) {
            this.index = index;
        }

        void addScores(List<Match<P>> matches) {
            matches.forEach(match -> candidate(match).score += match.score());
            chunksOf(matches).forEach(chunk -> candidate(chunk.page).addToChunk(chunk.index, chunk.score));
        }

        /** Adds points for the places in one wording's list, of the pages and of their chunks. */
        void addRanks(List<Match<P>> matches, double share) {
            List<Match<P>> pages = new ArrayList<>(matches);
            pages.sort(Comparator.comparingDouble(match -> -match.score()));
            for (int rank = 0; rank < pages.size(); rank++) {
                candidate(pages.get(rank)).score += share * RANK_OFFSET / (RANK_OFFSET + rank);
            }
            List<PlacedChunk<P>> chunks = chunksOf(pages);
            chunks.sort(Comparator.comparingDouble(chunk -> -chunk.score));
            for (int rank = 0; rank < chunks.size(); rank++) {
                PlacedChunk<P> chunk = chunks.get(rank);
                candidate(chunk.page).addToChunk(chunk.index, share * RANK_OFFSET / (RANK_OFFSET + rank));
            }
        }

        /** Returns whether the query is a name that a page defines. */
        boolean addNames(List<Clause> clauses, int maxPages) {
            List<Match<P>> matches = clauses.isEmpty() ? List.of() : index.search(clauses, maxPages);
            for (Match<P> match : matches) {
                Candidate<P> candidate = candidate(match);
                // For a query that is a name, the text must not choose among overloads, or a constructor over its
                // class.
                boolean decisive = match.score() > 1;
                double factor = decisive ? 1 : candidate.lengthFactor;
                candidate.score += factor * match.score();
                for (ChunkScore chunk : match.chunks()) {
                    if (decisive) {
                        candidate.chunks.put(chunk.index(), chunk.score());
                    } else {
                        candidate.addToChunk(chunk.index(), factor * chunk.score());
                    }
                }
            }
            return !matches.isEmpty() && matches.get(0).score() > 1;
        }

        void addPhrases(List<Phrase> phrases) {
            for (Candidate<P> candidate : best(phrases.isEmpty() ? 0 : PAGES_FOR_PHRASES)) {
                double best = 0;
                for (ChunkScore chunk : candidate.bestChunks()) {
                    String text = index.chunk(candidate.page, chunk.index()).text();
                    List<String> words = Phrase.wordsOf(text);
                    double match = phrases.stream()
                            .mapToDouble(phrase -> phrase.match(words))
                            .max()
                            .orElse(0);
                    candidate.addToChunk(chunk.index(), PHRASE_WEIGHT * match);
                    best = Math.max(best, match);
                }
                candidate.score += PHRASE_WEIGHT * best * candidate.lengthFactor;
            }
        }

        List<IndexHit> hits(int maxPages) {
            List<IndexHit> hits = new ArrayList<>();
            for (Candidate<P> candidate : best(maxPages)) {
                for (ChunkScore chunk : candidate.bestChunks()) {
                    hits.add(IndexHit.of(index.chunk(candidate.page, chunk.index()), chunk.score()));
                }
            }
            hits.sort(Comparator.comparingDouble(hit -> -hit.score()));
            return List.copyOf(hits);
        }

        private List<Candidate<P>> best(int count) {
            return candidates.values().stream()
                    .sorted(Comparator.comparingDouble(candidate -> -candidate.score))
                    .limit(count)
                    .toList();
        }

        private Candidate<P> candidate(Match<P> match) {
            return candidates.computeIfAbsent(match.page(), page -> new Candidate<>(match));
        }

        private List<PlacedChunk<P>> chunksOf(List<Match<P>> pages) {
            List<PlacedChunk<P>> chunks = new ArrayList<>();
            for (Match<P> page : pages) {
                double scale = page.score() / page.chunks().get(0).score();
                page.chunks()
                        .forEach(chunk -> chunks.add(new PlacedChunk<>(page, chunk.index(), scale * chunk.score())));
            }
            return chunks;
        }
    }
}
