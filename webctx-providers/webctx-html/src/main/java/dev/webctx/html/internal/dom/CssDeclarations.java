package dev.webctx.html.internal.dom;

import dev.webctx.kit.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The declarations of one {@code style} attribute or CSS rule, and what they do to text. */
public final class CssDeclarations {
    private static final double OFF_SCREEN_PIXELS = 999;
    private static final double FAR_OFF_SCREEN_PIXELS = 9000;
    private static final double MIN_FONT_PIXELS = 2;
    private static final double MIN_OPACITY = 0.05;
    private static final int MAX_VALUE_LENGTH = 100;
    private static final List<String> SIDE_SPACING = List.of(
            "margin", "margin-left", "margin-right", "margin-inline-start", "padding", "padding-left", "padding-right");
    private static final Pattern EMPTY_CLIP = Pattern.compile(
            "rect\\((?:[01](?:px)?,?){4}\\)|inset\\((?:[5-9]\\d|100)%\\)|circle\\(0(?:px|%)?\\)|polygon\\((?:0(?:px)?,?)++\\)");
    private static final Pattern VANISHING = Pattern.compile("scale[xy]?\\(0(?:,0)?\\)|translate[xy]?\\(-?\\d{4,}px");
    private static final Pattern TRANSPARENT = Pattern.compile(
            "transparent|(?:rgb|hsl)a?\\((?:(?:[^,]++,){3}|[^/]++/)0(?:\\.0+)?%?\\)|#\\w{3}0|#\\w{6}00");
    private static final Pattern RGB = Pattern.compile("rgba?\\((\\d{1,3}),(\\d{1,3}),(\\d{1,3})(?:,1)?\\)");

    /** Parts of the values that give a hint. */
    private static final List<String> SIGNS = Words.split(
            "none hidden collapse 99 000 opacity transparent rgba clip scale size:0 size:1px super sub line-through");

    private final Map<String, String> values = new HashMap<>();

    /** Parses declarations. Names and values lose their case and white space. */
    public CssDeclarations(String css) {
        int start = 0;
        int colon = -1;
        for (int at = 0; at <= css.length(); at++) {
            char c = at < css.length() ? css.charAt(at) : ';';
            if (c == ':' && colon < start) {
                colon = at;
            } else if (c == ';') {
                if (colon >= start) {
                    values.put(compact(css, start, colon), compact(css, colon + 1, at));
                }
                start = at + 1;
            }
        }
    }

    /** Returns whether the element lays its children out side by side, as a flex or grid container. */
    public boolean isRow() {
        return value("display").endsWith("flex") || value("display").endsWith("grid");
    }

    /** Returns whether a margin or padding sets the element apart from its neighbours. */
    public boolean hasSideSpacing() {
        return SIDE_SPACING.stream()
                .anyMatch(name -> value(name).chars().anyMatch(c -> c >= '1' && c <= '9')
                        && !value(name).startsWith("-"));
    }

    /** Returns the {@link Hint}s that the declarations give. */
    int hints() {
        int hints = 0;
        for (Map.Entry<String, String> declaration : values.entrySet()) {
            hints |= hintOf(declaration.getKey(), declaration.getValue());
        }
        return (hints & (Hint.FADED | Hint.CLIPPED)) != 0 && isAnimated()
                ? hints & ~(Hint.FADED | Hint.CLIPPED)
                : hints;
    }

    /** Returns the hints of a rule, for which a colour matters only if it is that of the rule's own background. */
    int hintsOnOwnBackground() {
        int hints = hints();
        boolean camouflaged = (hints & Hint.COLOURED) != 0
                && !background().isEmpty()
                && textColour().equals(background());
        return (hints & ~Hint.COLOURED) | (camouflaged ? Hint.FADED : 0);
    }

    /** Most rules set only fonts and spacing, and need no parsing. */
    static boolean mayGiveHints(String css, boolean ofFramework) {
        if (ofFramework) {
            return css.contains(":none")
                    || css.contains(": none")
                    || css.contains("visibility")
                    || css.contains("line-through");
        }
        String compact = css.replace(" ", "").toLowerCase(Locale.ROOT);
        return SIGNS.stream().anyMatch(compact::contains) || (css.contains("background") && css.contains("color"));
    }

    /** Keeps only what counts in a framework's sheet, and returns this. */
    CssDeclarations trustedInFramework() {
        values.keySet()
                .removeIf(name ->
                        !name.equals("display") && !name.equals("visibility") && !name.startsWith("text-decoration"));
        return this;
    }

    /** Adds declarations, which override those of the same names. */
    void add(CssDeclarations later) {
        values.putAll(later.values);
    }

    /** Returns whether the text that these declarations hide would be seen if the others were added. */
    boolean isShownBy(CssDeclarations later) {
        CssDeclarations both = new CssDeclarations("");
        both.add(this);
        both.add(later);
        return (both.hintsOnOwnBackground() & Hint.OUT_OF_SIGHT) == 0;
    }

    String textColour() {
        return colour(value("color"));
    }

    /** Returns the background's colour, its other description if it is no plain colour, or the empty string. */
    String background() {
        return colour(value("background-image") + values.getOrDefault("background-color", value("background")));
    }

