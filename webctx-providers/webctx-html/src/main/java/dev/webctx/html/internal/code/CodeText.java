package dev.webctx.html.internal.code;

import static java.util.Objects.requireNonNull;

import dev.webctx.html.internal.dom.ClassHints;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import dev.webctx.html.internal.dom.MaskedEmails;
import dev.webctx.html.internal.dom.Popups;
import dev.webctx.html.internal.dom.ShadowRoots;
import dev.webctx.html.internal.dom.StyleSheetRules;
import dev.webctx.html.internal.dom.Visibility;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.text.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Recovers source code from a highlighter's markup, without line numbers, labels or buttons. */
public final class CodeText implements NodeFilter {
    private static final int MAX_GUTTER_DEPTH = 4;
    /** Bounds the text that is read again for each of many nested superscripts. */
    private static final int MAX_SCRIPT_ELEMENTS = 16;

    private final Element root;
    private final ClassHints classHints;
    private final StyleSheetRules styleSheets;
    private final StringBuilder code = new StringBuilder();
    private final Deque<Line> lines = new ArrayDeque<>();
    /** A line element has ended; a line break in the markup right after it is the same break. */
    private boolean breakPending;

    private record Line(Element element, int start) {}

    private CodeText(Element root, ClassHints classHints, StyleSheetRules styleSheets) {
        this.styleSheets = styleSheets;
        this.root = root;
        this.classHints = classHints;
    }

    public static String of(Element block, ClassHints classHints, StyleSheetRules styleSheets) {
        CodeText text = new CodeText(withoutToolbar(block), classHints, styleSheets);
        ShadowRoots.compose(text.root);
        text.root.filter(text);
        String code = Texts.withoutControls(
                text.code.toString().replace("\r\n", "\n").replace('\r', '\n').replace('\u00A0', ' '));
        int start = 0;
        for (int at = 0; at < code.length() && code.charAt(at) <= ' '; at++) {
            start = code.charAt(at) == '\n' ? at + 1 : start;
        }
        return code.substring(start).stripTrailing();
    }

    /** Returns whether an element other than {@code pre} shows a listing. */
    public static boolean isListing(ElementInfo info, ClassHints classHints) {
        Element element = info.element();
        return switch (info.tag()) {
            case "table" -> hasGutterColumn(element, classHints);
            // The row above it names the file.
            case "tr" ->
                element.siblingIndex() > 0
                        && element.nextElementSibling() == null
                        && hasGutterColumn(element, classHints);
            case "code" -> standsAlone(element) && element.wholeText().strip().contains("\n");
            case "div" -> info.has(Hint.PREFORMATTED) && element.selectFirst("pre:not(.CodeMirror-line)") == null;
            default -> false;
        };
    }

    /** Returns whether the element is marked as line numbers and holds nothing else. */
    public static boolean isGutter(ElementInfo info) {
        boolean marked = info.has(Hint.GUTTER)
                || info.style().contains("user-select")
                || (info.tag().equals("a") && info.hasAttribute("data-nosnippet"));
        return marked && holdsOnlyNumbers(info.element());
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text) {
            // Between the rows and cells of a listing, white space only formats the markup.
            if (!(isTablePart(text.parent()) && text.isBlank())) {
                append(text.getWholeText());
            }
        } else if (node instanceof Element element && depth > 0) {
            return enter(element);
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        Line line = lines.peek();
        if (line != null && line.element.equals(node)) {
            lines.pop();
            breakPending = code.length() == line.start ? isBlankLine(line.element) || breakPending : !endsLine();
        }
        return FilterResult.CONTINUE;
    }

    private FilterResult enter(Element element) {
        ElementInfo info = styleSheets.applyTo(ElementInfo.of(element, classHints));
        if (info.has(Hint.MASKED_EMAIL)) {
            append(MaskedEmails.text(info));
            return FilterResult.SKIP_ENTIRELY;
        }
        if (isWidget(info)) {
            return FilterResult.SKIP_ENTIRELY;
        }
        ShadowRoots.compose(element);
        if (isScript(element)) {
            String text = element.text();
            boolean oneTerm = text.chars().allMatch(Character::isLetterOrDigit) || text.matches("[-−]\\d++");
            append((element.nameIs("sup") ? "^" : "_") + (oneTerm ? text : "(" + text + ")"));
            return FilterResult.SKIP_ENTIRELY;
        }
        if (element.nameIs("br")) {
            append("\n");
        } else if (info.has(Hint.CODE_LINE) || isLineTag(info.tag()) || info.hasAttribute("data-line")) {
            if (breakPending || (isLineTag(info.tag()) && lines.isEmpty() && !endsLine())) {
                append("\n");
            }
            lines.push(new Line(element, code.length()));
        }
        return FilterResult.CONTINUE;
    }

