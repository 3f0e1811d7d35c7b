package dev.webctx.html.internal.page;

import static java.util.Comparator.comparingInt;

import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageMetadata;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a page's title without the name of its site. */
final class TitleFinder {
    private static final Pattern SEPARATOR = Pattern.compile(" (?:[-|–—·•»«/~]|::) |[|｜]");
    private static final int MAX_LENGTH = 500;
    private static final int MAX_SITE_NAME_WORDS = 5;
    private static final int HEADINGS_COMPARED = 12;

    private TitleFinder() {}

    static String of(PageTree tree) {
        PageMetadata declared = tree.metadata();
        String title = clean(declared.first("<title>", "og:title", "twitter:title"));
        String site = clean(declared.first("og:site_name", "application-name"));
        List<String> headings = headings(tree);
        if (title.isEmpty() || title.equalsIgnoreCase(site)) {
            String social = clean(declared.first("og:title"));
            return !social.isEmpty() ? social : headings.isEmpty() ? title : headings.get(0);
        }
        String own = withoutSite(title, site);
        String repeated = headings.stream()
                .filter(heading -> startsOrEnds(own, heading))
                .max(comparingInt(
                        heading -> own.startsWith(heading) ? MAX_LENGTH + heading.length() : heading.length()))
                .orElse("");
        if (!repeated.isEmpty() && (own.startsWith(repeated) || 2 * repeated.length() > own.length())) {
            return repeated;
        }
        return own.equals(title) ? withoutLastPart(title) : own;
    }

    private static List<String> headings(PageTree tree) {
        List<String> headings = new ArrayList<>();
        for (int at = 0;
                at < tree.size() && headings.size() < HEADINGS_COMPARED;
                at = tree.node(at).nextTowardBlock()) {
            PageNode node = tree.node(at);
            if (node.kind() == NodeKind.HEADING && node.level() <= 2 && node.words() > 0 && !isLogo(node)) {
                headings.add(Texts.abbreviate(tree.textOf(node), MAX_LENGTH));
            }
        }
        return headings;
    }

    private static boolean isLogo(PageNode heading) {
        boolean inContent = heading.isIn(Region.MAIN) || heading.isIn(Region.ARTICLE);
        return heading.isIn(Region.NAVIGATION)
                || (!inContent && heading.isIn(Region.HEADER) && heading.linkWords() > 0);
    }

    /** Returns whether the heading is the whole title, or its first or last parts. */
    private static boolean startsOrEnds(String title, String heading) {
        return title.equals(heading)
                || SEPARATOR
                        .matcher(title)
                        .results()
                        .anyMatch(separator -> title.substring(0, separator.start())
                                        .strip()
                                        .equals(heading)
                                || title.substring(separator.end()).strip().equals(heading));
    }

    private static String withoutSite(String title, String site) {
        for (Matcher separator = SEPARATOR.matcher(title); !site.isEmpty() && separator.find(); ) {
            String before = title.substring(0, separator.start()).strip();
            String after = title.substring(separator.end()).strip();
            if (after.regionMatches(true, 0, site, 0, site.length()) && !before.isEmpty()) {
                return before;
            }
            if (before.equalsIgnoreCase(site) && !after.isEmpty()) {
                return after;
            }
        }
        return title;
    }

    private static String withoutLastPart(String title) {
        List<MatchResult> separators = SEPARATOR.matcher(title).results().toList();
        if (separators.isEmpty()) {
            return title;
        }
        MatchResult last = separators.get(separators.size() - 1);
        boolean endsInSiteName = last.start() > 0 && Words.count(title.substring(last.end())) <= MAX_SITE_NAME_WORDS;
        return endsInSiteName ? title.substring(0, last.start()).strip() : title;
    }

    private static String clean(String text) {
        return Texts.oneLine(Texts.abbreviate(text, MAX_LENGTH));
    }
}
