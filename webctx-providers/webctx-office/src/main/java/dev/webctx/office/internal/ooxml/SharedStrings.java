package dev.webctx.office.internal.ooxml;

import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.container.XmlElement;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A workbook's texts, which cells name by their index. They lie end to end, since there may be millions. */
final class SharedStrings {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final int MAX_COUNT = 4_000_000;

    private final StringBuilder texts = new StringBuilder();
    private int[] ends = new int[64];
    private int count;
    private boolean cut;

    /** Reads as many as a page could show. Programs write them in the order of their first use. */
    SharedStrings(Part part) {
        if (part.exists()) {
            part.walk(xml -> {
                while (!cut && xml.nextChild(1)) {
                    add(text(xml.element()));
                }
            });
        }
    }

    /** Returns the text of a string or a comment, without its hints on pronunciation. */
    static String text(XmlElement rich) {
        String text = rich.child("t").text();
        if (rich.child("r").exists()) {
            text += rich.children("r").stream()
                    .map(run -> run.child("t").text())
                    .collect(Collectors.joining());
        }
        return unescape(text);
    }

    static String unescape(String text) {
        if (!text.contains("_x")) {
            return text;
        }
        return ESCAPE.matcher(text)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    String get(int index) {
        if (index >= count || index < 0) {
            throw cut ? OfficeFailures.pageFull() : OfficeFailures.damaged();
        }
        return texts.substring(index == 0 ? 0 : ends[index - 1], ends[index]);
    }

    private void add(String text) {
        if (count == ends.length) {
            ends = Arrays.copyOf(ends, 2 * count);
        }
        ends[count++] = texts.append(text).length();
        cut = count == MAX_COUNT || texts.length() > MarkdownWriter.MAX_LENGTH;
    }
}
