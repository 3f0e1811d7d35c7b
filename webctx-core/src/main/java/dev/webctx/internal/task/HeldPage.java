package dev.webctx.internal.task;

import dev.webctx.api.Page;
import dev.webctx.internal.citation.KeptSource;
import dev.webctx.internal.focus.PassageQuery;
import dev.webctx.internal.focus.PassageSelector;
import dev.webctx.internal.focus.SizeLimit;
import dev.webctx.internal.focus.SplitPage;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A whole page that a task holds, and what it has returned of it. Guarded by the task's lock. */
final class HeldPage {
    private static final Pattern CURSOR = Pattern.compile("(\\w{1,13})-(\\d{1,9})");

    /** What one read takes of the page. Nothing is kept before it is {@linkplain #keep handed back}. */
    record Take(PassageQuery query, BitSet passages, String markdown, boolean omitsKept) {}

    private final SplitPage passages;
    private final BitSet kept = new BitSet();
    private final Set<PassageQuery> served = new HashSet<>();
    private final String version;
    private Page page;

    HeldPage(Page page, SizeLimit limit) {
        this.page = page;
        passages = new SplitPage(page, Math.max(20, limit.charactersOf(page.markdown()) / 2));
        version = Integer.toUnsignedString(Objects.hash(page.finalUrl(), page.markdown(), passages.size()), 36);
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
        page = same ? page.toBuilder().retrievedAt(later.retrievedAt()).build() : page;
        return same;
    }

    /** Takes what serves the query, whether or not it was returned before. */
    Take take(PassageQuery query, SizeLimit limit) {
        return taken(query, PassageSelector.choose(passages, query, new BitSet(), limit), false);
    }

    /** Takes what is next in the page and was not returned before. */
    Take takeNext(PassageQuery query, SizeLimit limit) {
        return taken(query, PassageSelector.choose(passages, query, kept, limit), false);
    }

    /** Takes those of the passages that serve the query that were not returned before. */
    Take takeNew(PassageQuery query, SizeLimit limit) {
        BitSet best = PassageSelector.choose(passages, query, new BitSet(), limit);
        BitSet fresh = passages.withoutHeadings(best);
        boolean omitsKept = fresh.intersects(kept);
        fresh.andNot(kept);
        if (!omitsKept) {
            return taken(query, best, false);
        }
        BitSet headed = passages.withHeadings(fresh);
        headed.and(best);
        return taken(query, headed, true);
    }

    void keep(Take take, boolean remember) {
        kept.or(take.passages);
        if (remember) {
            served.add(take.query);
        }
    }

    boolean hasServed(PassageQuery query) {
        return served.contains(query) || passages.isWhole(kept);
    }

    boolean isTruncated() {
        return page.truncated() || !passages.isWhole(kept);
    }

    String keptMarkdown() {
        return passages.cutTo(kept).markdown();
    }

    List<KeptSource.Evidence> evidence() {
        return passages.excerpts(kept).stream()
                .map(excerpt -> new KeptSource.Evidence(excerpt, page.retrievedAt()))
                .toList();
    }

    /** Points past a read that went in page order, and else to the first text that the model has not seen. */
    Optional<String> cursorAfter(Take take, boolean forgetful) {
        BitSet seen = forgetful ? take.passages : kept;
        boolean inOrder = take.query.focus().isBlank();
        int next = seen.nextClearBit(inOrder ? take.passages.length() : 0);
        if (next == passages.size() && !forgetful) {
            next = seen.nextClearBit(0);
        }
        return next < passages.size() ? Optional.of(version + "-" + next) : Optional.empty();
    }

    Optional<Integer> place(String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        return parts.matches() && parts.group(1).equals(version)
                ? Optional.of(Integer.parseInt(parts.group(2))).filter(index -> index < passages.size())
                : Optional.empty();
    }

    private Take taken(PassageQuery query, BitSet chosen, boolean omitsKept) {
        return new Take(query, chosen, passages.cutTo(chosen).markdown(), omitsKept);
    }
}
