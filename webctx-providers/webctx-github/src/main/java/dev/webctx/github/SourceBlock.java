package dev.webctx.github;

import dev.webctx.api.Anchor;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.format.SourceLanguages;
import java.util.ArrayList;
import java.util.List;

/** Lines of a file in a fence, with an anchor for each. */
record SourceBlock(String markdown, List<Anchor> anchors) {
    /** An anchor takes far more memory than a short line, so a longer file gets one only every few lines. */
    private static final int MAX_ANCHORS = 20_000;

    /**
     * Returns the lines of the range, whose anchors are the prefix and {@code L10}.
     *
     * @throws WebContextException if the file ends before the range starts
     */
    static SourceBlock of(String text, String fileName, LineRange range, String prefix) {
        long total = text.lines().count();
        if (range.first() > Math.max(total, 1)) {
            throw new WebContextException(
                    Reason.NOT_FOUND,
                    "The file ends at line " + total + "; ask for earlier lines, or for the whole file");
        }
        int count = (int) Math.min(range.last(), total) - range.first() + 1;
        StringBuilder code = new StringBuilder();
        text.lines()
                .skip(range.first() - 1L)
                .limit(count)
                .forEach(line -> code.append(line).append('\n'));
        String markdown = PageWriter.fenced(code.toString(), SourceLanguages.ofTextFile(fileName));

        int step = 1 + count / MAX_ANCHORS;
        List<Anchor> anchors = new ArrayList<>();
        int offset = 0;
        for (int i = 0; i < count; i++) {
            offset = markdown.indexOf('\n', offset) + 1;
            if (i % step == 0) {
                anchors.add(new Anchor(offset, prefix + "L" + (range.first() + i)));
            }
        }
        return new SourceBlock(markdown, anchors);
    }
}
