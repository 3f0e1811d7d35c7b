package dev.webctx.internal.claim;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A quantity, a version, a date or a time, which a claim must state as its source does. */
sealed interface Figure {
    /** What is known of a quantity besides its value. */
    enum Trait {
        /** A unit stands beside it. */
        OWN_UNIT,
        /** It is hedged or scaled, as in "about 2 million", so it may be a rounded value. */
        ROUNDED,
        /** It is a word, and a writer may have counted it rather than copied it. */
        SPELLED,
        /** It is an article, as in "a week", which may mean "per week"; or a difference that was worked out. */
        IMPLIED,
        /** It counts the things that the word after it names, as in "1000 pages". */
        COUNT,
        /** A word of an unknown language multiplies it, so only its digits can be compared. */
        UNKNOWN_SCALE
    }

    /** Returns it as it is written. */
    String text();

    /** Returns whether a figure of the source says what this figure of a claim says. */
    boolean isStatedBy(Figure source);

    /** Returns the values under which an index lists it. Two figures can agree only if some of these are near. */
    List<Double> magnitudes();

    default boolean isStatedIn(Collection<Figure> source) {
        return source.stream().anyMatch(this::isStatedBy);
    }

    /** Returns the figures of a source that could stand in this one's place, and that its claim does not have. */
    default Stream<Figure> rivalsAmong(List<Figure> source, List<Figure> claimed) {
        return source.stream()
                .filter(other -> isComparableTo(other) && claimed.stream().noneMatch(own -> own.isStatedBy(other)));
    }

    /** Returns whether the other figure is of a kind that could stand in this one's place. */
    default boolean isComparableTo(Figure other) {
        if (this instanceof Quantity one && other instanceof Quantity two) {
            return !one.has(Trait.OWN_UNIT)
                    || two.units.isEmpty()
                    || two.units.stream().anyMatch(one.units.iterator().next()::measuresSameAs)
                    || !two.has(Trait.OWN_UNIT);
        }
        return (this instanceof Date) == (other instanceof Date) && (this instanceof Time) == (other instanceof Time);
    }

    default boolean isYear() {
        return text().matches("(19|20)\\d\\d");
    }

    default boolean has(Trait trait) {
        return this instanceof Quantity quantity && quantity.traits.contains(trait);
    }

    /** "One", "first" and "single" are mostly no figures, and in another language a word such as "ten" is none. */
    default boolean isVague(boolean english) {
        if (!has(Trait.SPELLED) || has(Trait.IMPLIED)) {
            return has(Trait.IMPLIED);
        }
        return !english || (!has(Trait.OWN_UNIT) && (magnitudes().get(0) <= 1 || text().matches("(?i)second|twice")));
    }

    /**
     * A number with or without a unit.
     *
     * @param values each way to read it: where the language is unknown, 1.000 is one or a thousand
     * @param units its own, or if it has none those that its paragraph mentions
     */
    record Quantity(String text, List<Double> values, Set<Unit> units, Set<Trait> traits) implements Figure {
        static final double TOLERANCE = 0.15;

        @Override
        public boolean isStatedBy(Figure source) {
            if (!(source instanceof Quantity other)) {
                return source.magnitudes().stream().anyMatch(values::contains)
                        && (!has(Trait.OWN_UNIT) || (source instanceof Time && text.endsWith("h")));
            }
            return values.stream()
                    .anyMatch(own -> other.values.stream().anyMatch(stated -> agrees(own, stated, other)));
        }

        @Override
        public List<Double> magnitudes() {
            List<Double> magnitudes = new ArrayList<>(values);
            for (double value : values) {
                units.forEach(unit -> unit.sizes().forEach(size -> magnitudes.add(value * size)));
            }
            return magnitudes;
        }

        /** Returns whether another language could write it as a word that we do not know. */
        boolean couldBeAWord() {
            double value = values.get(0);
            return has(Trait.UNKNOWN_SCALE)
                    || (value == Math.rint(value) && digits(value).precision() <= 2);
        }

