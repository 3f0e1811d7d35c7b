package dev.webctx.internal.focus;

import dev.webctx.common.markdown.MarkdownLinks;
import dev.webctx.common.url.Urls;
import java.net.URI;
import java.util.HashSet;
import java.util.Set;

/** Turns the links of one reply that tell a model nothing new into plain text. Not thread-safe. */
final class RepeatedLinks {
    private final String page;
    private final Set<String> targets = new HashSet<>();

    RepeatedLinks(URI page) {
        this.page = Urls.withoutFragment(page).toString();
    }

    String removeFrom(String markdown) {
        return markdown.contains("](") ? MarkdownLinks.unlink(markdown, this::isRepeat) : markdown;
    }

    /** Does about the same without parsing, which is enough to know the size. */
    String estimate(String markdown) {
        return LinkTargets.remove(markdown, this::isRepeat);
    }

    /** A fragment such as {@code #/guide} is another page of an app. */
    private boolean isRepeat(String target) {
        boolean samePage = target.equals(page)
                || (target.startsWith(page + "#")
                        && !target.startsWith("/", page.length() + 1)
                        && !target.startsWith("!", page.length() + 1));
        return samePage || !targets.add(target);
    }
}
