package dev.webctx.kit.markdown;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Replacements in a page's markdown, which carry its anchors along. Of two that overlap, the earlier one counts. */
final class Edits {
    private static final int MAX_BYTES = 40_000_000;
    private static final int BYTES_PER_EDIT = 70;

    private record Edit(int start, int end, String replacement) {}

    private final List<Edit> edits = new ArrayList<>();
    private int added;

    // The edits that were made, and where each begins in the old text and in the new one.
    private final List<Edit> made = new ArrayList<>();
    private int[] starts = {};
    private int[] newStarts = {};

    /** Replaces the characters from {@code start} up to {@code end}. */
    void replace(int start, int end, String replacement) {
        // A long base URL would otherwise multiply a page of short links.
        added += replacement.length();
        if (added + (long) BYTES_PER_EDIT * edits.size() >= MAX_BYTES) {
            throw ParseBudget.tooLarge();
        }
        edits.add(new Edit(start, end, replacement));
    }

    boolean isEmpty() {
        return edits.isEmpty();
    }

    /** Returns the page with its markdown edited and its anchors moved to match. Call it once. */
    Page applyTo(Page page) {
        if (edits.isEmpty()) {
            return page;
        }
        edits.sort(Comparator.comparingInt(Edit::start));
        String source = page.markdown();
        // A builder would copy each piece twice.
        char[] out = new char[source.length() + added];
        int length = 0;
        starts = new int[edits.size()];
        newStarts = new int[edits.size()];
        int copied = 0;
        for (Edit edit : edits) {
            if (edit.start >= copied && edit.end > edit.start) {
                source.getChars(copied, edit.start, out, length);
                length += edit.start - copied;
                starts[made.size()] = edit.start;
                newStarts[made.size()] = length;
                edit.replacement.getChars(0, edit.replacement.length(), out, length);
                length += edit.replacement.length();
                made.add(edit);
                copied = edit.end;
            }
        }
        source.getChars(copied, source.length(), out, length);
        List<Anchor> anchors = new ArrayList<>(page.anchors().size());
        page.anchors().forEach(anchor -> anchors.add(new Anchor(move(anchor.offset()), anchor.fragment())));
        return page.toBuilder()
                .markdown(new String(out, 0, length + source.length() - copied))
                .anchors(anchors)
                .build();
    }

    /** Returns where a span of the old text stands once the edits are applied. */
    Span move(Span span) {
        return new Span(move(span.start()), move(span.end()));
    }

    private int move(int offset) {
        int found = Arrays.binarySearch(starts, 0, made.size(), offset);
        int before = (found >= 0 ? found : -found - 1) - 1;
        if (before < 0) {
            return offset;
        }
        Edit edit = made.get(before);
        return newStarts[before] + edit.replacement.length() + Math.max(0, offset - edit.end);
    }
}
