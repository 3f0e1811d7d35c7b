package dev.webctx.internal.focus;

import dev.webctx.api.Anchor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The passages that a URL fragment stands for, from {@code from} up to {@code to}. */
record Section(int from, int to) {
    private static final String PDF_PAGE = "page=";

    /** Returns the section, or null if the page has no such anchor. */
    static @Nullable Section find(SplitPage passages, String fragment) {
        List<Anchor> anchors = passages.page().anchors();
        int found = -1;
        for (int i = anchors.size() - 1; i >= 0; i--) {
            String own = anchors.get(i).fragment();
            boolean exactFound = found >= 0 && anchors.get(found).fragment().equals(fragment);
            if (own.equals(fragment) || (!exactFound && own.equalsIgnoreCase(fragment))) {
                found = i;
            }
        }
        int from = found < 0
                ? passages.size()
                : passages.indexAt(anchors.get(found).offset());
        if (from == passages.size()) {
            return null;
        }
        List<Anchor> later = anchors.subList(found + 1, anchors.size());
        return new Section(
                from, fragment.startsWith(PDF_PAGE) ? endOfPdfPage(passages, later) : end(passages, from, later));
    }

    boolean contains(int index) {
        return index >= from && index < to;
    }

    /** A paragraph that runs over the end of the page belongs to both. */
    private static int endOfPdfPage(SplitPage passages, List<Anchor> later) {
        for (Anchor anchor : later) {
            if (anchor.fragment().startsWith(PDF_PAGE)) {
                return BinarySearch.count(
                        passages.size(), index -> passages.get(index).start() < anchor.offset());
            }
        }
        return passages.size();
    }

    /**
     * A heading's section runs to the next heading of its level. Any other runs to the next heading, or to the next
     * anchored passage that begins alike: a signature's runs over its description to the next signature.
     */
    private static int end(SplitPage passages, int from, List<Anchor> later) {
        Passage first = passages.get(from);
        int end = from + 1;
        while (end < passages.size()
                && !(passages.get(end).isHeading()
                        && (!first.isHeading() || passages.get(end).level() <= first.level()))) {
            end++;
        }
        if (first.isHeading()) {
            return end;
        }
        char mark = leadingMark(first);
        int last = from;
        for (Anchor anchor : later) {
            int index = passages.indexAt(anchor.offset());
            if (index >= end) {
                break;
            }
            if (index > last && leadingMark(passages.get(index)) == mark) {
                // Signatures or terms that stand one above the other share a description.
                if (index > last + 1 || (mark != '`' && mark != '*')) {
                    return index;
                }
                last = index;
            }
        }
        return end;
    }

    private static char leadingMark(Passage passage) {
        char first = passage.text().isEmpty() ? ' ' : passage.text().charAt(0);
        return passage.frame().close().isEmpty() && "`*|-".indexOf(first) >= 0 ? first : ' ';
    }
}
