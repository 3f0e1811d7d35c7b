package dev.webctx.internal.citation;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reduces text to its wording: what is left when white space and typography are set aside. */
final class Wording {
    private static final String IGNORED = "`\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";
    private static final String QUOTES = "\"'‘’‚‛“”„‟«»‹›「」『』′″ʼ´";
    private static final String DASHES = "‐‑‒–—―−";
    private static final Pattern CLUSTER = Pattern.compile("(?s).\\p{M}*+");

    private final MappedText wording = new MappedText();
    private char last = ' ';
    private boolean spaced;

    private Wording() {}

    static MappedText of(MappedText text) {
        Wording reduced = new Wording();
        Matcher cluster = CLUSTER.matcher(text.text());
        while (cluster.find()) {
            String composed =
                    Normalizer.normalize(cluster.group(), Normalizer.Form.NFC).replace("…", "...");
            composed.chars()
                    .forEach(character -> reduced.add(plain((char) character), text.offsetOf(cluster.end() - 1)));
        }
        return reduced.wording;
    }

    /** Returns whether the character belongs to a word or a number in a script that sets words apart. */
    static boolean isWordPart(char character) {
        int type = Character.getType(character);
        boolean part = Character.isLetterOrDigit(character)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
        return part
                && switch (Character.UnicodeScript.of(character)) {
                    case HAN, HIRAGANA, KATAKANA, THAI, LAO, KHMER, MYANMAR -> false;
                    default -> character != 'ー';
                };
    }

    /** A space counts only where it parts two words, or keeps a number from the mark before it. */
    private void add(char character, int offset) {
        if (character == ' ') {
            spaced = true;
        } else if (IGNORED.indexOf(character) < 0) {
            boolean beforeNumber = Character.isDigit(character) && ".,-".indexOf(last) >= 0;
            boolean beforeSign = character == '-' && isWordPart(last);
            if (spaced && (beforeNumber || beforeSign || (isWordPart(last) && isWordPart(character)))) {
                wording.add(' ', offset);
            }
            wording.add(character, offset);
            last = character;
            spaced = false;
        }
    }

    private static char plain(char character) {
        if (Character.isWhitespace(character) || Character.isSpaceChar(character) || character == '|') {
            return ' ';
        }
        if (QUOTES.indexOf(character) >= 0) {
            return '\'';
        }
        return DASHES.indexOf(character) >= 0 ? '-' : character;
    }
}
