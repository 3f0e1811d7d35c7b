package dev.webctx.ranking;

import dev.webctx.kit.text.Script;
import dev.webctx.kit.text.Words;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the words of a text. These are one word each: an identifier such as {@code ray.data.from_items}, a word with
 * hyphens, {@code C++} and {@code C#}, an operator that stands by itself, and a run of a script that has no spaces.
 */
final class WordScanner {
    private static final int MAX_WORD_LENGTH = 120;
    private static final int MAX_OPERATOR_LENGTH = 4;
    private static final String OPERATOR_SIGNS = "!#$%&*+-./:<=>?@[]^|~";
    private static final String AROUND_OPERATORS = " \n\t`\"'()";
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?=\\p{Punct})");

    /** Takes each word where it stands, since most are only looked up, and need no string. */
    interface Sink {
        void add(char[] text, int start, int length);
    }

    private final char[] characters;
    private final boolean markdown;
    private final Sink words;

    private WordScanner(String written, boolean markdown, Sink words) {
        char[] given = written.toCharArray();
        this.characters = isNormal(given) ? given : normal(written, markdown).toCharArray();
        this.markdown = markdown;
        this.words = words;
    }

    /** Returns the words of plain text as they are written, but for compatibility forms such as full-width letters. */
    static List<String> words(String text) {
        return list(text, false);
    }

    /** Returns the words of markdown, whose own marks are no operators. */
    static List<String> wordsOfMarkdown(String markdown) {
        return list(markdown, true);
    }

    static void scan(String text, boolean isMarkdown, Sink words) {
        new WordScanner(text, isMarkdown, words).scan();
    }

    static boolean isOperator(String word) {
        return OPERATOR_SIGNS.indexOf(word.charAt(0)) >= 0;
    }

    static boolean isUnspaced(int character) {
        return Script.of(character) != Script.OTHER;
    }

    private static List<String> list(String text, boolean isMarkdown) {
        List<String> words = new ArrayList<>();
        scan(text, isMarkdown, (characters, start, length) -> words.add(new String(characters, start, length)));
        return words;
    }

    /** Returns whether the text is ASCII without escapes, but for the dashes and quotation marks of typeset prose. */
    private static boolean isNormal(char[] text) {
        for (char character : text) {
            if (character == '\\' || (character > '~' && "–—‘’“”".indexOf(character) < 0)) {
                return false;
            }
        }
        return true;
    }

    private static String normal(String written, boolean markdown) {
        String normal = Normalizer.normalize(written, Normalizer.Form.NFKC)
                .replace("\u00AD", "")
                .replace('\u2010', '-');
        return markdown && normal.indexOf('\\') >= 0 ? ESCAPE.matcher(normal).replaceAll("") : normal;
    }

    private void scan() {
        int index = 0;
        while (index < characters.length) {
            int character = characters[index] < Byte.MAX_VALUE ? characters[index] : at(index);
            if (character == ' ' || character == '`') {
                index++;
            } else if (Character.isLetterOrDigit(character)) {
                index = scanWord(index, isUnspaced(character));
            } else if (OPERATOR_SIGNS.indexOf(character) >= 0) {
                index = scanOperator(index);
            } else {
                index += Character.charCount(character);
            }
        }
    }

    private int scanWord(int start, boolean unspaced) {
        int end = start;
        while (end < characters.length) {
            if (!unspaced && characters[end] >= 'a' && characters[end] <= 'z') {
                end++;
            } else if (characters[end] != ' ' && (continues(at(end), unspaced) || (!unspaced && joins(end)))) {
                end += Character.charCount(at(end));
            } else {
                break;
            }
        }
        if (!unspaced && end < characters.length && characters[end] != ' ' && Character.isLetter(characters[end - 1])) {
            end += suffixLength(end);
        }
        // Longer words are encoded data.
        if (unspaced || end - start <= MAX_WORD_LENGTH) {
            words.add(characters, start, end - start);
        }
        return end;
    }

    private boolean joins(int index) {
        return switch (characters[index]) {
            case '.', '\'', '’', '_', '-' -> continues(at(index + 1), false);
            default -> false;
        };
    }

    /** Measures the end of a name such as C++ or F#. In {@code List#add} and {@code a++b} the signs only separate. */
    private int suffixLength(int end) {
        if (at(end) == '+' && at(end + 1) == '+' && !Character.isLetter(at(end + 2))) {
            return 2;
        }
        return at(end) == '#' && !Character.isLetterOrDigit(at(end - 2)) && !Character.isLetter(at(end + 1)) ? 1 : 0;
    }

    private int scanOperator(int start) {
        int end = start + 1;
        while (OPERATOR_SIGNS.indexOf(at(end)) >= 0) {
            end++;
        }
        boolean alone = AROUND_OPERATORS.indexOf(at(start - 1)) >= 0 && AROUND_OPERATORS.indexOf(at(end)) >= 0;
        if (alone && end - start <= MAX_OPERATOR_LENGTH && !(markdown && mayBeMarkup(start, end))) {
            words.add(characters, start, end - start);
        }
        return end;
    }

    /** Bullets, table bars, the marks of headings, rules and emphasis count only where they are set as code. */
    private boolean mayBeMarkup(int start, int end) {
        if (at(start - 1) == '`' && at(end) == '`') {
            return false;
        }
        return end - start == 1
                || characters[start] == '#'
                || (characters[start] == '-' && at(start + 1) == '-' && at(start + 2) == '-')
                || (characters[start] == '*' && at(start - 1) != at(end));
    }

    /** Returns the character at an index, or a space outside the text. */
    private int at(int index) {
        return index < 0 || index >= characters.length ? ' ' : Character.codePointAt(characters, index);
    }

    private static boolean continues(int character, boolean unspaced) {
        if (Character.isLetterOrDigit(character)) {
            return isUnspaced(character) == unspaced;
        }
        return Words.isMark(character);
    }
}
