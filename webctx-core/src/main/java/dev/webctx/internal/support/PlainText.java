package dev.webctx.internal.support;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The text that some markdown shows, with as much of its structure as a comparison needs.
 *
 * @param code the characters that stand in a code span
 */
public record PlainText(String text, BitSet code, List<Block> blocks) {
    /** What a block is. */
    public enum Kind {
        PARAGRAPH,
        HEADING,
        HEADER_ROW,
        ROW,
        CODE
    }

    /**
     * A paragraph, heading, table row or code block.
     *
     * @param level from 1 to 6 for a heading, else 0
     * @param fragment the URL fragment that leads closest to it, or the empty string
     */
    public record Block(int start, int end, Kind kind, int level, String fragment) {}

    /** Returns the texts one after the other, with nothing between them. */
    public static PlainText join(List<PlainText> texts) {
        StringBuilder text = new StringBuilder();
        BitSet code = new BitSet();
        List<Block> blocks = new ArrayList<>();
        for (PlainText part : texts) {
            int shift = text.length();
            text.append(part.text);
            part.code.stream().forEach(index -> code.set(shift + index));
            for (Block block : part.blocks) {
                blocks.add(new Block(shift + block.start, shift + block.end, block.kind, block.level, block.fragment));
            }
        }
        return new PlainText(text.toString(), code, blocks);
    }

    static PlainText ofLine(String text) {
        return new PlainText(text, new BitSet(), List.of(new Block(0, text.length(), Kind.PARAGRAPH, 0, "")));
    }
}
