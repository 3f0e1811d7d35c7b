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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a page's title without the name of its site. */
final class TitleFinder {
    private static final Pattern SEPARATOR = Pattern.compile(" (?:[-|–—·•»«/~]|::) |[|｜]");
    private static final int MAX_LENGTH = 500;
    private static final int MAX_SITE_NAME_WORDS = 5;
    private static final int HEADINGS_COMPARED = 12;

    /** A title, cut at one of its separators. */
    private record Cut(String before, String after) {}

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
        String own = site.isEmpty() ? title : withoutSite(title, site);
        List<Cut> cuts = cuts(own);
        String repeated = headings.stream()
                .filter(heading -> own.equals(heading) || startsOrEnds(cuts, heading))
                .max(comparingInt(
                        heading -> own.startsWith(heading) ? MAX_LENGTH + heading.length() : heading.length()))
                .orElse("");
        if (!repeated.isEmpty() && (own.startsWith(repeated) || 2 * repeated.length() > own.length())) {
            return repeated;
        }
        Cut last = cuts.isEmpty() ? new Cut("", "") : cuts.get(cuts.size() - 1);
        boolean endsInSiteName = !last.before.isEmpty() && Words.count(last.after) <= MAX_SITE_NAME_WORDS;
        return own.equals(title) && endsInSiteName ? last.before : own;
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

        return heading.isIn(Region.NAVIGATION)
                || (!heading.isInContent() && heading.isIn(Region.HEADER) && heading.linkWords() > 0);
    }

    private static boolean startsOrEnds(List<Cut> cuts, String heading) {
        return cuts.stream().anyMatch(cut -> cut.before.equals(heading) || cut.after.equals(heading));
    }

    private static String withoutSite(String title, String site) {
        for (Cut cut : cuts(title)) {
            if (cut.after.regionMatches(true, 0, site, 0, site.length()) && !cut.before.isEmpty()) {
                return cut.before;
            }
            if (cut.before.equalsIgnoreCase(site) && !cut.after.isEmpty()) {
                return cut.after;
            }
        }
        return title;
    }

    private static List<Cut> cuts(String title) {
        List<Cut> cuts = new ArrayList<>();
        for (Matcher separator = SEPARATOR.matcher(title); separator.find(); ) {
            cuts.add(new Cut(
                    title.substring(0, separator.start()).strip(),
                    title.substring(separator.end()).strip()));
        }
        return cuts;
    }

    private static String clean(String text) {
        return Texts.oneLine(Texts.abbreviate(text, MAX_LENGTH));
    }
}
