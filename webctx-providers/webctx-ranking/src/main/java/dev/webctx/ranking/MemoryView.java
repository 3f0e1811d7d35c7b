package dev.webctx.ranking;

import dev.webctx.api.Chunk;
import dev.webctx.ranking.MemoryIndex.StoredPage;
import dev.webctx.ranking.TermIndex.ChunkScore;
import dev.webctx.ranking.TermIndex.Clause;
import dev.webctx.ranking.TermIndex.Match;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Scores the pages of some {@link MemoryIndex}es by BM25. A page is known by its place among all. Not thread-safe. */
final class MemoryView implements TermIndex<Integer> {
    private final List<MemoryIndex> indexes;
    private final Predicate<URI> wanted;
    private final List<StoredPage> pages = new ArrayList<>();
    private final Map<Integer, Boolean> isWanted = new HashMap<>();

    MemoryView(List<MemoryIndex> indexes, Predicate<URI> wanted) {
        this.indexes = indexes;
        this.wanted = wanted;
        indexes.forEach(index -> pages.addAll(index.pages));
    }

    @Override
    public Set<String> languages() {
        Set<String> languages = new HashSet<>();
        indexes.forEach(index -> languages.addAll(index.languages));
        return languages;
    }

    @Override
    public Chunk chunk(Integer page, int index) {
        return pages.get(page).chunks().get(index).toChunk();
    }

    @Override
    public List<Match<Integer>> search(List<Clause> clauses, int maxPages) {
        boolean byChunks = clauses.get(0).field().isOfChunk();
        List<Match<Integer>> matches = new ArrayList<>();
        int number = 0;
        for (MemoryIndex index : indexes) {
            float[] scores = new float[byChunks ? index.chunkCount : index.pages.size()];
            clauses.forEach(clause -> addScores(clause, index, scores));
            for (int i = 0; i < index.pages.size(); i++, number++) {
                StoredPage page = index.pages.get(i);
                List<ChunkScore> chunks = byChunks
                        ? ChunkScore.best(
                                scores, page.firstChunk(), page.chunks().size())
                        : List.of();
                double score = !chunks.isEmpty() ? chunks.get(0).score() : byChunks ? 0 : scores[i];
                if (score > 0) {
                    matches.add(new Match<>(number, score, page.proseWords(), chunks));
                }
            }
        }
        matches.sort(Comparator.comparingDouble(match -> -match.score()));
        return matches.stream()
                .filter(match -> isWanted.computeIfAbsent(
                        match.page(), page -> wanted.test(pages.get(page).url())))
                .limit(maxPages)
                .toList();
    }

    private void addScores(Clause clause, MemoryIndex index, float[] scores) {
        Postings own = index.fields.get(clause.field());
        if (own == null || own.documentsWith(clause.term()) == 0) {
            return;
        }
        if (clause.field() == SearchField.NAMES) {
            own.forEach(clause.term(), (document, count, length) -> scores[document] += clause.weight());
            return;
        }
        List<Postings> all = indexes.stream()
                .map(each -> each.fields.get(clause.field()))
                .filter(Objects::nonNull)
                .toList();
        double documents = all.stream().mapToLong(Postings::documents).sum();
        double withTerm = all.stream()
                .mapToLong(each -> each.documentsWith(clause.term()))
                .sum();
        double meanLength =
                Math.max(1, all.stream().mapToLong(Postings::totalLength).sum() / documents);
        double weight = clause.weight() * Math.log(1 + (documents - withTerm + 0.5) / (withTerm + 0.5));
        own.forEach(clause.term(), (document, count, length) -> {
            double half = SearchField.BM25_K1 * (1 - SearchField.BM25_B + SearchField.BM25_B * length / meanLength);
            scores[document] += (float) (weight * count / (count + half));
        });
    }
}
