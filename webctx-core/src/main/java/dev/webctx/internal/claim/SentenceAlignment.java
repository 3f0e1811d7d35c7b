package dev.webctx.internal.claim;

import java.util.ArrayList;
import java.util.List;

/**
 * A sentence of a claim laid beside one of its source, word by word, by their longest common subsequence.
 *
 * @param sharedContent how many content words that has
 */
record SentenceAlignment(Sentence claim, Sentence source, List<Difference> differences, int sharedContent) {
    /** The tokens that differ between two that are the same, and the index at which they begin. Either side may be empty. */
    record Difference(int claimStart, List<Token> claimed, int sourceStart, List<Token> stated) {}

    static SentenceAlignment of(Sentence claim, Sentence source) {
        List<Token> claimed = claim.tokens();
        List<Token> stated = source.tokens();
        int[][] best = new int[claimed.size() + 1][stated.size() + 1];
        for (int i = claimed.size() - 1; i >= 0; i--) {
            int weight = claimed.get(i).isContent() ? 2 : 1;
            for (int j = stated.size() - 1; j >= 0; j--) {
                best[i][j] = claimed.get(i).isSameAs(stated.get(j))
                        ? best[i + 1][j + 1] + weight
                        : Math.max(best[i + 1][j], best[i][j + 1]);
            }
        }
        return trace(claim, source, best);
    }

    /** Returns the share of the claim's content words that the source has in order, apart from some of them. */
    double agreementApartFrom(List<Token> claimed) {
        long others = claim.contentWords().size()
                - claimed.stream().filter(Token::isContent).count();
        return others == 0 ? 0 : (double) sharedContent / others;
    }

    /** Returns how many tokens differ, apart from those of the source before and after the claim's words. */
    int distance() {
        int distance = 0;
        for (Difference difference : differences) {
            int stated = difference.stated.size();
            boolean inner = difference.sourceStart > 0
                    && difference.sourceStart + stated < source.tokens().size();
            distance += difference.claimed.size() + (inner ? stated : 0);
        }
        return distance;
    }

    private static SentenceAlignment trace(Sentence claim, Sentence source, int[][] best) {
        List<Token> claimed = claim.tokens();
        List<Token> stated = source.tokens();
        List<Difference> differences = new ArrayList<>();
        int sharedContent = 0;
        int claimStart = 0;
        int sourceStart = 0;
        int i = 0;
        int j = 0;
        while (i < claimed.size() && j < stated.size()) {
            if (claimed.get(i).isSameAs(stated.get(j))) {
                differences.add(new Difference(
                        claimStart, claimed.subList(claimStart, i), sourceStart, stated.subList(sourceStart, j)));
                sharedContent += claimed.get(i).isContent() ? 1 : 0;
                claimStart = ++i;
                sourceStart = ++j;
            } else if (best[i + 1][j] > best[i][j + 1]
                    || (best[i + 1][j] == best[i][j + 1] && i - claimStart <= j - sourceStart)) {
                i++;
            } else {
                j++;
            }
        }
        differences.add(new Difference(
                claimStart,
                claimed.subList(claimStart, claimed.size()),
                sourceStart,
                stated.subList(sourceStart, stated.size())));
        differences.removeIf(difference -> difference.claimed.isEmpty() && difference.stated.isEmpty());
        return new SentenceAlignment(claim, source, differences, sharedContent);
    }
}
