package dev.webctx.internal.claim;

import static java.util.Objects.requireNonNull;

import dev.webctx.internal.claim.Figure.Trait;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the quantities, versions and dates among the tokens of a paragraph or a cell. */
final class FigureReader {
    /** A figure, and where in the text its first token starts. */
    record Found(int start, Figure figure) {}

    private static final Token NONE = new Token(0, " ", "", "", Token.Type.WORD, "\n");
    private static final Pattern MULTIPLIER =
            Pattern.compile("mil(?!li[sm])\\w*|mio|mrd|bil\\w+|mln|млн|млрд|мил.*|тыс.*|[千万萬亿億]");
    private static final Map<String, Double> SUFFIXES = Map.of("k", 1e3, "m", 1e6, "b", 1e9);
    private static final int LONGEST_COMPARISON = 6;
    private static final int LONGEST_NUMBER = 40;

    private final String text;
    private final List<Token> tokens;
    private final boolean english;
    private final Set<Unit> mentionedUnits;
    private final List<Found> figures = new ArrayList<>();

    private FigureReader(String text, List<Token> tokens, boolean english, Set<Unit> mentionedUnits) {
        this.text = text;
        this.tokens = tokens;
        this.english = english;
        this.mentionedUnits = mentionedUnits;
    }

    /** Returns the figures in order. A number that has no unit may be in any of {@code mentionedUnits}. */
    static List<Found> read(String text, List<Token> tokens, boolean english, Set<Unit> mentionedUnits) {
        FigureReader reader = new FigureReader(text, tokens, english, mentionedUnits);
        int index = 0;
        while (index < tokens.size()) {
            index = reader.readAt(index);
        }
        return reader.figures;
    }

    /** Returns the index of the next token to look at. */
    private int readAt(int index) {
        Token token = at(index);
        int afterDate = DateReader.read(this, index);
        int afterTime = afterDate > index ? afterDate : TimeReader.read(this, index);
        if (afterTime > index) {
            return afterTime;
        }
        if (token.isNumber() && token.key().length() <= LONGEST_NUMBER) {
            if (isVersion(index)) {
                add(index, new Figure.Version(token.key()));
                return index + 1;
            }
            return addQuantity(index, index + 1, valuesOfDigits(index), EnumSet.noneOf(Trait.class));
        }
        int value = English.number(token.key());
        if (value < 0) {
            readHalf(index);
            return readArticle(index);
        }
        boolean tens = English.cardinal(token.key()) >= 20
                && isJoined(index + 1)
                && !at(index + 1).is("second");
        int ones = tens ? English.number(at(index + 1).key()) : -1;
        boolean compound = ones > 0 && ones < 10;
        double sum = value + (compound ? ones : 0);
        return addQuantity(index, index + (compound ? 2 : 1), List.of(sum), EnumSet.of(Trait.SPELLED));
    }

    /** Reads the "half" of "half price" as 50%. That of "half an hour" belongs to the hour. */
    private void readHalf(int index) {
        if (at(index).is("half") && !at(index + 1).is("a", "an")) {
            Set<Unit> percent = Set.of(requireNonNull(Unit.ofSymbol("%")));
            Set<Trait> traits = Set.of(Trait.OWN_UNIT, Trait.IMPLIED);
            add(index, new Figure.Quantity(at(index).text(), List.of(50.0), percent, traits));
        }
    }

    /** Reads "a week", "half an hour" and "a year and a half". */
    private int readArticle(int index) {
        Unit unit = english && at(index).is("a", "an") ? unitAfter(index + 1) : null;
        if (unit == null || !unit.dimension().equals(Unit.TIME)) {
            return index + 1;
        }
        boolean half = at(index - 1).is("half");
        boolean more = isAndAHalf(index + 2);
        int first = half ? index - 1 : index;
        int end = index + (more ? 5 : 2);
        Set<Trait> traits = EnumSet.of(Trait.SPELLED, Trait.OWN_UNIT, half || more ? Trait.SPELLED : Trait.IMPLIED);
        double value = (half ? 0.5 : 1) + (more ? 0.5 : 0);
        add(first, new Figure.Quantity(written(first, end - 1), List.of(value), Set.of(unit), traits));
        return end;
    }

