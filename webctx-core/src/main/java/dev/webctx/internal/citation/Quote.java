package dev.webctx.internal.citation;

import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A model's quote. It matches whatever the white space, markdown marks and typography, but word for word. */
final class Quote {
    // Models wrap a quote in marks, and end a part of a sentence as if it were a whole one.
    private static final Pattern EDGES = Pattern.compile("^(?:'|\\.\\.\\. ?)++|(?<![.,;:'。，；])[.,;:'。，；]++$");
    private static final String WITHIN_NUMBERS = ".,:/'_^";
    private static final int MAX_OCCURRENCES = 20;

    private final String written;
    private final List<SubstringSearch> spellings;

    Quote(String written) {
        this.written = written;
        spellings = Stream.of(
                        new Wording(written), new Wording(Document.of(written).numberedText()))
                .map(wording -> EDGES.matcher(wording.text()).replaceAll(""))
                .filter(wording -> wording.codePoints().anyMatch(Character::isLetterOrDigit))
                .flatMap(Quote::withEitherInitial)
                .distinct()
                .map(SubstringSearch::new)
                .toList();
    }

    /** Returns this quote with bars for its commas, as it is if it copies a row of CSV that is shown as a table. */
    Quote asRow() {
        return new Quote(written.replaceAll("[,;]", "|"));
    }

    /**
     * Returns the first places where this quote stands in the markdown behind some normalized text.
     *
     * @param cellEnds the places of the commas that part cells, and so are within no number
     */
    List<Span> findIn(Wording normalized, BitSet cellEnds) {
        List<Span> found = new ArrayList<>();
        for (SubstringSearch spelling : spellings) {
            spelling.forEachMatch(normalized.text(), start -> {
                int end = start + spelling.length();
                boolean beginsCell = start > 0 && cellEnds.get(normalized.offsetOf(start - 1));
                boolean endsCell = end < normalized.text().length() && cellEnds.get(normalized.offsetOf(end));
                if ((beginsCell || beginsAtEdge(normalized, start)) && (endsCell || endsAtEdge(normalized, end))) {
                    found.add(new Span(normalized.offsetOf(start), normalized.offsetOf(end - 1) + 1));
                }
                return found.size() < MAX_OCCURRENCES;
            });
        }
        return found;
    }

    private static Stream<String> withEitherInitial(String wording) {
        char initial = wording.charAt(0);
        char other = Character.isUpperCase(initial) ? Character.toLowerCase(initial) : Character.toUpperCase(initial);
        return Stream.of(wording, other + wording.substring(1));
    }

    /** "safe" is not in "unsafe", nor "5 s" in "1.5 s", ".5 s" or "-5 s". */
    private static boolean beginsAtEdge(Wording text, int start) {
        char first = text.charAt(start);
        char before = text.charAt(start - 1);
        if (Wording.isWordPart(first) && Wording.isWordPart(before)) {
            return false;
        }
        if (!Character.isDigit(first)) {
            return !joinsDigits(text, start);
        }
        char earlier = text.charAt(start - 2);
        boolean decimal = before == '.' && earlier != '.';
        boolean negative = before == '-' && !Character.isLetterOrDigit(earlier);
        return !decimal && !negative && !joinsDigits(text, start - 1);
    }

    /** "you can" is not in "you can't", nor "up to 5" in "up to 5,000" or "up to 5³". */
    private static boolean endsAtEdge(Wording text, int end) {
        char last = text.charAt(end - 1);
        char after = text.charAt(end);
        if (Wording.isWordPart(last) && Wording.isWordPart(after)) {
            return false;
        }
        if (Character.isDigit(last)) {
            return !joinsDigits(text, end) && Character.getType(after) != Character.OTHER_NUMBER;
        }
        return !(last == 'n'
                && after == '\''
                && text.charAt(end + 1) == 't'
                && !Character.isLetter(text.charAt(end + 2)));
    }

    /** Normalizing drops spaces around most marks, so the places in the markdown tell "10:30" from "10: 30". */
    private static boolean joinsDigits(Wording text, int mark) {
        return WITHIN_NUMBERS.indexOf(text.charAt(mark)) >= 0
                && Character.isDigit(text.charAt(mark - 1))
                && Character.isDigit(text.charAt(mark + 1))
                && (".,".indexOf(text.charAt(mark)) >= 0 || text.offsetOf(mark + 1) - text.offsetOf(mark - 1) == 2);
    }
}
