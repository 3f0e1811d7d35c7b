package dev.webctx.internal.task;

import dev.webctx.api.Page;
import dev.webctx.internal.focus.ChosenPassages;
import dev.webctx.internal.focus.PassageQuery;
import dev.webctx.internal.focus.PassageSelector;
import dev.webctx.internal.focus.SizeLimit;
import dev.webctx.internal.focus.SplitPage;
import dev.webctx.kit.markdown.Document;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A whole page that a task holds, and what it has returned of it. Guarded by the task's lock. */
final class LoadedPage {
    private static final Pattern CURSOR = Pattern.compile("(\\w{1,13})-(\\d{1,9})");
    private static final int SMALLEST_BLOCK = 20;
    private static final int MAX_EARLIER_EXCERPTS = 50;

    /** A shorter passage may stand in a search's text by chance. */
    private static final int SHORTEST_REPEAT = 40;

    /**
     * What one read takes of the page. It counts as returned only once it is {@linkplain #keep kept}.
     *
     * @param omitsKept whether passages that serve the query are left out because they were returned before
     */
    record Selection(PassageQuery query, ChosenPassages chosen, boolean omitsKept) {
        BitSet passages() {
            return chosen.indexes();
        }
    }

    private final Document document;
    private final int usualBlockSize;
    private final String version;
    private Page page;
    private int blockSize;
    private SplitPage passages;
    private BitSet kept = new BitSet();

    /** What had been returned when the page was last split anew, of which the new passages may hold only a part. */
    private List<Page> keptEarlier = List.of();

    LoadedPage(Page page, SizeLimit limit) {
        this.page = page;
        document = Document.of(page);
        usualBlockSize = blockSizeFor(limit);
        blockSize = usualBlockSize;
        passages = new SplitPage(document, blockSize, true);
        version = Integer.toUnsignedString(Objects.hash(page.finalUrl(), page.markdown()), 36);
    }

    Page page() {
        return page;
    }

    SplitPage passages() {
        return passages;
    }

    /** Takes over a later retrieval if it has the same text, and returns whether it did. */
    boolean isConfirmedBy(Page later) {
        boolean same = later.markdown().equals(page.markdown());
        page = same ? later : page;
        return same;
    }

    /** Selects what serves the query, whether or not it was returned before. */
    Selection select(PassageQuery query, SizeLimit limit) {
        SizeLimit asked = splitFor(query, limit);
        return new Selection(query, PassageSelector.choose(passages, query, new BitSet(), asked), false);
    }

    /** Selects what serves the query best of all that was not returned before. */
    Selection selectNext(PassageQuery query, SizeLimit limit) {
        SizeLimit asked = splitFor(query, limit);
        return new Selection(query, PassageSelector.choose(passages, query, kept, asked), false);
    }

    /** Selects for the first read of a page, of which a search may have given the best. The model then wants more. */
    Selection selectRest(PassageQuery query, SizeLimit limit) {
        Selection next = selectNext(query, limit);
        return next.passages().isEmpty() ? selectNew(query, limit) : new Selection(query, next.chosen, !kept.isEmpty());
    }

    /** Selects those of the passages that serve the query that were not returned before. */
    Selection selectNew(PassageQuery query, SizeLimit limit) {
        Selection best = select(query, limit);
        BitSet fresh = passages.withoutHeadings(best.passages());
        if (!fresh.intersects(kept)) {
            return best;
        }
        fresh.andNot(kept);
        BitSet headed = passages.withHeadings(fresh);
        headed.and(best.passages());
        return new Selection(query, best.chosen.with(passages, headed), true);
    }

    void keep(Selection selection) {
        kept.or(selection.passages());
    }

    /** Counts the passages that stand in some text as returned. A search gives none with its links' targets. */
    void keepThoseIn(String returned) {
        BitSet found = new BitSet();
        for (int index = 0; index < passages.size() && !returned.isEmpty(); index++) {
            String text = passages.get(index).markdown().strip();
            found.set(index, text.length() >= SHORTEST_REPEAT && returned.contains(text));
        }
        kept.or(passages.withHeadings(passages.withoutHeadings(found)));
    }

    /** Returns the passages that were returned so far. The caller must not change them. */
    BitSet kept() {
        return kept;
    }

    boolean isTruncated() {
        return page.truncated() || !passages.isWhole(kept);
    }

    String keptMarkdown() {
        return passages.cutTo(kept).markdown();
    }

    List<Page> excerpts() {
        return Stream.concat(passages.excerpts(kept).stream().map(Document::page), keptEarlier.stream())
                .map(excerpt ->
                        excerpt.toBuilder().retrievedAt(page.retrievedAt()).build())
                .toList();
    }

    /**
     * Points past a read that went in page order, and else to the first text that is not seen. It may be empty. It names a
     * place in the markdown, so that it holds however the page is split.
     */
    String cursorAfter(Selection selection, BitSet seen, boolean wrapAround) {
        PassageQuery query = selection.query;
        boolean inOrder = query.focus().isBlank()
                || (query.extent() == PassageQuery.Extent.SECTION && passages.hasSection(query.fragment()));
        int next = seen.nextClearBit(inOrder ? selection.passages().length() : 0);
        if (next == passages.size() && wrapAround) {
            next = seen.nextClearBit(0);
        }
        return next < passages.size() ? version + "-" + passages.get(next).start() : "";
    }

    /** Returns the place in the markdown that a cursor points to, or -1 if it is not of this version of the page. */
    int offsetOf(String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        int offset = parts.matches() && parts.group(1).equals(version) ? Integer.parseInt(parts.group(2)) : -1;
        return passages.indexAt(offset) < passages.size() ? offset : -1;
    }

    /** Returns the limit with the query's own, and splits the page anew if its blocks are too large or too small for that. */
    private SizeLimit splitFor(PassageQuery query, SizeLimit limit) {
        SizeLimit asked = limit.atMost(query.maxTokens());
        int wanted = asked.tokens() < limit.tokens() ? Math.min(usualBlockSize, blockSizeFor(asked)) : usualBlockSize;
        if (wanted != blockSize) {
            keptEarlier = excerpts().stream().limit(MAX_EARLIER_EXCERPTS).toList();
            SplitPage other = new SplitPage(document, wanted, true);
            kept = other.within(passages, kept);
            passages = other;
            blockSize = wanted;
        }
        return asked;
    }

    private int blockSizeFor(SizeLimit limit) {
        return Math.max(SMALLEST_BLOCK, Math.min(SplitPage.LARGEST_BLOCK, limit.charactersOf(page.markdown()) / 2));
    }
}
