package dev.webctx.kit.markdown;

import dev.webctx.kit.markdown.MarkdownWriter.Style;
import dev.webctx.kit.text.Texts;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a paragraph of a model's text that may have code and emphasis, but that no renderer makes a link in. */
final class InertInline {
    // Renderers turn bare addresses into links, whatever is escaped in them, except within code.
    private static final Pattern ADDRESS = Pattern.compile("(?i)(?:(?<![a-z])[a-z]++://|www\\.)"
            + "(?:[^\\s<>]{0,2000}[^\\s<>.,;:!?)\\]\"'*`])?"
            + "|(?<![\\w.+-])[\\w.+-]++@[\\w-]++(?:\\.[\\w-]++)++");
    private static final Pattern CODE_SPAN = Pattern.compile("`([^`]{1,200})`");
    // The writer drops these, so they could hide an address from the pattern.
    private static final Pattern INVISIBLE = Pattern.compile("[\\u00AD\\u200B\\u2060\\uFEFF\\uFFFC]");

    private final StringBuilder text = new StringBuilder();

    /** The characters that have each style. In this order code lies innermost, as it must. */
    private final Map<Style, BitSet> styled = new EnumMap<>(Style.class);

    /** Returns one line in which code spans stay code, addresses become code, and all else is text. */
    static String line(String written) {
        InertInline line = new InertInline();
        line.appendSource(Texts.oneLine(written));
        return MarkdownWriter.line(line::writeTo);
    }

    int length() {
        return text.length();
    }

    /** Adds text, in which a line feed breaks the line. */
    void append(String literal) {
        text.append(INVISIBLE.matcher(Texts.withoutControls(literal)).replaceAll(""));
    }

    void appendCode(String literal) {
        int start = text.length();
        append(literal);
        style(Style.CODE, start, text.length());
    }

    /** Adds markup as the text that it is written in, apart from its code spans. */
    void appendSource(String source) {
        Matcher span = CODE_SPAN.matcher(source);
        int copied = 0;
        while (span.find()) {
            append(source.substring(copied, span.start()));
            appendCode(span.group(1));
            copied = span.end();
        }
        append(source.substring(copied));
    }

    void style(Style style, int start, int end) {
        styled.computeIfAbsent(style, first -> new BitSet()).set(start, end);
    }

    void writeTo(MarkdownWriter out) {
        ADDRESS.matcher(text).results().forEach(address -> style(Style.CODE, address.start(), address.end()));
        int start = 0;
        for (int end = 1; end <= text.length(); end++) {
            if (end == text.length() || text.charAt(end) == '\n' || changesStyleAt(end)) {
                writeRun(out, start, end);
                start = end;
            }
        }
    }

    private boolean changesStyleAt(int index) {
        return styled.values().stream().anyMatch(characters -> characters.get(index) != characters.get(index - 1));
    }

    private void writeRun(MarkdownWriter out, int start, int end) {
        if (text.charAt(start) == '\n') {
            out.lineBreak();
        }
        List<Style> styles = styled.entrySet().stream()
                .filter(style -> style.getValue().get(start))
                .map(Map.Entry::getKey)
                .toList();
        styles.forEach(out::openSpan);
        out.text(text.substring(start, end));
        styles.forEach(style -> out.closeSpan());
    }
}
