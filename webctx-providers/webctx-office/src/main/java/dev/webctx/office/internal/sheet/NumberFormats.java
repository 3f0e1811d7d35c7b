package dev.webctx.office.internal.sheet;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.jspecify.annotations.Nullable;

/** Shows numbers by Excel's format codes, for one file. POI is loaded only for a code that is neither general nor a date. */
public final class NumberFormats {
    private static final String GENERAL = "General";
    /** POI would drop the words. */
    private static final Pattern GENERAL_WITH_UNIT =
            Pattern.compile("((?:\"[^\"]*+\"|\\\\.)*+)(?i:General)((?:\"[^\"]*+\"|\\\\.| )*+)$");

    private static final int GENERAL_DIGITS = 10;
    private static final int MAX_CODE_LENGTH = 255;

    private final Map<Integer, String> codes = new HashMap<>();
    private final Map<String, Optional<DateFormat>> dates = new HashMap<>();
    private final List<Integer> formatsOfStyles = new ArrayList<>();
    private boolean from1904;
    private @Nullable DataFormatter numbers;

    /** Counts days from 1904, as files from older Macs do. */
    public void countDaysFrom1904(boolean wanted) {
        from1904 = wanted;
    }

    public void define(int id, String code) {
        codes.put(id, code);
    }

    /** Adds the next style of cells, by the id of its format. */
    public void addStyle(int formatId) {
        formatsOfStyles.add(formatId);
    }

    /** Returns the code of a style's format, which is defined or built in. */
    public String codeOfStyle(int style) {
        int id = style >= 0 && style < formatsOfStyles.size() ? formatsOfStyles.get(style) : 0;
        return codes.computeIfAbsent(id, NumberFormats::builtIn);
    }

    /** Takes a number as XML has it, and leaves anything else as it is. */
    public String format(String number, String code) {
        try {
            return format(Double.parseDouble(number), code);
        } catch (NumberFormatException noNumber) {
            return number;
        }
    }

    /** Takes a date as strict OOXML has it. */
    public String formatIsoDate(String date, String code) {
        try {
            LocalDateTime time = LocalDateTime.parse(date.contains("T") ? date.replace("Z", "") : date + "T00:00");
            LocalDate epoch = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
            double days = (double) ChronoUnit.MILLIS.between(epoch.atStartOfDay(), time) / DateFormat.MILLIS_A_DAY;
            return isGeneral(code) || days < 0 ? date : format(days, code);
        } catch (DateTimeParseException timeAlone) {
            return date;
        }
    }

    /** A code with four empty sections is how people hide a cell's content. */
    public static boolean hides(String code) {
        return code.equals(";;;");
    }

    public String format(double value, String code) {
        if (isGeneral(code) || !Double.isFinite(value)) {
            return general(value);
        }
        Matcher unit = GENERAL_WITH_UNIT.matcher(code);
        if (unit.lookingAt()) {
            return (unit.group(1) + general(value) + unit.group(2)).replaceAll("[\"\\\\]", "");
        }

        Optional<DateFormat> date = dates.computeIfAbsent(code, DateFormat::parse);
        if (date.isPresent()) {
            return date.get().format(value, from1904).orElseGet(() -> general(value));
        }
        if (numbers == null) {
            numbers = new DataFormatter(Locale.US);
        }
        try {
            return numbers.formatRawCellContents(value, -1, code);
        } catch (RuntimeException malformedCode) {
            return general(value);
        }
    }

    /** A hidden number is written out too, since a chart still plots it. A sheet leaves it out. */
    private static boolean isGeneral(String code) {
        return code.isEmpty()
                || code.equalsIgnoreCase(GENERAL)
                || code.equals("@")
                || hides(code)
                || code.length() > MAX_CODE_LENGTH;
    }

    /** Excel shows its standard dates as the reader's country does. A model has none, and 2025-03-04 has one meaning. */
    private static String builtIn(int id) {
        if (id == 14 || (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58)) {
            return "yyyy-mm-dd";
        }
        return switch (id) {
            case 0 -> GENERAL;
            case 22 -> "yyyy-mm-dd hh:mm";
            case 32, 33, 34, 35 -> "h:mm:ss";
            default ->
                requireNonNullElse(BuiltinFormats.getBuiltinFormat(id), "").replaceFirst("^reserved.*", "");
        };
    }

    private static String general(double value) {
        if (value == Math.rint(value) && Math.abs(value) < 1e15) {
            return Long.toString((long) value);
        }
        if (!Double.isFinite(value)) {
            return "#NUM!";
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        int wholeDigits = exact.precision() - exact.scale();
        boolean plain = wholeDigits > -GENERAL_DIGITS && wholeDigits <= 15;
        int digits = plain ? Math.max(GENERAL_DIGITS, wholeDigits) : GENERAL_DIGITS;
        BigDecimal rounded = exact.round(new MathContext(digits)).stripTrailingZeros();
        return plain ? rounded.toPlainString() : rounded.toString();
    }
}