    private boolean isAndAHalf(int index) {
        return at(index + 2).is("half") && written(index, index + 2).equals("and a half");
    }

    boolean isEnglish() {
        return english;
    }

    Token at(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
    }

    String written(int first, int last) {
        return text.substring(at(first).start(), at(last).end());
    }

    void add(int index, Figure figure) {
        figures.add(new Found(at(index).start(), figure));
    }

    private boolean isVersion(int index) {
        String digits = at(index).key();
        if (!digits.matches("[0-9]+(\\.[0-9]+)+") || digits.matches("[1-9]\\d{0,2}(\\.\\d{3})+")) {
            return false;
        }
        Token before = at(index - 1);
        boolean named = before.key().matches("v|versions?|release")
                || (english && before.isCapitalized() && before.isContent());
        return digits.indexOf('.') != digits.lastIndexOf('.')
                || (named
                        && at(index).gap().isBlank()
                        && unitAfter(index + 1) == null
                        && English.scale(at(index + 1).key()) == 1);
    }

    private List<Double> valuesOfDigits(int index) {
        Token token = at(index);
        List<Double> values = new ArrayList<>(Numerals.values(token.key(), english));
        Token before = at(index - 1);
        // 1 000 is one number or two, and the 16 of 2015–16 is a year.
        if (isThousandsGroup(index) || isThousandsGroup(index + 1)) {
            values.addAll(Numerals.values(digitGroupsAround(index), english));
        }
        if (before.key().matches("[12]\\d{3}")
                && token.key().matches("\\d\\d")
                && token.gap().matches("[-–/]")) {
            values.add(Double.parseDouble(before.key().substring(0, 2) + token.key()));
        }
        boolean signed = token.gap().matches("(?s).*[\\s(=\\[:][-−]")
                || (index == 0 && token.gap().matches("[-−]"));
        if (signed && !before.isNumber()) {
            values.replaceAll(value -> 0 - value);
        }
        return values;
    }

    private boolean isThousandsGroup(int index) {
        return at(index).isNumber()
                && at(index).key().matches("\\d{3}([.,]\\d+)?")
                && at(index).gap().matches("\\h")
                && at(index - 1).key().matches("\\d{1,3}");
    }

    private String digitGroupsAround(int index) {
        int first = index;
        while (index - first < 3 && isThousandsGroup(first)) {
            first--;
        }
        StringBuilder digits = new StringBuilder(at(first).key());
        for (int next = first + 1; next - first < 4 && isThousandsGroup(next); next++) {
            digits.append(at(next).key());
        }
        return digits.toString();
    }

    private int addQuantity(int first, int afterNumber, List<Double> plain, Set<Trait> traits) {
        List<Double> values = new ArrayList<>(plain);
        int next = afterNumber;
        if (isAndAHalf(next)) {
            values.replaceAll(value -> value + 0.5);
            next += 3;
        }
        while (english && next - afterNumber < 2 && isJoined(next) && English.scale(at(next).key()) > 1) {
            double scale = English.scale(at(next++).key());
            values.replaceAll(value -> value * scale);
            traits.add(Trait.ROUNDED);
        }
        // The m of 5m is a million, a metre or a minute.
        Double suffix = at(next).gap().isEmpty() ? SUFFIXES.get(at(next).key()) : null;
        if (suffix != null) {
            plain.forEach(value -> values.add(value * suffix));
        }
        addTraitsOfWordsAround(first, next, traits);
        return addWithUnit(first, next, values, traits);
    }

    private void addTraitsOfWordsAround(int first, int next, Set<Trait> traits) {
        if (!english) {
            if (isJoined(next) && MULTIPLIER.matcher(at(next).key()).matches()) {
                traits.add(Trait.UNKNOWN_SCALE);
            }
            return;
        }
        if (English.HEDGES.contains(at(first - 1).key()) || at(first).gap().endsWith("~")) {
            traits.add(Trait.ROUNDED);
        }
        // "Three more days of leave than London" compares two figures of the source.
        if (at(next).is("more", "fewer")
                && IntStream.range(next, next + LONGEST_COMPARISON)
                        .anyMatch(index -> at(index).is("than"))) {
            traits.add(Trait.IMPLIED);
        }
    }

