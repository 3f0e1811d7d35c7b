package dev.webctx.internal.focus;

/** Estimates tokens from the kinds of character, a little above what common byte-pair tokenizers count. */
public final class TokenEstimate {
    private static final int WHOLE_WORD_LETTERS = 4;

    private TokenEstimate() {}

    public static int of(String text) {
        double tokens = 0;
        int letters = 0;
        char previous = '\n';
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            boolean capital = character >= 'A' && character <= 'Z';
            if (capital || (character >= 'a' && character <= 'z')) {
                letters = capital && Character.isLowerCase(previous) ? 1 : letters + 1;
                tokens += ofLetter(letters, capital);
            } else {
                letters = 0;
                tokens += character < 0x80 ? ofMark(character, previous) : ofOtherScript(character);
            }
            previous = character;
        }
        return (int) Math.ceil(tokens);
    }

    /** A short word is one token; a long one, or one in capitals, falls into several. */
    private static double ofLetter(int placeInWord, boolean capital) {
        if (placeInWord == 1) {
            return capital ? 1.2 : 1;
        }
        if (capital) {
            return 0.5;
        }
        return placeInWord > WHOLE_WORD_LETTERS ? 0.35 : 0;
    }

    private static double ofMark(char character, char previous) {
        if (Character.isDigit(character)) {
            // A space joins the word that follows it, but not a number.
            return Character.isDigit(previous) ? 0.4 : previous == ' ' ? 2 : 1;
        }
        if (character == ' ') {
            return previous == '\n' ? 1 : previous == ' ' ? 0.1 : 0;
        }
        return character == previous ? 0.3 : 1;
    }

    private static double ofOtherScript(char character) {
        return switch (Character.UnicodeScript.of(character)) {
            case CYRILLIC -> 0.75;
            case LATIN, GREEK, ARABIC, HEBREW, THAI, HIRAGANA, KATAKANA -> 1.3;
            case HAN, HANGUL, DEVANAGARI, BENGALI, COMMON, INHERITED -> 1.7;
            // Each half of a surrogate pair comes here by itself.
            case UNKNOWN -> 2;
            default -> 3;
        };
    }
}
