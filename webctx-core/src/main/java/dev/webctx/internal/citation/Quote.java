package dev.webctx.internal.citation;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A model's quote. It matches whatever the white space, markdown marks and typography, but word for word. */
final class Quote {
    // Models wrap a quote in marks, and end a part of a sentence as if it were a whole one.
    private static final Pattern EDGES = Pattern.compile("^(?:'|\\.\\.\\. ?)++|(?<![.,;:'。，；])[.,;:'。，；]++$");
    private static final Pattern SPLITS_NUMBER_BEFORE = Pattern.compile("(?s).*(?:\\d[.,]|(?<![\\p{L}\\d])-)");
    private static final Pattern SPLITS_NUMBER_AFTER = Pattern.compile("(?s)[.,]\\d.*");

    private final List<String> spellings;

    Quote(String written) {
        spellings = Stream.of(MappedText.of(written), VisibleText.of(written, true))
                .map(text -> EDGES.matcher(Wording.of(text).text()).replaceAll(""))
                .filter(wording -> wording.codePoints().anyMatch(Character::isLetterOrDigit))
                .flatMap(Quote::withEitherInitial)
                .distinct()
                .toList();
    }

    /** Returns where in the markdown behind the wording this quote first stands. */
    Optional<Span> findIn(MappedText wording) {
        String text = wording.text().toString();
        for (String spelling : spellings) {
            for (int at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + 1)) {
                int end = at + spelling.length();
                if (beginsAtEdge(text, at) && endsAtEdge(text, end)) {
                    return Optional.of(new Span(wording.offsetOf(at), wording.offsetOf(end - 1) + 1));
                }
            }
        }
        return Optional.empty();
    }

    private static Stream<String> withEitherInitial(String wording) {
        char initial = wording.charAt(0);
        char other = Character.isUpperCase(initial) ? Character.toLowerCase(initial) : Character.toUpperCase(initial);
        return Stream.of(wording, other + wording.substring(1));
    }

    /** "safe" is not in "unsafe", nor "5 s" in "1.5 s" or "-5 s". */
    private static boolean beginsAtEdge(String text, int at) {
        if (at == 0 || !Wording.isWordPart(text.charAt(at))) {
            return true;
        }
        String before = text.substring(Math.max(0, at - 2), at);
        return !Wording.isWordPart(text.charAt(at - 1))
                && !(Character.isDigit(text.charAt(at))
                        && SPLITS_NUMBER_BEFORE.matcher(before).matches());
    }

    /** "you can" is not in "you can't", nor "up to 5" in "up to 5,000". */
    private static boolean endsAtEdge(String text, int end) {
        if (end == text.length() || !Wording.isWordPart(text.charAt(end - 1))) {
            return true;
        }
        String after = text.substring(end, Math.min(text.length(), end + 3));
        return !Wording.isWordPart(text.charAt(end))
                && !(text.charAt(end - 1) == 'n' && after.matches("(?s)'t(\\P{L}|$)"))
                && !(Character.isDigit(text.charAt(end - 1))
                        && SPLITS_NUMBER_AFTER.matcher(after).matches());
    }
}
