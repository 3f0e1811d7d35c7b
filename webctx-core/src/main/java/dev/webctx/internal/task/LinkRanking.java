package dev.webctx.internal.task;

import dev.webctx.api.SiteLink;
import dev.webctx.internal.focus.NgramRanker;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Puts a site's most promising pages first. */
final class LinkRanking {
    private LinkRanking() {}

    /** Ranks by the focus, and where that does not decide, pages nearer the top of the site first. */
    static List<SiteLink> best(List<SiteLink> links, String focus, int limit) {
        double[] scores =
                NgramRanker.scores(focus, links.stream().map(LinkRanking::words).toList());
        int[] depths = links.stream()
                .mapToInt(link -> link.url().getRawPath().split("/").length)
                .toArray();
        return IntStream.range(0, links.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(i -> -scores[i]).thenComparingInt(i -> depths[i]))
                .limit(limit)
                .map(links::get)
                .toList();
    }

    private static String words(SiteLink link) {
        return link.title().orElse("") + " " + link.url().getPath() + " "
                + link.description().orElse("");
    }
}
