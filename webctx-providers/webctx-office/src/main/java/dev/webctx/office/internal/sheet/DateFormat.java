package dev.webctx.office.internal.sheet;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One of Excel's codes for a date, a time or a duration. POI's formatter takes a code with quoted words for a number,
 * knows only one language, and moves times that fall into the JVM's change to summer time.
 */
final class DateFormat {
    private static final Pattern TOKEN =
            Pattern.compile("(?is)\"[^\"]*+\"|[\\\\_*].|\\[[^]]*+]|general|am/pm|a/p|y++|m++|d++|h++|s++|\\.0{1,3}|.");
    private static final Pattern FIELD = Pattern.compile("(?i)[ymdhs]++|\\[(?:h++|m++|s++)]");
    private static final Pattern LANGUAGE = Pattern.compile("\\[\\$[^-]*+-\\p{XDigit}*?(\\p{XDigit}{3})]");
    /** By the low ten bits of a Windows language id. */
    private static final List<String> LANGUAGES =
            List.of(("en ar bg ca zh cs da de el en es fi fr he hu is it ja ko nl nb pl "
                            + "pt rm ro ru hr sk sq sv th tr ur id uk be sl et lv lt")
                    .split(" "));

    static final long MILLIS_A_DAY = 86_400_000;
    private static final int LAST_DAY = 2_958_465;

    private final List<String> tokens;
    private final Locale locale;
    private final boolean twelveHours;
    private final boolean fractions;

    private DateFormat(List<String> tokens, Locale locale) {
        this.tokens = tokens;
        this.locale = locale;
        this.twelveHours = tokens.contains("am/pm") || tokens.contains("a/p");
        this.fractions = tokens.stream().anyMatch(token -> token.startsWith(".0"));
    }

    /** Returns nothing for the code of a plain number. */
    static Optional<DateFormat> parse(String code) {
        List<String> tokens = TOKEN.matcher(code)
                .results()
                .map(token -> token.group())
                .takeWhile(token -> !token.equals(";"))
                .map(token -> token.length() > 1 && "\"\\".indexOf(token.charAt(0)) >= 0 ? token : lower(token))
                .collect(Collectors.toCollection(ArrayList::new));
        if (tokens.stream().noneMatch(FIELD.asMatchPredicate()) || tokens.contains("#") || tokens.contains("general")) {
            return Optional.empty();
        }
        markMinutes(tokens);
        Matcher language = LANGUAGE.matcher(code);
        int id = language.find() ? Integer.parseInt(language.group(1), 16) & 0x3FF : 0;
        Locale locale = Locale.forLanguageTag(LANGUAGES.get(id < LANGUAGES.size() ? id : 0));
        // A bare slash stands for what the language puts between the parts of a date.
        if (!locale.getLanguage().equals("en") && shortDatePattern(locale).contains(".")) {
            Collections.replaceAll(tokens, "/", "\\.");
        }
        return Optional.of(new DateFormat(tokens, locale));
    }

    private static String shortDatePattern(Locale locale) {
        return DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                FormatStyle.SHORT, null, IsoChronology.INSTANCE, locale);
    }

    /** Returns nothing for a number that is no date. */
    Optional<String> format(double days, boolean from1904) {
        if (days < 0 || days > LAST_DAY) {
            return Optional.empty();
        }
        long millis = fractions ? Math.round(days * MILLIS_A_DAY) : Math.round(days * MILLIS_A_DAY / 1000) * 1000;
        // Excel counts a 29 February 1900, which never was.
        LocalDate epoch = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, days < 60 ? 31 : 30);
        LocalDateTime time = epoch.atStartOfDay().plus(millis, ChronoUnit.MILLIS);
        StringBuilder shown = new StringBuilder();
        tokens.forEach(token -> shown.append(show(token, time, millis)));
        return Optional.of(shown.toString());
    }

    private String show(String token, LocalDateTime time, long millis) {
        int length = token.length();
        return switch (token.charAt(0)) {
            case 'y' -> length > 2 ? padded(time.getYear(), 4) : padded(time.getYear() % 100, 2);
            case 'm' ->
                length > 2
                        ? time.getMonth().getDisplayName(style(length), locale)
                        : padded(time.getMonthValue(), length);
            case 'd' ->
                length > 2
                        ? time.getDayOfWeek().getDisplayName(style(length), locale)
                        : padded(time.getDayOfMonth(), length);
            case 'h' -> padded(twelveHours ? (time.getHour() + 11) % 12 + 1 : time.getHour(), length);
            case 'M' -> padded(time.getMinute(), length);
            case 's' -> padded(time.getSecond(), length);
            case '.' -> ("." + padded(millis % 1000, 3)).substring(0, length);
            case '[' -> elapsed(token, millis);
            default -> literal(token, time);
        };
    }

    private static String literal(String token, LocalDateTime time) {
        String half = time.getHour() < 12 ? "AM" : "PM";
        return switch (token.length() == 1 ? 0 : token.charAt(0)) {
            case 'a' -> token.equals("a/p") ? half.substring(0, 1) : half;
            case '"' -> token.substring(1, token.length() - 1);
            case '\\' -> token.substring(1);
            case '_', '*' -> " ";
            default -> token.toUpperCase(Locale.ROOT);
        };
    }

    /** Any other token in brackets is a colour, a language or a condition. */
    private static String elapsed(String token, long millis) {
        if (!FIELD.matcher(token).matches()) {
            return "";
        }
        int seconds = switch (token.charAt(1)) {
            case 'h' -> 3600;
            case 'm' -> 60;
            default -> 1;
        };
        return padded(millis / 1000 / seconds, token.length() - 2);
    }

    private static TextStyle style(int length) {
        return length == 3 ? TextStyle.SHORT : length == 5 ? TextStyle.NARROW : TextStyle.FULL;
    }

    /** An m means minutes after hours or before seconds. It becomes M. */
    private static void markMinutes(List<String> tokens) {
        int[] fields = IntStream.range(0, tokens.size())
                .filter(at -> FIELD.matcher(tokens.get(at)).matches())
                .toArray();
        for (int i = 0; i < fields.length; i++) {
            String token = tokens.get(fields[i]);
            boolean afterHours = i > 0 && tokens.get(fields[i - 1]).contains("h");
            boolean beforeSeconds =
                    i + 1 < fields.length && tokens.get(fields[i + 1]).contains("s");
            if ((token.equals("m") || token.equals("mm")) && (afterHours || beforeSeconds)) {
                tokens.set(fields[i], token.toUpperCase(Locale.ROOT));
            }
        }
    }

    private static String padded(long number, int digits) {
        String text = Long.toString(number);
        return "0".repeat(Math.max(0, digits - text.length())).concat(text);
    }

    private static String lower(String token) {
        return token.toLowerCase(Locale.ROOT);
    }
}