        private boolean agrees(double value, double otherValue, Quantity other) {
            if (has(Trait.UNKNOWN_SCALE) || other.has(Trait.UNKNOWN_SCALE)) {
                return digits(value).unscaledValue().equals(digits(otherValue).unscaledValue());
            }
            if (!has(Trait.OWN_UNIT)) {
                return isSame(value, otherValue, has(Trait.ROUNDED));
            }
            Unit unit = units.iterator().next();
            boolean sameDimension = false;
            for (Unit otherUnit : other.units) {
                if (otherUnit.measuresSameAs(unit)) {
                    sameDimension = true;
                    if (unit.convertsTo(otherUnit) && converts(value, unit, otherValue, otherUnit)) {
                        return true;
                    }
                }
            }
            return !sameDimension
                    && !other.has(Trait.OWN_UNIT)
                    && !other.has(Trait.COUNT)
                    && isSame(value, otherValue, has(Trait.ROUNDED));
        }

        private boolean converts(double value, Unit unit, double otherValue, Unit otherUnit) {
            if (unit.equals(otherUnit)) {
                return isSame(value, otherValue, has(Trait.ROUNDED) || value != Math.rint(value));
            }
            return unit.sizes().stream()
                    .flatMap(size -> otherUnit.sizes().stream().map(otherSize -> otherValue * otherSize / size))
                    .anyMatch(converted -> isSame(value, converted, true));
        }

        /** A rounded value is less than one of its last digit away: 260,000 stands for 263,000, but 101 not for 100. */
        private static boolean isSame(double value, double exact, boolean rounded) {
            double distance = Math.abs(value - exact);
            if (distance <= 1e-9 * Math.min(1, Math.abs(exact))) {
                return true;
            }
            return rounded
                    && distance <= TOLERANCE * Math.abs(exact)
                    && distance < 0.999 * Math.pow(10, -digits(value).scale());
        }

        private static BigDecimal digits(double value) {
            return new BigDecimal(value, MathContext.DECIMAL64).stripTrailingZeros();
        }
    }

    /**
     * A time of day.
     *
     * @param hours each way to read it, from 0 to 24: 7:30 may be in the evening
     */
    record Time(String text, List<Integer> hours, int minute) implements Figure {
        @Override
        public boolean isStatedBy(Figure source) {
            if (source instanceof Time other) {
                return minute == other.minute && hours.stream().anyMatch(other.hours::contains);
            }
            // "18 Uhr", "6 o'clock" and the 9 of "9 to 5 pm" are plain numbers.
            return source instanceof Quantity other
                    && (!other.has(Trait.OWN_UNIT) || other.text.endsWith("h"))
                    && other.values.stream().anyMatch(magnitudes()::contains);
        }

        @Override
        public List<Double> magnitudes() {
            List<Double> magnitudes = new ArrayList<>();
            for (int hour : hours) {
                // As it is written with a point, like 18.30.
                magnitudes.add((100 * hour + minute) / 100.0);
                magnitudes.add((100 * (hour > 12 ? hour - 12 : hour) + minute) / 100.0);
            }
            return magnitudes;
        }
    }

    /** Numbers joined by dots, of which 3.10 is not 3.1. A source's 3.11.2 states a claim's 3.11. */
    record Version(String text) implements Figure {
        @Override
        public boolean isStatedBy(Figure source) {
            String other = source.text();
            return other.equals(text)
                    || (other.startsWith(text) && !Character.isDigit(other.charAt(text.length())))
                    || text.equals(other + ".0");
        }

        @Override
        public List<Double> magnitudes() {
            String[] parts = text.split("\\.");
            return List.of(Double.parseDouble(parts[0]), Double.parseDouble(parts[0] + "." + parts[1]));
        }
    }

    /**
     * A month, with or without its day. The year is a quantity of its own.
     *
     * @param monthDays each way to read it, as 100 times the month plus the day or zero: 2/11/2004 has two
     */
    record Date(String text, List<Integer> monthDays) implements Figure {
        @Override
        public boolean isStatedBy(Figure source) {
            return source instanceof Date other
                    && other.monthDays.stream()
                            .anyMatch(date -> monthDays.contains(date) || monthDays.contains(date / 100 * 100));
        }

        @Override
        public List<Double> magnitudes() {
            return monthDays.stream()
                    .flatMap(date -> Stream.of(date / 100, date % 100))
                    .filter(part -> part > 0)
                    .map(Integer::doubleValue)
                    .toList();
        }
    }
}
