package dev.webctx.internal.citation;

import dev.webctx.internal.claim.DelimitedRows;
import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.Passage;
import dev.webctx.kit.markdown.Span;
import dev.webctx.kit.markdown.VisibleText;
import dev.webctx.kit.text.BinarySearch;
import dev.webctx.kit.text.Texts;
import dev.webctx.tools.Claim;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** One excerpt of a source, parsed once for all the claims of an answer. Not thread-safe. */
final class ParsedExcerpt {
    private static final int PASSAGE_SIZE = 600;

    private final int start;
    private final Document document;
    private final VisibleText visible;
    private final List<Span> passages = new ArrayList<>();
    private final List<Wording> quotable = new ArrayList<>();
    private final BitSet cellEnds = new BitSet();
    private final List<Block> rows;

    /** Takes where its visible text begins in that of the whole source. */
    ParsedExcerpt(Document document, int start) {
        this.start = start;
        this.document = document;
        visible = document.text();
        rows = document.blocks().stream()
                .filter(block -> block.kind() == Block.Kind.ROW)
                .toList();
        for (Block block : document.blocks()) {
            DelimitedRows.of(block, document.markdown()).forEach(row -> row.forEach(cell -> cellEnds.set(cell.end())));
        }
        for (Passage passage : document.passages(PASSAGE_SIZE)) {
            if (!passage.isHeading()) {
                passages.add(new Span(passage.start(), passage.end()));
            }
        }
    }

    int end() {
        return start + visible.length();
    }

    /** Returns where a span of the markdown stands in the text of the whole source. */
    Span inSource(Span span) {
        return new Span(start + visible.indexAt(span.start()), start + visible.indexAt(span.end()));
    }

    Claim.Citation cite(QuotableSource source, Span span) {
        return new CheckedClaim.Cited(
                source.asOf(document.page()),
                Texts.oneLine(visible.within(around(span))),
                DeepLinks.to(source.url(), document.fragmentAt(span.start()), visible.within(span)));
    }

    /** A model quotes what a page shows, with or without its list numbers, or else the markdown itself. */
    List<Span> find(Quote quote) {
        if (quotable.isEmpty()) {
            addQuotable(new Wording(visible));
            addQuotable(new Wording(document.numberedText()));
            addQuotable(new Wording(document.markdown()));
        }
        for (Wording text : quotable) {
            List<Span> found = quote.findIn(text, cellEnds);
            if (!found.isEmpty()) {
                return found;
            }
        }
        return rows.isEmpty()
                ? List.of()
                : quote.asRow().findIn(quotable.get(0), cellEnds).stream()
                        .filter(this::isInOneRow)
                        .toList();
    }

    private boolean isInOneRow(Span span) {
        int index = BinarySearch.countWhile(rows, row -> row.end() < span.end());
        return index < rows.size() && rows.get(index).start() <= span.start();
    }

    /** Returns the first passage that is no heading and ends after a place in the source's text, if there is one. */
    List<Span> passageFrom(int place) {
        int offset = place < start ? 0 : visible.offsetOf(place - start);
        int index = BinarySearch.countWhile(passages, passage -> passage.end() <= offset);
        return passages.subList(index, Math.min(index + 1, passages.size()));
    }

    /** Widens a span to the passages that it touches. */
    Span around(Span span) {
        int first = BinarySearch.countWhile(passages, passage -> passage.end() <= span.start());
        int last = BinarySearch.countWhile(passages, passage -> passage.start() < span.end()) - 1;
        return first > last
                ? span
                : new Span(
                        Math.min(span.start(), passages.get(first).start()),
                        Math.max(span.end(), passages.get(last).end()));
    }

    private void addQuotable(Wording normalized) {
        if (quotable.stream().noneMatch(other -> CharSequence.compare(other.text(), normalized.text()) == 0)) {
            quotable.add(normalized);
        }
    }
}
