package dev.webctx.pdf.internal.markdown;

import dev.webctx.kit.text.Texts;
import dev.webctx.pdf.internal.text.Line;
import dev.webctx.pdf.internal.text.WritingSystems;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Joins the lines of a paragraph into one text for each page that it lies on. */
record LineJoiner(Dehyphenator dehyphenator) {
    private static final Pattern LEADER = Pattern.compile("(?: ?[.·]){5,}+ ?");
    private static final Pattern OPEN_URL = Pattern.compile("https?:(?:\\S*[/_=?&#-])?$");
    private static final Pattern URL_REST = Pattern.compile("\\S*(?:[._=]\\w|/)");

    /** "Pre- and post-war" keeps its hyphen and its space. */
    private static final Pattern CONJUNCTION = Pattern.compile("(?:and|or|und|oder|bzw\\.) ");

    private static final int LONGEST_URL = 200;

    /** The part of a paragraph that is on one page. */
    record Part(int page, String text) {}

    /** Returns the parts, without the first {@code skip} characters. A word broken across pages goes to the first. */
    List<Part> join(List<Line> lines, int skip) {
        List<Part> parts = new ArrayList<>();
        int page = lines.get(0).page();
        StringBuilder text = new StringBuilder(lines.get(0).text().substring(skip));
        for (Line line : lines.subList(1, lines.size())) {
            String next = line.text();
            if (line.page() == page) {
                append(text, next);
                continue;
            }
            int carried = Dehyphenator.endsInHyphen(text) ? next.split("\\s", 2)[0].length() : 0;
            if (carried > 0) {
                append(text, next.substring(0, carried));
            }
            parts.add(new Part(page, normalize(text.toString())));
            text = new StringBuilder(next.substring(carried));
            page = line.page();
        }
        parts.add(new Part(page, normalize(text.toString())));
        parts.removeIf(part -> part.text().isEmpty());
        return parts;
    }

    /** Returns the text with single spaces, short leaders and no soft hyphens. */
    private static String normalize(String text) {
        String plain = text.replace("\u00AD", "");
        boolean mayLead = plain.contains("..") || plain.contains(". .") || plain.contains("·");
        String led = (mayLead ? LEADER.matcher(plain).replaceAll(" … ") : plain).replace('\t', ' ');
        return led.contains("  ") ? Texts.oneLine(led) : led.strip();
    }

    private void append(StringBuilder text, String next) {
        if (text.isEmpty() || continuesUrl(text, next)) {
            text.append(next);
        } else if (Dehyphenator.endsInHyphen(text) && !CONJUNCTION.matcher(next).lookingAt()) {
            text.setLength(text.length() - (dehyphenator.isLineBreakHyphen(text, next) ? 1 : 0));
            text.append(next);
        } else {
            int last = text.codePointBefore(text.length());
            boolean closedDash = "—–".indexOf(last) >= 0 && text.length() > 1 && text.charAt(text.length() - 2) != ' ';
            boolean spaceless = WritingSystems.isSpaceless(last) && WritingSystems.isSpaceless(next.codePointAt(0));
            text.append(closedDash || spaceless ? "" : " ").append(next);
        }
    }

    private static boolean continuesUrl(StringBuilder text, String next) {
        String end = text.substring(Math.max(0, text.length() - LONGEST_URL));
        return end.contains("http")
                && OPEN_URL.matcher(end).find()
                && (end.endsWith("-") || URL_REST.matcher(next).lookingAt());
    }
}