    private int addWithUnit(int first, int next, List<Double> values, Set<Trait> traits) {
        String written = (values.get(0) < 0 ? "-" : "") + written(first, next - 1);
        String symbol = symbolAround(first, next - 1);
        int unitAt = qualifiesPeriod(next) ? next + 1 : next;
        Unit beside = symbol.isEmpty() ? unitAfter(unitAt) : Unit.ofSymbol(symbol);
        Unit unit = beside != null ? beside : unitOfRange(next);
        if (unit == null || !canMeasure(first)) {
            if (beside == null && english && isPlural(next)) {
                traits.add(Trait.COUNT);
            }
            add(first, new Figure.Quantity(written, values, mentionedUnits, traits));
            return next;
        }
        boolean named = beside != null && symbol.isEmpty();
        if (named) {
            written += text.substring(at(next - 1).end(), at(unitAt).end());
        } else if (beside != null) {
            written = at(first).gap().endsWith(symbol) ? symbol + written : written + symbol;
        }
        traits.add(Trait.OWN_UNIT);
        add(first, new Figure.Quantity(written, values, Set.of(unit), traits));
        return named ? unitAt + 1 : next;
    }

    /** Returns the unit after the number that ends a range, as in "from 60 to 15 minutes" and "2–3 days". */
    private @Nullable Unit unitOfRange(int afterStart) {
        boolean worded = at(afterStart).is("to", "or");
        int end = worded ? afterStart + 1 : afterStart;
        return at(end).isNumber() && at(end).gap().matches(worded ? " " : "[-–]") ? unitAfter(end + 1) : null;
    }

    /** Finds the word between a number and its period, as in "seven calendar days". */
    private boolean qualifiesPeriod(int index) {
        Unit unit = english && at(index + 1).key().matches("\\w{3,}s") ? unitAfter(index + 1) : null;
        return unit != null
                && unit.dimension().equals(Unit.TIME)
                && isJoined(index)
                && at(index).isContent()
                && at(index).text().matches("[a-z]{3,}[^s]")
                && unitAfter(index) == null;
    }

    private boolean isPlural(int index) {
        Token word = at(index);
        return word.gap().equals(" ") && word.isContent() && word.text().matches("[a-z]{3,}[^s]s");
    }

    /** The 8 of utf8 and the "second" of "a second day" measure nothing. */
    private boolean canMeasure(int index) {
        Token token = at(index);
        return token.isNumber()
                ? !token.gap().isEmpty() || at(index - 1).text().length() == 1
                : English.cardinal(token.key()) >= 0;
    }

    /** Returns a currency sign before the number, or a currency or percent sign after it, or the empty string. */
    private String symbolAround(int first, int last) {
        String before = at(first).gap();
        if (!before.isEmpty() && Character.getType(before.charAt(before.length() - 1)) == Character.CURRENCY_SYMBOL) {
            return before.substring(before.length() - 1);
        }
        int end = at(last).end();
        String after = text.substring(end, Math.min(text.length(), end + 3)).replaceFirst("^\\h", "");
        return after.matches("(?s)[%％€].*|\\p{Sc}(\\D.*)?") ? after.substring(0, 1) : "";
    }

    private @Nullable Unit unitAfter(int index) {
        Token token = at(index);
        if (token.gap().strip().equals("°")) {
            return Unit.ofSymbol("°" + token.key());
        }
        // The s of "the 1990s" is no second.
        boolean decade = token.is("s") && at(index - 1).key().matches("[12]\\d\\d0");
        // "Two monthly plans" are no months.
        boolean adjective = token.key().matches("\\w+ly|annual");
        return isJoined(index) && !decade && !adjective ? Unit.of(token, english) : null;
    }

    private boolean isJoined(int index) {
        String gap = at(index).gap();
        return gap.isEmpty() || (gap.length() == 1 && (gap.equals("-") || Character.isSpaceChar(gap.charAt(0))));
    }
}
