package dev.webctx.internal.claim;

import dev.webctx.kit.text.Script;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into words, numbers and identifiers. Letters and digits are parted, so that "UTF8" is "UTF-8". */
final class Tokenizer {
    private static final Pattern TOKEN = Pattern.compile(String.join(
            "|",
            "(?<skipped>https?://[^\\s)\\]>]++|source-\\d++)",
            "(?<name>--[a-zA-Z][\\w-]*+|(?<!\\w)[a-zA-Z][a-zA-Z0-9]*+_++[a-zA-Z0-9]\\w*+|_++[a-zA-Z][a-zA-Z0-9]*+_++[a-zA-Z0-9]\\w*+)",
            "(?<number>(?:(?<![\\p{L}\\p{N}.)\\]])\\.)?\\p{Nd}++(?:[.,_'’]\\p{Nd}++){0,8}+)",
            "[\\p{L}\\p{M}]{1,100}+(?:['’](?:t|s|re|ve|ll|d)(?!\\p{L}))?"));
    private static final Pattern MARKS = Pattern.compile("[\\u0300-\\u036f]");
    private static final int STEM_LENGTH = 6;

    private Tokenizer() {}

    /** Cuts a range of a text, of which {@code code} has the characters that stand in a code span. */
    static List<Token> tokens(String text, BitSet code, int start, int end, String firstGap) {
        List<Token> tokens = new ArrayList<>();
        Matcher found = TOKEN.matcher(text).region(start, end).useTransparentBounds(true);
        int previousEnd = start;
        while (found.find()) {
            if (found.start("skipped") >= 0) {
                continue;
            }
            int from = found.start();
            int to = found.start("number") >= 0 ? found.end() : endOfWord(text, from, found.end());
            String written = text.substring(from, to);
            String key = key(written);
            String gap = (tokens.isEmpty() ? firstGap : "") + text.substring(previousEnd, from);
            if (found.start("number") >= 0) {
                String sign = gap.endsWith(" -") || gap.endsWith(" −") ? "-" : "";
                tokens.add(new Token(from, written, key, sign + key.replace(",", ""), Token.Type.NUMBER, gap));
            } else if (found.start("name") >= 0 || isCamelCase(written)) {
                tokens.add(new Token(from, written, key, key, Token.Type.IDENTIFIER, gap));
            } else {
                boolean inCode = code.get(from) || isQualifiedOrCalled(text, from, to);
                Token.Type type = inCode ? Token.Type.IDENTIFIER : Token.Type.WORD;
                tokens.add(new Token(from, written, key, stem(key), type, gap));
            }
            previousEnd = to;
            found.region(to, end);
        }
        return tokens;
    }

    /** In a script that has no spaces, each character is a word. */
    private static int endOfWord(String text, int start, int end) {
        for (int at = start; at < end; at = text.offsetByCodePoints(at, 1)) {
            if (Script.of(text.codePointAt(at)).isUnspaced()) {
                return at > start ? at : text.offsetByCodePoints(at, 1);
            }
        }
        return end;
    }

    static String key(String written) {
        String key = written.toLowerCase(Locale.ROOT).replace('’', '\'');
        if (!Normalizer.isNormalized(key, Normalizer.Form.NFKD)) {
            key = MARKS.matcher(Normalizer.normalize(key, Normalizer.Form.NFKD)).replaceAll("");
        }
        // Markdown takes the underscores of __init__ for emphasis, and a claim may leave out a flag's dashes.
        int start = 0;
        int end = key.endsWith("'s") ? key.length() - 2 : key.length();
        while (start < end && (key.charAt(start) == '_' || key.charAt(start) == '-')) {
            start++;
        }
        while (end > start && key.charAt(end - 1) == '_') {
            end--;
        }
        return key.substring(start, end);
    }

    /** Cutting at a length joins most forms of a word in any language with endings. */
    private static String stem(String key) {
        String stem = English.withoutEnding(key);
        return stem.length() > STEM_LENGTH ? stem.substring(0, STEM_LENGTH) : stem;
    }

    private static boolean isCamelCase(String word) {
        for (int i = 1; i < word.length(); i++) {
            boolean afterLowerCase = Character.isLowerCase(word.charAt(i - 1));
            boolean endsAcronym = i + 2 < word.length() && Character.isLowerCase(word.charAt(i + 1));
            if (Character.isUpperCase(word.charAt(i)) && (afterLowerCase || endsAcronym)) {
                return true;
            }
        }
        return false;
    }

    /** Finds the parts of {@code os.path} and {@code close()}, but not of "e.g." or "U.S.". */
    private static boolean isQualifiedOrCalled(String text, int start, int end) {
        boolean afterDot = start >= 3 && text.charAt(start - 1) == '.' && hasTwoLettersAt(text, start - 3);
        boolean beforeDot = text.startsWith(".", end) && hasTwoLettersAt(text, end + 1);
        return (end - start > 1 && (afterDot || beforeDot)) || text.startsWith("()", end);
    }

    private static boolean hasTwoLettersAt(String text, int index) {
        return index + 1 < text.length()
                && Character.isLetter(text.charAt(index))
                && Character.isLetter(text.charAt(index + 1));
    }
}
