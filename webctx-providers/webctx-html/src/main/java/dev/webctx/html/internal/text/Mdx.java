package dev.webctx.html.internal.text;

import dev.webctx.kit.markdown.MarkdownText;
import dev.webctx.kit.text.ForwardSearch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns MDX into markdown. Imports, exports and comments go. A component's tags go too, and leave its text and what its
 * attributes say. Code blocks, code spans and plain markdown stay as they are.
 */
public final class Mdx {
    private static final Pattern STATEMENT = Pattern.compile(
            "import\\s++(?:['\"]|(?:[\\w$]++, ?)?\\{|(?:type )?(?:[\\w$]++|\\* as [\\w$]++) from ['\"])"
                    + "|export (?:default |[{*]|(?:const|let|var) [\\w${\\[][^=\\n]{0,200}+=|(?:async )?function [\\w$]++ ?\\()");
    private static final Pattern ANY_MDX = Pattern.compile("(?m)^(?:import|export) |</?[A-Z]|\\{/\\*|className=|=\\{");
    private static final Pattern TAG = Pattern.compile("<(/?)([A-Z][\\w.]*[a-z][\\w.]*+)(?=[\\s/>])");
    private static final Pattern ELEMENT = Pattern.compile("<[a-z][a-z\\d]*+(?=\\s++[\\w-]++=)");
    private static final Pattern ADDRESS_OR_TEXT = Pattern.compile("(?<=\\s)(?:href|src|alt|id)=\"[^\"]*+\"");
    private static final Pattern FENCE =
            Pattern.compile("[ \\t>]*+(?:[-*+] ++|\\d{1,9}\\. ++)?(`{3,}+(?=[^`]*+$)|~{3,}+)");
    private static final Pattern ATTRIBUTE = Pattern.compile(
            "(?<=\\s)([A-Za-z][\\w-]*+)(?:=\\{?+(?:\"([^\"]*+)\"|'([^']*+)'|(?<=\\{)([\\w.]++)(?=}))}?+)?+(?=[\\s/>])");
    private static final List<String> NAMING =
            List.of("title", "label", "name", "path", "query", "body", "header", "caption");
    private static final Set<String> TELLING =
            Set.of("type", "required", "default", "deprecated", "description", "text");
    private static final Set<String> CALLOUTS = Set.of("Note", "Warning", "Tip", "Info", "Caution", "Danger");
    private static final int MAX_TAG_LENGTH = 20_000;

    private final String text;
    private final ForwardSearch lineEnds;
    private final StringBuilder out = new StringBuilder();
    private final Set<String> closedNames = new HashSet<>();

    /** For each open component that stands on its own lines, how far its content is indented, or -1 before its first line. */
    private final Deque<Integer> indents = new ArrayDeque<>();

    /** What may still be read in searches that find no end, which keeps the time linear. */
    private long searchCredit;

    private String fence = "";
    private boolean hasComponents;
    private int at;

    private Mdx(String text) {
        this.text = text;
        this.lineEnds = new ForwardSearch(text, List.of("\n"));
        this.searchCredit = 4L * text.length();
        TAG.matcher(text)
                .results()
                .filter(tag -> !tag.group(1).isEmpty())
                .forEach(tag -> closedNames.add(tag.group(2)));
    }

    /** Returns the markdown of a text whose lines end in line feeds. */
    public static String toMarkdown(String text) {
        if (!ANY_MDX.matcher(text).find()) {
            return text;
        }
        Mdx mdx = new Mdx(text);
        while (mdx.at < text.length()) {
            mdx.readLine();
        }
        return mdx.out.toString();
    }

