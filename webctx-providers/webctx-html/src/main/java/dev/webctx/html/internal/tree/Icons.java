package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import dev.webctx.kit.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Recognises the icons for yes, no and none, by the names and shapes that icon sets give them. */
final class Icons {
    static final String YES = "✓";
    static final String NO = "✗";
    private static final String NONE = "–";

    private static final int MAX_NAME_LENGTH = 200;
    private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z]++|(?<=[a-z])(?=[A-Z])");
    private static final List<String> NAMING_ATTRIBUTES =
            List.of("data-icon", "data-lucide", "data-feather", "data-testid", "icon", "name", "xlink:href");
    /** The words of a name that tell the icon's set, style, size or file type. */
    private static final Set<String> MODIFIERS = Words.setOf("""
            fa fas far bi icon icons ico glyphicon lucide octicon mdi ti ph ri la pi bx bxs uil ion md dashicons feather
            tabler heroicon heroicons hero material aui iconfont emoticon svg png gif webp jpg circle circled square
            o fill filled solid outline outlined line regular light bold thick heavy small mini lg sm alt mark sign round
            rounded green red grey gray white black blue is bc table feature cell status""");

    private static final Set<String> YES_NAMES =
            Words.setOf("check checkmark checked tick yes ok done included supported available supportsyes");
    private static final Set<String> NO_NAMES = Words.setOf("""
            x xmark times close cross no cancel ban remove notincluded excluded unsupported notsupported
            unavailable notavailable supportsno""");
    private static final Set<String> NONE_NAMES = Words.setOf("minus dash");
    /** How the paths of Heroicons, Feather, Lucide and Material start; these are pasted into pages with no name. */
    private static final Pattern YES_SHAPE =
            Pattern.compile("(?i)M5 13l4 4L19 7|M4\\.5 12\\.75l6 6|M16\\.707 5\\.293|M16\\.704 4\\.153"
                    + "|20 6 9 17 4 12|M20 6[ L]9 17|M9 16\\.17|M9 12l2 2 4-4|M9 12\\.75");

    private static final Pattern NO_SHAPE =
            Pattern.compile("(?i)M6 18[ L]18 6|M18 6[ L]6 18|M4\\.293 4\\.293|M6\\.28 5\\.22|M19 6\\.41");

    private Icons() {}

    /** Returns the symbol that an element's names or shape stand for, or the empty string. */
    static String symbolOf(ElementInfo info) {
        Element element = info.element();
        String symbol = info.has(Hint.ICON_FONT) ? symbolOfName(element.ownText()) : "";
        for (String name : Words.split(info.classes())) {
            symbol = symbol.isEmpty() ? symbolOfName(name) : symbol;
        }
        for (String attribute : NAMING_ATTRIBUTES) {
            symbol = symbol.isEmpty() ? symbolOfName(info.attribute(attribute)) : symbol;
        }
        if (!symbol.isEmpty()) {
            return symbol;
        }
        return switch (info.tag()) {
            case "img" -> symbolOfName(info.attribute("src"));
            case "use" -> symbolOfName(info.attribute("href"));
            case "path", "polyline" -> symbolOfShape(info.attribute("d") + info.attribute("points"));
            default -> "";
        };
    }

    /** Returns whether a description, such as "Yes" or "Not included", is that of one of these icons. */
    static boolean namesSymbol(String description) {
        return !symbolOfName(description).isEmpty();
    }

    /** Takes a name such as {@code fa-circle-check}, {@code CheckIcon} or {@code /img/tick-green.svg?v=2}. */
    private static String symbolOfName(String name) {
        if (name.isEmpty() || name.length() > MAX_NAME_LENGTH) {
            return "";
        }
        int query = name.indexOf('?');
        String path = query < 0 ? name : name.substring(0, query);
        StringBuilder meaning = new StringBuilder();
        for (String word :
                WORD_BREAK.split(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('#')) + 1), -1)) {
            String lowerCase = word.toLowerCase(Locale.ROOT);
            meaning.append(MODIFIERS.contains(lowerCase) ? "" : lowerCase);
        }
        String core = meaning.toString();
        // Font Awesome's sizes, such as fa-2x, are no cross.
        if (NO_NAMES.contains(core) && !(core.equals("x") && path.matches(".*\\dx.*"))) {
            return NO;
        }
        return YES_NAMES.contains(core) ? YES : NONE_NAMES.contains(core) ? NONE : "";
    }

    private static String symbolOfShape(String path) {
        return YES_SHAPE.matcher(path).lookingAt()
                ? YES
                : NO_SHAPE.matcher(path).lookingAt() ? NO : "";
    }
}
