package dev.webctx.internal.citation;

import dev.webctx.common.text.NgramRanker;
import dev.webctx.common.text.Texts;
import dev.webctx.internal.focus.Bisect;
import dev.webctx.internal.focus.Splitter;
import dev.webctx.tools.Claim;
import dev.webctx.tools.Source;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the place in a source that supports a claim. It serves one check, and prepares each excerpt once. */
final class Supports {
    private static final int PASSAGE_SIZE = 600;

    record Support(Source source, String passage, URI url) implements Claim.Citation {}

    private record Place(Prepared in, Span span) {}

    private final KeptSource source;
    private final List<Prepared> excerpts;

    Supports(KeptSource source) {
        this.source = source;
        this.excerpts = source.evidence().stream().map(Prepared::new).toList();
    }

    String id() {
        return source.id();
    }

    /** Returns where the quote stands. Of several places, the one that best matches the claim. */
    Optional<Support> ofQuote(Quote quote, String claim) {
        List<Place> places = excerpts.stream()
                .flatMap(excerpt -> excerpt.find(quote).map(span -> new Place(excerpt, span)).stream())
                .toList();
        return places.isEmpty() ? Optional.empty() : Optional.of(best(places, claim));
    }

    /** Returns the kept passage that best matches the claim. */
    Support ofClaim(String claim) {
        List<Place> places = excerpts.stream()
                .flatMap(excerpt -> excerpt.passages.stream().map(span -> new Place(excerpt, span)))
                .toList();
        return places.isEmpty() ? new Support(source, "", source.url()) : best(places, claim);
    }

    private Support best(List<Place> places, String claim) {
        double[] scores = NgramRanker.scores(
                claim, places.stream().map(place -> place.in.around(place.span)).toList());
        Place best = places.get(IntStream.range(0, scores.length)
                .reduce((one, other) -> scores[other] > scores[one] ? other : one)
                .orElseThrow());
        URI url = DeepLinks.to(
                source.url(),
                best.in.evidence.excerpt().fragmentAt(best.span.start()),
                best.in.visible.within(best.span));
        return new Support(source.asOf(best.in.evidence), Texts.oneLine(best.in.around(best.span)), url);
    }

    private static final class Prepared {
        private final KeptSource.Evidence evidence;
        private final String markdown;
        private final MappedText visible;
        private final List<Span> passages;
        private List<MappedText> wordings = List.of();

        Prepared(KeptSource.Evidence evidence) {
            this.evidence = evidence;
            markdown = evidence.excerpt().markdown();
            visible = VisibleText.of(markdown, false);
            passages = Splitter.split(markdown, PASSAGE_SIZE).stream()
                    .filter(passage -> !passage.isHeading())
                    .map(passage -> new Span(passage.start(), passage.end()))
                    .toList();
        }

        /** A model quotes what a page shows, with or without its list numbers, or else the markdown itself. */
        Optional<Span> find(Quote quote) {
            if (wordings.isEmpty()) {
                wordings = Stream.of(visible, VisibleText.of(markdown, true), MappedText.of(markdown))
                        .map(Wording::of)
                        .toList();
            }
            return wordings.stream()
                    .flatMap(wording -> quote.findIn(wording).stream())
                    .findFirst();
        }

        /** Returns the visible text of the passages that a span touches. */
        String around(Span span) {
            int first = Bisect.countWhile(passages, passage -> passage.end() <= span.start());
            int last = Bisect.countWhile(passages, passage -> passage.start() < span.end()) - 1;
            return visible.within(
                    first > last
                            ? span
                            : new Span(
                                    Math.min(span.start(), passages.get(first).start()),
                                    Math.max(span.end(), passages.get(last).end())));
        }
    }
}
