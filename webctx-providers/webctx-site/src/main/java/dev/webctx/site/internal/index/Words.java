package dev.webctx.site.internal.index;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits text in any language into the words that are indexed and looked up. */
final class Words {
    private static final int MAX_LENGTH = 64;
    private static final String UNSPACED =
            "\\u0E00-\\u0EFF\\u3041-\\u30FA\\u30FC-\\u9FFF\\uAC00-\\uD7AF\\x{20000}-\\x{3FFFF}";
    private static final Pattern WORD =
            Pattern.compile("\\d++(?:\\.\\d++){1,3}|([" + UNSPACED + "]++)|[\\w\\p{L}\\p{M}&&[^" + UNSPACED + "]]++");
    private static final Pattern JOINT =
            Pattern.compile("_+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]");

    private Words() {}

    /**
     * Gives each word in lower case and without accents. An identifier also gives its parts, and a script without spaces
     * gives each pair of characters.
     */
    static void forEach(String text, Consumer<String> sink) {
        Matcher word = WORD.matcher(withoutAccents(text));
        while (word.find()) {
            if (word.start(1) >= 0) {
                pairs(word.group(), sink);
            } else if (word.end() - word.start() <= MAX_LENGTH) {
                wholeAndParts(word.group(), sink);
            }
        }
    }

    private static void wholeAndParts(String word, Consumer<String> sink) {
        String lower = word.toLowerCase(Locale.ROOT);
        sink.accept(lower);
        if (word.indexOf('_') >= 0 || !word.regionMatches(1, lower, 1, word.length() - 1)) {
            for (String part : JOINT.split(word)) {
                if (part.length() > 1 && part.length() < word.length()) {
                    sink.accept(part.toLowerCase(Locale.ROOT));
                }
            }
        }
    }

    private static void pairs(String run, Consumer<String> sink) {
        int[] characters = run.codePoints().toArray();
        for (int i = 0; i < Math.max(1, characters.length - 1); i++) {
            sink.accept(new String(characters, i, Math.min(2, characters.length)));
        }
    }

    private static String withoutAccents(String text) {
        if (text.chars().allMatch(character -> character < 0x80)) {
            return text;
        }
        String bare = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("");
        return Normalizer.normalize(bare, Normalizer.Form.NFC).replace("ß", "ss");
    }
}
