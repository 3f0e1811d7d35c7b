package dev.webctx.internal.index;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Chunk;
import dev.webctx.api.IndexHit;
import dev.webctx.kit.url.HashRoutes;
import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;

/** Mixes a ranking by words with one by meaning. Each side's scores are first scaled to between 0 and 1. */
final class HybridRanking {
    static final int PAGES_OF_EACH_SIDE = 50;
    static final int CHUNKS_PER_PAGE = 3;

    private static final double WORDS_SHARE = 0.5;
    // A query of one word is often a name, and a model cannot tell its definition from its uses. And
    // several wordings already do much of what a ranking by meaning does.
    private static final double HIGH_WORDS_SHARE = 0.8;
    private static final Pattern NAME = Pattern.compile("[!-~]+(?:\\(.*\\))?");

    private final Map<URI, Double> pageScores = new LinkedHashMap<>();
    private final Map<URI, Map<Chunk, Double>> chunkScores = new HashMap<>();

    private HybridRanking() {}

    /** Takes and returns hits best first. A page's best chunk gets the page's score. */
    static List<IndexHit> mix(String query, boolean severalWordings, List<IndexHit> byWords, List<IndexHit> byMeaning) {
        double wordsShare = severalWordings || NAME.matcher(query).matches() ? HIGH_WORDS_SHARE : WORDS_SHARE;
        HybridRanking ranking = new HybridRanking();
        ranking.add(byWords, wordsShare);
        ranking.add(byMeaning, 1 - wordsShare);
        return IndexRanking.bestFirst(
                ranking.pageScores.keySet().stream().map(ranking::bestChunks).toList());
    }

    static URI pageOf(IndexHit hit) {
        return HashRoutes.pageUrl(hit.chunk().url());
    }

    private void add(List<IndexHit> hits, double share) {
        Map<URI, Double> bestOfPages = new LinkedHashMap<>();
        hits.forEach(hit -> bestOfPages.putIfAbsent(pageOf(hit), hit.score()));
        double best = hits.isEmpty() ? 0 : hits.get(0).score();
        double worst = bestOfPages.values().stream().min(Double::compare).orElse(0.0);
        // The last page of a short list is a real match, not the noise at the end of a long one.
        double floor = bestOfPages.size() < PAGES_OF_EACH_SIDE ? worst - (best - worst) / bestOfPages.size() : worst;
        DoubleUnaryOperator scaled = score -> share * (best > floor ? Math.max(0, score - floor) / (best - floor) : 1);
        bestOfPages.forEach((page, score) -> pageScores.merge(page, scaled.applyAsDouble(score), Double::sum));
        for (IndexHit hit : hits) {
            chunkScores
                    .computeIfAbsent(pageOf(hit), page -> new LinkedHashMap<>())
                    .merge(hit.chunk(), scaled.applyAsDouble(hit.score()), Double::sum);
        }
    }

    private List<IndexHit> bestChunks(URI page) {
        Map<Chunk, Double> chunks = requireNonNull(chunkScores.get(page));
        double best = Collections.max(chunks.values());
        double pageScore = requireNonNull(pageScores.get(page));
        return chunks.entrySet().stream()
                .sorted(Map.Entry.<Chunk, Double>comparingByValue().reversed())
                .limit(CHUNKS_PER_PAGE)
                .map(chunk -> IndexHit.of(chunk.getKey(), best == 0 ? 0 : pageScore * (chunk.getValue() / best)))
                .toList();
    }
}
