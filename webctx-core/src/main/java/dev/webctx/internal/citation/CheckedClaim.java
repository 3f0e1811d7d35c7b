package dev.webctx.internal.citation;

import dev.webctx.internal.claim.ClaimComparison;
import dev.webctx.tools.Claim;
import dev.webctx.tools.Source;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/**
 * A claim that cites real sources, and quotes them truly if it quotes.
 *
 * @param quoted the quote, or the empty string
 */
record CheckedClaim(
        String text, String quoted, List<Claim.Citation> citations, ClaimComparison.Result comparison, boolean judged)
        implements Claim, AnswerChecker.Outcome {
    record Cited(Source source, String passage, URI url) implements Claim.Citation {}

    @Override
    public Optional<String> quote() {
        return quoted.isEmpty() ? Optional.empty() : Optional.of(quoted);
    }

    @Override
    public double support() {
        return comparison.support();
    }

    /** A judge knows other words for a thing better than the comparison does, but is no better at figures. */
    @Override
    public List<String> doubts() {
        return judged ? comparison.contradictions() : comparison.doubts();
    }

    boolean needsVerdict() {
        return !judged && !comparison.restatesQuote();
    }

    CheckedClaim upheld() {
        return new CheckedClaim(text, quoted, citations, comparison, true);
    }
}
