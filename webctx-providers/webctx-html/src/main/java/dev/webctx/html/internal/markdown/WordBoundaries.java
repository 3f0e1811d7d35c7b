package dev.webctx.html.internal.markdown;

import dev.webctx.html.internal.dom.CssDeclarations;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.Region;
import dev.webctx.kit.text.Script;
import dev.webctx.kit.text.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Finds where only a style sheet sets two pieces of text apart, as with the badges {@code queue}, {@code string} and
 * {@code required}. It must not split a word that an editor or a highlighter has cut into spans. One for each page.
 */
final class WordBoundaries {
    private static final int MAX_LABEL_WORDS = 6;
    private static final int MAX_NAMES = 40;
    private static final Pattern ROW_CLASS =
            Pattern.compile("(?:\\w++:)?(?:(?:d-|is-|inline-)*+(?:flex|grid)|(?:gap|space-x)-.++|hstack)");
    private static final Pattern SPACED_CLASS = Pattern.compile(
            "(?i)[mp][lrxse]-(?!0$).++|(?:.*[-_])?(?:badge|pill|chip|tag|lozenge|label|classifier|required|optional|deprecated|type)(?:[-_].*)?");
    /** Word processors number their styles. */
    private static final Pattern EDITOR_CLASS =
            Pattern.compile("[A-Za-z]{1,2}\\d++(?: .*)?|.*(?:TextRun|CharOverride|Mso).*");

    private final Map<String, Boolean> rows = new HashMap<>();
    private final Map<String, Boolean> spaced = new HashMap<>();

    /** Returns whether a space belongs between two text nodes that follow each other with none. */
    boolean separates(PageNode before, PageNode after) {
        char last = before.text().charAt(before.text().length() - 1);
        char first = after.text().charAt(0);
        if (isPartOfAmount(last) && isPartOfAmount(first) && isStruck(before) != isStruck(after)) {
            return true;
        }
        return canEndWord(last) && canStartWord(first, last) && areSetApart(before, after, last, first);
    }

    private boolean areSetApart(PageNode before, PageNode after, char last, char first) {
        PageNode parent = before.commonAncestor(after);
        PageNode left = childHolding(parent, before);
        PageNode right = childHolding(parent, after);
        if (parent.isIn(Region.CODE) || isScript(left) || isScript(right)) {
            return false;
        }
        if (startsCapital(last, first) && isLabel(right) && left.kind() != NodeKind.TEXT) {
            return true;
        }
        // Headlines are animated letter by letter, and a paragraph may start with a large one.
        if (isOneLetter(left, before) || isOneLetter(right, after)) {
            return false;
        }
        return isRow(parent.info()) || isSpaced(left) || isSpaced(right) || areLabels(left, right, last, first);
    }

    /** Short elements with no text between or around them are labels in a row. */
    private static boolean areLabels(PageNode left, PageNode right, char last, char first) {
        if (left.parentOrSelf().hasOwnWords() || !isPlainLabel(left) || !isPlainLabel(right)) {
            return false;
        }
        boolean digits = Character.isDigit(last) && Character.isDigit(first);
        boolean named =
                !left.info().classes().isEmpty() || !right.info().classes().isEmpty();
        return wouldJoin(last, first)
                && !digits
                && (named
                        || ((isLabel(left) || isLabel(right))
                                && Script.of(last) != Script.HAN
                                && Character.isLowerCase(first)));
    }

    private static boolean wouldJoin(char last, char first) {
        return (Character.isLetterOrDigit(last) || last == '€')
                && (Character.isLetterOrDigit(first) || first == '/' || isCurrency(first));
    }

    private static boolean isPlainLabel(PageNode node) {
        return node.kind() != NodeKind.TEXT
                && node.words() <= MAX_LABEL_WORDS
                && node.info().style().isEmpty()
                && !node.info().hasAttribute("lang")
                && !EDITOR_CLASS.matcher(node.info().classes()).matches();
    }

    private boolean isRow(ElementInfo parent) {
        return hasClass(parent, ROW_CLASS, rows)
                || (parent.style().contains("display") && new CssDeclarations(parent.style()).isRow());
    }

    private boolean isSpaced(PageNode node) {
        ElementInfo info = node.info();
        return node.kind() != NodeKind.TEXT
                && (hasClass(info, SPACED_CLASS, spaced)
                        || (!info.style().isEmpty() && new CssDeclarations(info.style()).hasSideSpacing()));
    }

    private static boolean hasClass(ElementInfo info, Pattern name, Map<String, Boolean> known) {
        return !info.classes().isEmpty()
                && known.computeIfAbsent(
                        info.classes(),
                        classes -> Words.split(classes).stream()
                                .limit(MAX_NAMES)
                                .anyMatch(one -> one.length() <= 2 * MAX_NAMES
                                        && name.matcher(one).matches()));
    }

    private static boolean startsCapital(char last, char first) {
        return (Character.isLowerCase(last) || Character.isDigit(last)) && Character.isUpperCase(first);
    }

    private static boolean canEndWord(char c) {
        return Character.isLetterOrDigit(c) || ")]>}?*%:€".indexOf(c) >= 0;
    }

    private static boolean canStartWord(char c, char last) {
        // A slash after a price starts its unit, as in $9/month.
        return Character.isLetterOrDigit(c) || isCurrency(c) || (c == '/' && !Character.isDigit(last));
    }

    private static boolean isPartOfAmount(char c) {
        return Character.isDigit(c) || isCurrency(c);
    }

    private static boolean isStruck(PageNode text) {
        for (PageNode node = text; !node.kind().isBlock(); node = node.parentOrSelf()) {
            if (node.isStruck() || node.kind() == NodeKind.DELETED) {
                return true;
            }
        }
        return false;
    }

    private static boolean isCurrency(char c) {
        return Character.getType(c) == Character.CURRENCY_SYMBOL;
    }

    private static boolean isOneLetter(PageNode child, PageNode text) {
        return child.words() <= 1 && text.text().strip().length() == 1;
    }

    private static boolean isLabel(PageNode node) {
        return node.kind() == NodeKind.SPAN || node.kind() == NodeKind.LINK;
    }

    private static boolean isScript(PageNode node) {
        return node.kind() == NodeKind.SUPERSCRIPT || node.kind() == NodeKind.SUBSCRIPT;
    }

    private static PageNode childHolding(PageNode parent, PageNode descendant) {
        PageNode child = descendant;
        while (child.depth() > parent.depth() + 1) {
            child = child.parentOrSelf();
        }
        return child;
    }
}
