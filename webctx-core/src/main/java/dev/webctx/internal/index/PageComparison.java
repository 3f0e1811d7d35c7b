package dev.webctx.internal.index;

import static java.util.stream.Collectors.toSet;

import dev.webctx.api.Page;
import dev.webctx.kit.text.Digests;
import java.util.Set;
import java.util.regex.Pattern;

/** Compares what pages say. Link targets are left out, since they may differ by the page's URL or by who asks. */
final class PageComparison {
    private static final Pattern LINK_TARGET = Pattern.compile("]\\([^()\\s]*+\\)");
    private static final Pattern ASCII_WORD = Pattern.compile("[!-~]++");
    private static final Pattern OF_A_NUMBER_OR_PATH = Pattern.compile("[\\d/]|^\\W*+\\p{XDigit}{8}");

    private PageComparison() {}

    static String digest(Page page) {
        return Digests.sha256(of(page));
    }

    static boolean saysTheSame(Page one, Page other) {
        return one.title().equals(other.title()) && of(one).equals(of(other));
    }

    /** Returns a digest without numbers, ids and paths, since a notice may name the time, the request or the page. */
    static String wordingDigest(Page page) {
        return Digests.sha256(ASCII_WORD
                .matcher(of(page))
                .replaceAll(word -> OF_A_NUMBER_OR_PATH.matcher(word.group()).find() ? "" : "$0"));
    }

    /** Returns whether most of the old page's text is gone from the new one, or its title. */
    static boolean isRewritten(Page old, Page page) {
        Set<String> lines = of(page).lines().collect(toSet());
        String before = of(old);
        long kept =
                before.lines().filter(lines::contains).mapToLong(String::length).sum();
        return !old.title().equals(page.title()) || 2 * kept < before.length();
    }

    private static String of(Page page) {
        return LINK_TARGET.matcher(page.markdown()).replaceAll("]");
    }
}
