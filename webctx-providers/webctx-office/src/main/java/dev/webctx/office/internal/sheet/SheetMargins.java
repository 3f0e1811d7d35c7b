package dev.webctx.office.internal.sheet;

import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import java.util.regex.Pattern;

/** Reads a header or a footer as Excel stores it: one text, in which an ampersand starts a code. */
public final class SheetMargins {
    /** A font, a size, a colour, a page number with an offset, or any one character. */
    private static final Pattern CODE = Pattern.compile("&(?:\"[^\"]*+\"|\\d++|K[\\p{XDigit}+-]{6}|P[+-]\\d++|.)");

    private static final String PART_END = "\0";

    private SheetMargins() {}

    /** Adds the left, middle and right parts each by itself, so that one with only a page number can be dropped. */
    public static void add(String coded, OfficePage page) {
        String text = CODE.matcher(coded).replaceAll(code -> switch (code.group()) {
            case "&&" -> "&";
            case "&L", "&C", "&R" -> PART_END;
            default -> "";
        });
        Pattern.compile(PART_END).splitAsStream(text).forEach(part -> page.addMargin(OfficeBlock.of(part)));
    }
}
