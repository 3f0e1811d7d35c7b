package dev.webctx.internal.citation;

import static java.util.Comparator.comparingDouble;

import dev.webctx.internal.claim.ClaimText;
import dev.webctx.internal.claim.QuotedPassage;
import dev.webctx.internal.claim.SourceText;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.Span;
import dev.webctx.kit.text.BinarySearch;
import dev.webctx.tools.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the place in a source that supports a claim. It serves the check of one answer, and is not thread-safe. */
final class PassageFinder {
    /** Where a quote was found, as the citation to show and as the text to compare the claim with. */
    record QuoteMatch(Claim.Citation citation, QuotedPassage passage) {}

    private record Location(ParsedExcerpt excerpt, Span span) {
        Span words() {
            return excerpt.inSource(span);
        }

        Span passage() {
            return excerpt.inSource(excerpt.around(span));
        }
    }

    private final QuotableSource source;
    private final List<ParsedExcerpt> excerpts = new ArrayList<>();
    private final SourceText text;

    PassageFinder(QuotableSource source) {
        this.source = source;
        List<Document> documents = source.excerpts().stream().map(Document::of).toList();
        for (Document document : documents) {
            excerpts.add(new ParsedExcerpt(
                    document,
                    excerpts.isEmpty() ? 0 : excerpts.get(excerpts.size() - 1).end()));
        }
        text = new SourceText(source.title() + "\n" + source.url().getPath(), documents);
    }

    SourceText text() {
        return text;
    }

    /** Returns where the quote stands. Of several places, the one that best matches the claim. */
    Optional<QuoteMatch> findQuote(Quote quote, ClaimText claim) {
        return best(excerpts.stream().flatMap(excerpt -> locate(excerpt, excerpt.find(quote))), claim)
                .map(found -> new QuoteMatch(cite(found), QuotedPassage.of(text, found.words(), found.passage())));
    }

    /** Returns the kept passage that best matches the claim, or the first if none does. */
    Claim.Citation findPassage(ClaimText claim) {
        Stream<Location> matching = text.bestPlacesFor(claim).stream().flatMap(place -> {
            ParsedExcerpt excerpt = excerpts.get(BinarySearch.countWhile(excerpts, other -> other.end() <= place));
            return locate(excerpt, excerpt.passageFrom(place));
        });
        Stream<Location> first = excerpts.stream().flatMap(excerpt -> locate(excerpt, excerpt.passageFrom(-1)));
        return best(matching, claim)
                .or(first::findFirst)
                .map(this::cite)
                .orElseGet(() -> new CheckedClaim.Cited(source, "", source.url()));
    }

    private static Stream<Location> locate(ParsedExcerpt excerpt, List<Span> spans) {
        return spans.stream().map(span -> new Location(excerpt, span));
    }

    /** The sentences that hold a quote decide between two places in one passage. */
    private Optional<Location> best(Stream<Location> locations, ClaimText claim) {
        return locations.max(comparingDouble(at -> text.match(claim, at.passage()) + text.match(claim, at.words())));
    }

    private Claim.Citation cite(Location location) {
        return location.excerpt.cite(source, location.span);
    }
}