    private void readLine() {
        int end = lineEnds.from(at);
        int indent = skipSpaces(at) - at;
        if (!indents.isEmpty() && indents.element() < 0 && at + indent < end) {
            indents.pop();
            indents.push(indent);
        }
        // MDX has no indented code, but markdown would take a component's indented content for that.
        int start = at + Math.min(indent, indents.isEmpty() ? 0 : Math.max(0, indents.element()));
        Matcher marks = FENCE.matcher(text).region(at, end);
        boolean fenced = marks.lookingAt();
        if (!fence.isEmpty() || fenced || (indent >= 4 && indents.isEmpty())) {
            if (fenced) {
                passFence(marks.group(1), skipSpaces(marks.end()) >= end);
            }
            out.append(text, start, end).append('\n');
            at = end + 1;
        } else if (indent == 0 && startsStatement()) {
            at = endOfStatement();
        } else {
            readProse(start, at + indent);
        }
    }

    private void passFence(String marks, boolean bare) {
        if (fence.isEmpty()) {
            fence = marks;
        } else if (bare && marks.startsWith(fence)) {
            fence = "";
        }
    }

    private boolean startsStatement() {
        boolean startsBlock =
                at == 0 || out.isEmpty() || text.startsWith("\n\n", at - 2) || text.startsWith("---\n", at - 4);
        return startsBlock && STATEMENT.matcher(text).region(at, text.length()).lookingAt();
    }

    /** A statement runs to a blank line outside its brackets, or if a bracket in a string misleads, to unindented text. */
    private int endOfStatement() {
        int depth = 0;
        int unindented = -1;
        for (int next = at; next < text.length() && (unindented < 0 || --searchCredit > 0); next++) {
            char c = text.charAt(next);
            depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
            if (text.startsWith("\n\n", next)
                    && next + 2 < text.length()
                    && " \t\n})]".indexOf(text.charAt(next + 2)) < 0) {
                if (depth <= 0) {
                    return next + 2;
                }
                unindented = unindented < 0 ? next + 2 : unindented;
            }
        }
        return unindented < 0 || depth == 0 ? text.length() : unindented;
    }

    private void readProse(int start, int firstCharacter) {
        at = start;
        while (at < text.length() && text.charAt(at) != '\n') {
            int end = switch (text.charAt(at)) {
                case '`' -> endOfCodeSpan();
                case '\\' -> Math.min(at + 2, text.startsWith("\n", at + 1) ? at + 1 : text.length());
                case '<' -> readTag(at == firstCharacter);
                case '{' -> readComment();
                default -> at + 1;
            };
            out.append(text, at, end);
            at = end;
        }
        endLine();
        at++;
    }

    /** Writes no second blank line, of which each tag that goes would leave one. */
    private void endLine() {
        if (!hasComponents || (!out.isEmpty() && out.indexOf("\n\n", out.length() - 2) < 0)) {
            out.append('\n');
        }
    }

    private int endOfCodeSpan() {
        int end = at;
        while (text.startsWith("`", end)) {
            end++;
        }
        int close = search(text.substring(at, end), end, lineEnds.from(at));
        return close < 0 ? end : close + end - at;
    }

    /** Passes a comment, or returns the end of what is only text. */
    private int readComment() {
        int close = text.startsWith("{/*", at) ? search("*/}", at, text.length()) : -1;
        if (close < 0) {
            return at + 1;
        }
        String comment = text.substring(at + "{/*".length(), Math.max(close, at + "{/*".length()))
                .strip();
        // Docusaurus gives a heading its anchor in this way.
        out.append(comment.matches("#[\\w-]++") ? "{" + comment + "}" : "");
        at = close + "*/}".length();
        return at;
    }

    /** Replaces a component's tag, or returns the end of what is only text, as in {@code List<String>}. */
    private int readTag(boolean startsLine) {
        Matcher tag = TAG.matcher(text).region(at, text.length());

        int end = tag.lookingAt() ? endOfTag(tag.end()) : -1;
        boolean empty = end > 0 && text.charAt(end - 2) == '/';
        if (end < 0 || !(empty || closedNames.contains(tag.group(2)))) {
            return readElement();
        }
        hasComponents = true;
        boolean opens = tag.group(1).isEmpty();
        boolean alone = startsLine && skipSpaces(end) >= lineEnds.from(end);
        String label = opens ? labelOf(tag.group(2), text.substring(tag.end(), end)) : "";
        if (alone) {
            endLine();
            out.append(label).append(label.isEmpty() ? "" : "\n");
            if (!opens) {
                indents.poll();
            } else if (!empty) {
                indents.push(-1);
            }
        } else {
            out.append(label).append(label.isEmpty() ? "" : " ");
        }
        at = alone ? lineEnds.from(end) : end;
        return at;
    }