    /** Returns one spelling for the ways of writing a colour. */
    static String colour(String value) {
        Matcher rgb = RGB.matcher(value);
        if (rgb.matches()) {
            int red = Integer.parseInt(rgb.group(1));
            return "#%02x%02x%02x".formatted(red, Integer.parseInt(rgb.group(2)), Integer.parseInt(rgb.group(3)));
        }
        if (value.length() == 4 && value.charAt(0) == '#') {
            return value.replaceAll("\\w", "$0$0");
        }
        return switch (value) {
            case "white" -> "#ffffff";
            case "black" -> "#000000";
            case "inherit", "initial", "unset", "none", "transparent" -> "";
            default -> value;
        };
    }

    private int hintOf(String name, String value) {
        return switch (name) {
            case "display" -> when(value.equals("none"), Hint.HIDDEN);
            case "visibility" -> when(value.equals("hidden") || value.equals("collapse"), Hint.HIDDEN);
            case "left", "top", "right", "text-indent", "margin-left", "margin-top" ->
                when(isOffScreen(name, value), Hint.HIDDEN);
            case "clip", "clip-path" -> when(EMPTY_CLIP.matcher(value).matches(), Hint.HIDDEN);
            case "scale" -> when(value.equals("0"), Hint.CLIPPED);
            case "content-visibility" -> when(value.equals("hidden"), Hint.CLIPPED);
            case "transform" -> when(VANISHING.matcher(value).lookingAt(), Hint.CLIPPED);
            case "height", "max-height", "width", "max-width" -> when(pixels(value) <= 1 && clips(), Hint.CLIPPED);
            case "font-size" -> when(pixels(value) < MIN_FONT_PIXELS, Hint.FADED);
            case "font" -> when(value.startsWith("0/0"), Hint.FADED);
            case "opacity" -> when(number(value) <= MIN_OPACITY, Hint.FADED);
            case "filter" -> when(value.equals("opacity(0)") || value.equals("opacity(0%)"), Hint.FADED);
            case "color", "-webkit-text-fill-color" -> isTransparent(value) ? Hint.FADED : Hint.COLOURED;
            case "text-decoration", "text-decoration-line" -> when(value.contains("line-through"), Hint.STRUCK);
            case "vertical-align", "font-variant-position" ->
                when(value.equals("super"), Hint.SUPERSCRIPT) | when(value.equals("sub"), Hint.SUBSCRIPT);
            default -> 0;
        };
    }

    private static int when(boolean condition, int hint) {
        return condition ? hint : 0;
    }

    /** A carousel moves its slides by a margin, so that counts only on an element out of the flow or by a long way. */
    private boolean isOffScreen(String name, String value) {
        double limit = name.startsWith("margin") && !value("position").equals("absolute")
                ? FAR_OFF_SCREEN_PIXELS
                : OFF_SCREEN_PIXELS;
        boolean farRight = (name.equals("left") || name.equals("right")) && pixels(value) >= FAR_OFF_SCREEN_PIXELS;
        return pixels(value) <= -limit
                || farRight
                || ((value.endsWith("vw") || value.endsWith("vh")) && number(value) <= -100);
    }

    /** Transparent letters may show a gradient behind them. */
    private boolean isTransparent(String colour) {
        return (colour.endsWith("0") || colour.endsWith(")") || colour.endsWith("t"))
                && TRANSPARENT.matcher(colour).matches()
                && !(value("background") + value("background-image")).contains("(")
                && !(value("background-clip") + value("-webkit-background-clip")).contains("text");
    }

    /** Embeds get their height from padding. */
    private boolean clips() {
        String overflow = values.getOrDefault("overflow", value("overflow-y"));
        return (overflow.equals("hidden") || overflow.equals("clip"))
                && !(value("padding") + value("padding-top") + value("padding-bottom")).contains("%");
    }

    /** An animation starts from a state in which the element is not seen. */
    private boolean isAnimated() {
        boolean moves = values.containsKey("transform")
                && (values.containsKey("opacity")
                        || !VANISHING.matcher(value("transform")).lookingAt());
        return moves
                || values.keySet().stream()
                        .anyMatch(name -> name.startsWith("transition")
                                || name.startsWith("animation")
                                || name.equals("will-change"));
    }

    private String value(String name) {
        return values.getOrDefault(name, "");
    }

    /** Returns a length in pixels, taking the usual font size as given, or NaN if it is no plain length. */
    private static double pixels(String length) {
        double number = number(length);
        if (length.endsWith("em")) {
            return 16 * number;
        }
        boolean absolute = length.endsWith("px") || length.endsWith("pt");
        return absolute || number == 0 ? number : Double.NaN;
    }

    /** Returns the number that a value starts with, or NaN. */
    private static double number(String value) {
        int start = value.startsWith("-") ? 1 : 0;
        int end = start;
        int points = 0;
        while (end < value.length()
                && ((value.charAt(end) >= '0' && value.charAt(end) <= '9') || value.charAt(end) == '.')) {
            points += value.charAt(end++) == '.' ? 1 : 0;
        }
        return points <= 1 && end - start > points ? Double.parseDouble(value.substring(0, end)) : Double.NaN;
    }

    /** Returns a range in lower case, without white space or {@code !important}. */
    private static String compact(String css, int start, int end) {
        StringBuilder out = new StringBuilder();
        for (int at = start; at < end && css.charAt(at) != '!' && out.length() < MAX_VALUE_LENGTH; at++) {
            if (css.charAt(at) > ' ') {
                out.append(Character.toLowerCase(css.charAt(at)));
            }
        }
        return out.toString();
    }
}
