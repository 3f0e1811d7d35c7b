package dev.webctx.internal.claim;

import java.util.Arrays;
import java.util.Currency;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A unit of measure.
 *
 * @param dimension what it measures
 * @param sizes what one of it is in the dimension's base unit. A kilobyte has two sizes, 1,000 and 1,024
 * @param currency its sign or code, or the empty string
 */
record Unit(String dimension, List<Double> sizes, String currency) {
    static final String TIME = "time";
    private static final String MONEY = "money";
    private static final Pattern BRACKETED = Pattern.compile("\\(([^()]{1,8})\\)");
    private static final Map<String, Unit> SYMBOLS = new HashMap<>();
    private static final Map<String, Unit> ENGLISH_NAMES = new HashMap<>();
    private static final Map<String, Unit> CURRENCY_CODES = new HashMap<>();

    static {
        define(TIME, "ns", "nanosecond nanos", 1e-9);
        define(TIME, "μs", "microsecond micros", 1e-6);
        define(TIME, "ms", "millisecond msec millis", 1e-3);
        define(TIME, "s", "second sec", 1);
        define(TIME, "min", "minute", 60);
        define(TIME, "h", "hour hr hourly", 3_600);
        define(TIME, "", "day daily night nightly", 86_400);
        define(TIME, "", "week weekly", 604_800);
        define(TIME, "", "month monthly", 2_592_000, 2_628_000);
        define(TIME, "", "quarter quarterly", 7_776_000, 7_884_000);
        define(TIME, "", "year yearly annual annually", 31_536_000);
        define("data", "", "bit", 0.125);
        define("data", "", "byte octet", 1);
        define("data", "kb kib", "kilobyte kibibyte", 1e3, 0x1p10);
        define("data", "mb mib", "megabyte mebibyte", 1e6, 0x1p20);
        define("data", "gb gib", "gigabyte gibibyte", 1e9, 0x1p30);
        define("data", "tb tib", "terabyte tebibyte", 1e12, 0x1p40);
        define("length", "mm", "millimetre millimeter", 1e-3);
        define("length", "cm", "centimetre centimeter", 1e-2);
        define("length", "", "metre meter", 1);
        define("length", "km", "kilometre kilometer", 1e3);
        define("length", "", "inch inches", 0.0254);
        define("length", "ft", "foot feet", 0.3048);
        define("length", "", "mile", 1_609.344);
        define("mass", "mg", "milligram", 1e-3);
        define("mass", "g", "gram", 1);
        define("mass", "kg", "kilogram", 1e3);
        define("mass", "lb lbs", "", 453.592);
        define("volume", "ml", "millilitre milliliter", 1e-3);
        define("volume", "", "litre liter", 1);
        define("frequency", "hz", "hertz", 1);
        define("frequency", "khz", "kilohertz", 1e3);
        define("frequency", "mhz", "megahertz", 1e6);
        define("frequency", "ghz", "gigahertz", 1e9);
        define("power", "", "watt", 1);
        define("power", "kw", "kilowatt", 1e3);
        define("share", "% ％", "percent", 1);
        define("Celsius", "°c", "celsius", 1);
        define("Fahrenheit", "°f", "fahrenheit", 1);
        define(MONEY, "¢ cent cents", "pence", 0.01);
        Currency.getAvailableCurrencies().forEach(Unit::define);
    }

    /** Returns the unit that a word stands for: by a symbol in any language, else by its name. */
    static @Nullable Unit of(Token word, boolean english) {
        Unit unit = CURRENCY_CODES.getOrDefault(word.text(), SYMBOLS.get(word.key()));
        return unit != null
                ? unit
                : ENGLISH_NAMES.get(english ? word.key() : LocaleNames.of(false).period(word.key()));
    }

    /** Returns the unit that a symbol or a currency's sign stands for. */
    static @Nullable Unit ofSymbol(String symbol) {
        return SYMBOLS.get(symbol);
    }

    /** Returns the unit that a word stands for even with no number before it, as "s" and "min" do not. */
    static @Nullable Unit ofLoneWord(Token word, boolean english) {
        return word.key().length() > 1 && !word.is("min") ? of(word, english) : null;
    }

    /** Returns the units that a text names apart from any number, as in "The timeout in seconds. It is 30". */
    static Set<Unit> namedIn(List<Token> tokens, boolean english) {
        Set<Unit> units = new HashSet<>();
        for (int i = 0; i < tokens.size(); i++) {
            Token word = tokens.get(i);
            Unit unit = ofLoneWord(word, english);
            if (unit != null
                    && (i == 0 || !tokens.get(i - 1).isNumber() || word.gap().startsWith("\n"))) {
                units.add(unit);
            }
        }
        return units;
    }

    /** A unit in brackets, as in "Hotel per night (€)", is the only one of a column's or a row's label. */
    static Set<Unit> ofLabel(PlainText.Run label, boolean english) {
        Matcher bracket = BRACKETED.matcher(label.text());
        Unit unit = bracket.find() ? ofSymbol(Tokenizer.key(bracket.group(1))) : null;
        List<Token> words = label.tokens();
        Set<Unit> named = namedIn(
                words.stream().dropWhile(word -> !word.gap().contains("(")).toList(), english);
        return unit != null ? Set.of(unit) : named.isEmpty() ? namedIn(words, english) : named;
    }

    boolean measuresSameAs(Unit other) {
        return dimension.equals(other.dimension);
    }

    /** Rates change, so no currency converts to another. A cent is a part of any. */
    boolean convertsTo(Unit other) {
        return measuresSameAs(other)
                && (currency.equals(other.currency) || currency.isEmpty() || other.currency.isEmpty());
    }

    private static void define(String dimension, String symbols, String names, double... sizes) {
        Unit unit = new Unit(dimension, Arrays.stream(sizes).boxed().toList(), "");
        for (String symbol : symbols.isEmpty() ? new String[0] : symbols.split(" ")) {
            SYMBOLS.put(symbol, unit);
        }
        for (String name : names.isEmpty() ? new String[0] : names.split(" ")) {
            ENGLISH_NAMES.put(name, unit);
            ENGLISH_NAMES.put(name + "s", unit);
        }
    }

    /** All dollars are one unit, since a page seldom says which. Only a currency that has a sign is known by its name. */
    private static void define(Currency currency) {
        String symbol = currency.getSymbol(Locale.US);
        String sign = symbol.substring(symbol.length() - 1);
        boolean signed = Character.getType(sign.charAt(0)) == Character.CURRENCY_SYMBOL;
        Unit unit = new Unit(MONEY, List.of(1.0), signed ? sign : currency.getCurrencyCode());
        CURRENCY_CODES.put(currency.getCurrencyCode(), unit);
        if (signed) {
            SYMBOLS.put(sign, unit);
        }
        if (signed && symbol.length() == 1) {
            String name = Tokenizer.key(currency.getDisplayName(Locale.US).replaceFirst(".* ", ""));
            // The names of the euro and the dollar are the same in most languages, but "won" is mostly a verb.
            if (name.length() > 3) {
                SYMBOLS.put(name, unit);
                SYMBOLS.put(name + "s", unit);
            }
        }
    }
}
