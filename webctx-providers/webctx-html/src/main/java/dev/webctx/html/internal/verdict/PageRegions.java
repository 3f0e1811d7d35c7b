package dev.webctx.html.internal.verdict;

import dev.webctx.html.internal.tree.Region;
import dev.webctx.kit.text.Words;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Tells by an element's own markup whether it is hidden, the main content, or part of the site around it. */
final class PageRegions {

    private static final int MAX_NAME_LENGTH = 40;

    private static final Set<String> WITHOUT_TEXT = Words.setOf("""
            head title script style svg select datalist textarea noembed noframes object""");
    private static final int AROUND_CONTENT = Region.NAVIGATION.bit()
            | Region.ASIDE.bit()
            | Region.HEADER.bit()
            | Region.FOOTER.bit()
            | Region.DIALOG.bit();
    private static final Pattern BOILERPLATE_NAME = Pattern.compile(
            "(?i)(?:(?:site|main|page|global|top|left|right)[-_]?)?(?:footer|sidebar|menu|nav|navbar|navigation|masthead"
                    + "|breadcrumbs?|widget-area|newsletter|(?:cookie|consent)[\\w-]*)");
    private static final Pattern HIDING_STYLE = Pattern.compile("(?i)display: ?none|visibility: ?hidden");

    private PageRegions() {}

    static boolean hasNoText(Element element) {
        return WITHOUT_TEXT.contains(element.normalName())
                || (element.nameIs("template") && !element.hasAttr("shadowrootmode"));
    }

    static boolean isHidden(Element element) {
        return switch (element.normalName()) {
            case "html", "body" -> false;
            case "noscript" -> true;
            case "dialog" -> !element.hasAttr("open");
            default ->
                element.hasAttr("hidden")
                        || (element.hasAttr("style")
                                && HIDING_STYLE.matcher(element.attr("style")).find());
        };
    }

    static boolean isMain(Element element) {
        return element.nameIs("main") || element.attr("role").equals("main");
    }

    static boolean isBoilerplate(Element element, boolean inMain) {
        return switch (element.normalName()) {
            case "nav", "search", "aside", "footer", "dialog" -> true;
            case "header" -> !inMain && !element.parentNameIs("article") && !element.parentNameIs("section");
            case "div", "section", "ul", "td", "form" ->
                (Region.ofRole(element.attr("role")) & AROUND_CONTENT) != 0
                        || (hasBoilerplateName(element) && element.selectFirst("h1") == null);
            default -> false;
        };
    }

    static int headingLevel(Element element) {
        String name = element.normalName();
        boolean heading = name.length() == 2 && name.charAt(0) == 'h' && Character.isDigit(name.charAt(1));
        return heading ? name.charAt(1) - '0' : 0;
    }

    /** Only the id and the first class count, since later classes tell of a wrapper's state and layout. */
    private static boolean hasBoilerplateName(Element element) {
        String classes = element.className();
        int space = classes.indexOf(' ');
        return isBoilerplateName(element.id()) || isBoilerplateName(space < 0 ? classes : classes.substring(0, space));
    }

    private static boolean isBoilerplateName(String name) {
        return !name.isEmpty()
                && name.length() <= MAX_NAME_LENGTH
                && BOILERPLATE_NAME.matcher(name).matches();
    }
}
