package dev.webctx.kit.internal.writer;

import java.util.HashMap;
import java.util.Map;
import org.commonmark.text.Characters;
import org.jspecify.annotations.Nullable;

/**
 * Escapes the characters of one paragraph that would be read as markup, and no others: each backslash costs a token,
 * and spoils the match when a model quotes the text. In an {@linkplain InlineContext#UNKNOWN unknown context} a
 * delimiter's partner or a link's definition may stand outside the text, so each is escaped.
 */
final class Escaper {
    private static final boolean[] SPECIAL = new boolean[128];
    /** Stands for a character outside the stretch being written, which may be markup. */
    private static final char UNKNOWN_NEIGHBOUR = '*';

    private static final int MAX_ENTITY_LENGTH = 33;
    private static final int MAX_NUMBER_DIGITS = 9;

    static {
        "\\`*_~[]<&!#|".chars().forEach(c -> SPECIAL[c] = true);
    }

    private final String text;

    private final InlineContext context;
    private final boolean hasMarkup;
    private final boolean hasSpecial;
    private final Map<Character, Boolean> repeated = new HashMap<>();
    private @Nullable Boolean hasAtSign;
    private int start;
    private int end;

    Escaper(String text, InlineContext context, boolean hasMarkup, boolean hasSpecial) {
        this.text = text;
        this.hasSpecial = hasSpecial;
        this.context = context;
        this.hasMarkup = hasMarkup;
    }

    static boolean isSpecial(char c) {
        return c < SPECIAL.length && SPECIAL[c];
    }

    /** Writes a stretch of the text that has no markup or line break inside it. */
    void write(int from, int to, boolean startsLine, boolean inLink, StringBuilder out) {
        start = from;
        end = to;
        int blockMarker = startsLine && context.mayStartBlock() && from < to ? blockMarker() : -1;
        int copied = from;
        for (int at = from; at < (hasSpecial ? to : blockMarker + 1); at++) {
            char c = text.charAt(at);
            if (at == blockMarker || (isSpecial(c) && isMarkup(c, at, inLink))) {
                out.append(text.substring(copied, at)).append('\\');
                copied = at;
            }
        }
        out.append(text.substring(copied, to));
    }

    private boolean isMarkup(char c, int at, boolean inLink) {
        char next = charAt(at + 1);
        if (context == InlineContext.UNKNOWN) {
            return isMarkupAnywhere(c, at, next);
        }
        return switch (c) {
            case '\\' -> next < 0x80 && next != ' ' && !Character.isLetterOrDigit(next);
            case '*', '~' -> !isBetweenSpaces(at) && (hasMarkup || isRepeated(c));
            case '_' -> !isInsideWord(at) && !isBetweenSpaces(at) && isRepeated(c);
            case '[', ']' -> inLink || (c == ']' && endsLinkText(next));
            case '<' -> startsTag(next);
            case '&' -> startsEntity(at);
            case '!' -> at + 1 == end && end < text.length();
            case '#' -> context == InlineContext.HEADING && at + 1 == text.length() && endsHeading(at);
            // A cell's pipes are escaped once it is written, since those in code spans and links count too.
            case '|' -> false;
            default -> true;
        };
    }

    private boolean isMarkupAnywhere(char c, int at, char next) {
        return switch (c) {
            case '_' -> !isInsideWord(at);
            case '<' -> startsTag(next) || Character.isLetterOrDigit(next);
            case '&' -> startsEntity(at);
            case '!' -> at + 1 == end && end < text.length();
            case '#' -> at > 0 && text.charAt(at - 1) == ' ' && Characters.skip('#', text, at, end) == text.length();
            default -> true;
        };
    }

    /** Returns the index of the character that would make this line a heading, quote, list, rule or table, or -1. */
    private int blockMarker() {
        char first = text.charAt(start);
        if (context == InlineContext.UNKNOWN && "#+=-".indexOf(first) >= 0) {
            return start;
        }
        int after = Characters.skip(first, text, start, end);
        boolean marker = switch (first) {
            case '>' -> true;
            case '#' -> endsWord(after);
            case '~' -> after - start >= 3;
            case '+' -> endsWord(start + 1);
            case '-', '*' -> endsWord(start + 1) || isRuled();
            case '=', '_', '|', ':' -> isRuled();
            default -> false;
        };
        return marker ? start : listNumberEnd();
    }

    private int listNumberEnd() {
        int at = start;
        while (at < end && at - start < MAX_NUMBER_DIGITS && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at > start && (charAt(at) == '.' || charAt(at) == ')') && endsWord(at + 1) ? at : -1;
    }

    private boolean isRuled() {
        for (int at = start; at < end; at++) {
            if ("-=_*|: ".indexOf(text.charAt(at)) < 0) {
                return false;
            }
        }
        return true;
    }

    private boolean endsLinkText(char next) {
        return next == '(' || (next == ':' && text.startsWith("["));
    }

    private boolean startsTag(char next) {
        hasAtSign = hasAtSign == null ? text.indexOf('@') >= 0 : hasAtSign;
        boolean name = next < 0x80 && Character.isLetter(next);
        return name || next == '/' || next == '!' || next == '?' || (hasAtSign && next != ' ');
    }

    private boolean startsEntity(int at) {
        int name = charAt(at + 1) == '#' ? at + 2 : at + 1;
        int after = name;
        while (after - name < MAX_ENTITY_LENGTH && Character.isLetterOrDigit(charAt(after))) {
            after++;
        }
        return after > name && charAt(after) == ';';
    }

    private boolean endsHeading(int at) {
        int before = Characters.skipBackwards('#', text, at, 0);
        return before < 0 || text.charAt(before) <= ' ';
    }

    private boolean isInsideWord(int at) {
        return Character.isLetterOrDigit(charAt(at - 1)) && Character.isLetterOrDigit(charAt(at + 1));
    }

    private boolean isBetweenSpaces(int at) {
        return charAt(at - 1) == ' ' && charAt(at + 1) == ' ';
    }

    /** A delimiter needs a partner. */
    private boolean isRepeated(char c) {
        return repeated.computeIfAbsent(
                c, unknown -> text.indexOf(c) != text.lastIndexOf(c) || text.indexOf(InlineWriter.OBJECT) >= 0);
    }

    private boolean endsWord(int at) {
        return at >= end || text.charAt(at) == ' ';
    }

    private char charAt(int at) {
        return at >= start && at < end ? text.charAt(at) : UNKNOWN_NEIGHBOUR;
    }
}
