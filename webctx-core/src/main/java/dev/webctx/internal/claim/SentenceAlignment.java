package dev.webctx.internal.claim;

import java.util.ArrayList;
import java.util.List;

/** A sentence of a claim laid beside one of its source, word by word, by their longest common subsequence. */
final class SentenceAlignment {
    /** The tokens that differ between two that are the same, and the index at which they begin. Either side may be empty. */
    record Difference(int claimStart, List<Token> claimed, int sourceStart, List<Token> stated) {}

    private final Sentence claim;
    private final Sentence source;
    private final List<Difference> differences = new ArrayList<>();
    private int sharedContent;

    SentenceAlignment(Sentence claim, Sentence source) {
        this.claim = claim;
        this.source = source;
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
        trace(best);
    }

    Sentence claim() {
        return claim;
    }

    Sentence source() {
        return source;
    }

    List<Difference> differences() {
        return differences;
    }

    /** Returns the share of the claim's content words that the source has in order, apart from some of them. */
    double agreementApartFrom(List<Token> claimed) {
        long others = claim.contentWords().size() - claimed.stream().filter(Token::isContent).count();
        return others == 0 ? 0 : (double) sharedContent / others;
    }

    /** Returns how many tokens differ, apart from those of the source before and after the claim's words. */
    int distance() {
        int distance = 0;
        for (Difference difference : differences) {
            int stated = difference.stated.size();
            boolean inner = difference.sourceStart > 0 && difference.sourceStart + stated < source.tokens().size();
            distance += difference.claimed.size() + (inner ? stated : 0);
        }
        return distance;
    }

    int sharedContent() {
        return sharedContent;
    }

    private void trace(int[][] best) {
        List<Token> claimed = claim.tokens();
        List<Token> stated = source.tokens();
        int claimStart = 0;
        int sourceStart = 0;
        int i = 0;
        int j = 0;
        while (i < claimed.size() && j < stated.size()) {
            if (claimed.get(i).isSameAs(stated.get(j))) {
                addDifference(claimStart, i, sourceStart, j);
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
        addDifference(claimStart, claimed.size(), sourceStart, stated.size());
    }

    private void addDifference(int claimStart, int claimEnd, int sourceStart, int sourceEnd) {
        if (claimStart < claimEnd || sourceStart < sourceEnd) {
            List<Token> claimed = claim.tokens().subList(claimStart, claimEnd);
            List<Token> stated = source.tokens().subList(sourceStart, sourceEnd);
            differences.add(new Difference(claimStart, claimed, sourceStart, stated));
        }
    }

}