    private boolean isWidget(ElementInfo info) {
        return switch (info.tag()) {
            case "button", "svg", "script", "style", "template", "textarea", "select" -> true;
            case "td" -> (isTable(root) && isNumberCell(info.element())) || isGutter(info);
            default ->
                info.has(Hint.NO_CONTENT) || Visibility.isHiddenByStyle(info) || Popups.isPopup(info) || isGutter(info);
        };
    }

    /** A fence has no raised or lowered text, and 2<sup>31</sup> must not become 231. */
    private boolean isScript(Element element) {
        return (element.nameIs("sup") || element.nameIs("sub"))
                && !code.isEmpty()
                && code.charAt(code.length() - 1) > ' '
                && element.stream().skip(MAX_SCRIPT_ELEMENTS).findAny().isEmpty()
                && Words.count(element.text()) > 0;
    }

    private void append(String text) {
        if (text.isEmpty()) {
            return;
        }
        if (breakPending && text.charAt(0) != '\n' && text.charAt(0) != '\r') {
            code.append('\n');
        }
        breakPending = false;
        code.append(text);
    }

    private boolean endsLine() {
        return code.isEmpty() || code.charAt(code.length() - 1) == '\n';
    }

    private static boolean isBlankLine(Element line) {
        return line.nextSibling() != null && line.previousSibling() != null;
    }

    private static boolean isLineTag(String tag) {
        return tag.equals("div") || tag.equals("p") || tag.equals("tr") || tag.equals("li") || tag.equals("pre");
    }

    private boolean isTablePart(@Nullable Node node) {
        return isTable(root)
                && node instanceof Element element
                && (isTable(element) || (!element.nameIs("pre") && startsWithBlock(element)));
    }

    private static boolean isTable(Element element) {
        return element.nameIs("table") || element.nameIs("tbody") || element.nameIs("tr");
    }

    private static boolean startsWithBlock(Element element) {
        Element first = element.firstElementChild();
        return first != null && isLineTag(first.normalName());
    }

    /** Some sites put a bar with the language and a copy button inside the {@code pre}, beside the {@code code}. */
    private static Element withoutToolbar(Element block) {
        Element first = block.firstElementChild();
        if (first == null || !block.nameIs("pre") || (first.nameIs("span") && block.childNodeSize() > 4)) {
            return block;
        }
        boolean framed = block.children().stream().anyMatch(child -> child.nameIs("div") || child.nameIs("button"));
        List<Element> codes = framed && block.ownText().isBlank() ? block.getElementsByTag("code") : List.of();
        return codes.size() == 1 ? codes.get(0) : block;
    }

    private static boolean standsAlone(Element code) {
        Element parent = code.parent();
        return parent != null
                && parent.childNodeSize() <= 3
                && (code.className().contains("lang")
                        || code.className().contains("hljs")
                        || parent.nameIs("div")
                        || hasLineBreak(code))
                && parent.childrenSize() == 1
                && parent.ownText().isBlank()
                && !parent.nameIs("td");
    }

    private static boolean hasLineBreak(Element code) {
        Element first = code.firstElementChild();
        return first != null && first.nameIs("br");
    }

    private static boolean hasGutterColumn(Element table, ClassHints classHints) {
        Element cell = table;
        for (int depth = 0; depth < MAX_GUTTER_DEPTH && cell != null && !cell.nameIs("td"); depth++) {
            cell = cell.firstElementChild();
        }
        if (cell == null || !cell.nameIs("td") || !isNumberCell(cell)) {
            return false;
        }
        Element code = requireNonNull(cell.nextElementSibling());
        boolean marked = ElementInfo.of(cell, classHints).has(Hint.GUTTER);
        return code.nextElementSibling() == null
                && (marked ? code.className().contains("code") || hasPre(code) : hasPre(cell) && hasPre(code));
    }

    private static boolean hasPre(Element cell) {
        return !cell.getElementsByTag("pre").isEmpty();
    }

    private static boolean isNumberCell(Element cell) {
        return cell.previousElementSibling() == null && cell.nextElementSibling() != null && holdsOnlyNumbers(cell);
    }

    /** Stops at the first other character, and looks only so deep, so that nested candidates stay cheap. */
    private static boolean holdsOnlyNumbers(Element element) {
        boolean[] numeric = {true};
        element.filter((node, depth) -> {
            numeric[0] = depth <= 2 * MAX_GUTTER_DEPTH
                    && !node.nameIs("img")
                    && (!(node instanceof TextNode text)
                            || text.getWholeText().chars().allMatch(CodeText::isNumbering));
            return numeric[0] ? FilterResult.CONTINUE : FilterResult.STOP;
        });
        return numeric[0];
    }

    private static boolean isNumbering(int c) {
        return Character.isDigit(c) || Words.isSpace((char) c) || c == '.' || c == ':';
    }
}
