package dev.webctx.html.internal.extract.model;

import dev.webctx.html.internal.extract.block.BlockLayout;

/** The section that each block lies in: from a heading to the next. */
final class HeadingIndex {
    private final int[] previous;
    private final int[] next;

    HeadingIndex(BlockLayout layout) {
        int size = layout.size();
        previous = new int[size];
        next = new int[size];
        for (int block = 0; block < size; block++) {
            previous[block] = block == 0 || layout.block(block).isHeading() ? block : previous[block - 1];
        }
        for (int block = size - 1; block >= 0; block--) {
            next[block] = block == size - 1 || layout.block(block + 1).isHeading() ? block + 1 : next[block + 1];
        }
    }

    int sectionStart(int block) {
        return previous[block];
    }

    int sectionEnd(int block) {
        return next[block];
    }

    /** Returns the first block that starts as the page's declared description does, or -1. */
    static int findDescribed(BlockLayout layout) {
        String description = layout.tree().metadata().first("description", "og:description");
        String start = description.substring(0, Math.min(description.length(), 24));
        for (int index = 0; index < layout.size() && start.length() == 24; index++) {
            if (layout.block(index).first().text().stripLeading().startsWith(start)) {
                return index;
            }
        }
        return -1;
    }
}