    /** Takes the scripts and styles out of an HTML tag that is written as JSX, or returns the end of what is only text. */
    private int readElement() {
        Matcher tag = ELEMENT.matcher(text).region(at, text.length());
        int end = tag.lookingAt() ? endOfTag(tag.end()) : -1;
        String attributes = end < 0 ? "" : text.substring(tag.end(), end);
        if (!attributes.contains("className=") && !attributes.contains("={")) {
            return at + 1;
        }
        out.append(tag.group());
        ADDRESS_OR_TEXT
                .matcher(attributes)
                .results()
                .forEach(kept -> out.append(' ').append(kept.group()));
        out.append('>');
        at = end;
        return at;
    }

    /** Finds the bracket that ends a tag, past those in its strings and scripts. */
    private int endOfTag(int from) {
        int depth = 0;
        char quote = 0;
        for (int next = from; next < Math.min(text.length(), from + MAX_TAG_LENGTH) && searchCredit-- > 0; next++) {
            char c = text.charAt(next);
            if (quote != 0 || (depth == 0 && (c == '"' || c == '\''))) {
                quote = quote == 0 ? c : c == quote ? 0 : quote;
            } else {
                depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            }

            if (c == '>' && depth == 0 && quote == 0) {
                return next + 1;
            }
        }
        return -1;
    }

    /** Returns what a reader sees of a component itself: its title, as a link if it is one, and a parameter's facts. */
    private static String labelOf(String component, CharSequence attributes) {
        String name = CALLOUTS.contains(component) ? component + ":" : "";
        String link = "";
        List<String> facts = new ArrayList<>();
        for (Matcher attribute = ATTRIBUTE.matcher(attributes); attribute.find(); ) {
            String key = attribute.group(1).toLowerCase(Locale.ROOT);
            String value = valueOf(attribute);
            if (NAMING.contains(key) && !value.isBlank() && !(key.equals("name") && component.contains("Icon"))) {
                name = name.isEmpty() || name.endsWith(":") ? (name + " " + value).strip() : name;
            } else if (key.equals("href") && value.matches("[^\\s()<>]++")) {
                link = value;
            } else if (TELLING.contains(key) && !value.equals("false")) {
                facts.add(factOf(key, value));
            }
        }
        return format(MarkdownText.escape(name), link, MarkdownText.escape(String.join(", ", facts)));
    }

    private static String format(String name, String link, String facts) {
        String title = link.isEmpty() ? name : "[" + name + "](" + link + ")";
        String label = name.isEmpty() ? "" : "**" + title + "**";
        return facts.isEmpty() ? label : (label + " (" + facts + ")").strip();
    }

    private static String factOf(String key, String value) {
        if (value.isEmpty() || value.equals("true")) {
            return key;
        }
        return key.equals("default") ? "default: " + value : value;
    }

    private static String valueOf(Matcher attribute) {
        for (int group = 2; group <= attribute.groupCount(); group++) {
            if (attribute.group(group) != null) {
                return attribute.group(group);
            }
        }
        return "";
    }

    private int search(String wanted, int from, int to) {
        for (int next = from; next < to && searchCredit-- > 0; next++) {
            if (text.startsWith(wanted, next)) {
                return next;
            }
        }
        return -1;
    }

    private int skipSpaces(int from) {
        int end = from;
        while (text.startsWith(" ", end) || text.startsWith("\t", end)) {
            end++;
        }
        return end;
    }
}
