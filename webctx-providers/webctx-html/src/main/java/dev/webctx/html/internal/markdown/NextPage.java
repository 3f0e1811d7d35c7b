package dev.webctx.html.internal.markdown;

import dev.webctx.html.internal.parse.LinkTargets;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.kit.text.Words;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the next page of an article, thread or listing that is split into pages. The next post of a blog and the next
 * chapter of a manual are other documents, so a link counts only if its address, its text or its pager has a page number.
 */
final class NextPage {
    private static final int MAX_CANDIDATES = 40;
    private static final int MAX_LABEL_WORDS = 4;
    private static final int MAX_LABEL_NODES = 12;
    private static final int MAX_PAGER_WORDS = 10;
    private static final int MIN_PAGE_COUNT_WORDS = 2;
    private static final int MAX_ADDRESS_LENGTH = 500;
    private static final int PATH_END_LENGTH = 12;
    private static final int MAX_DIGITS = 4;
    private static final String PAGE = "(?:page|paged|pg|seite|pagina|strona|sida)";
    private static final Pattern IN_QUERY =
            Pattern.compile("(?i)(?:^|&)(?:(\\w{0,12}?" + PAGE + "(?:_?(?:no|num|number))?)|p)=(\\d{1,4})(?=&|$)");
    private static final Pattern IN_PATH = Pattern.compile("(?i)[/_,-](?:(" + PAGE + ")[/_-]?|p)?(\\d{1,3})$");
    private static final Pattern PATH_ENDING = Pattern.compile("(?:/index)?\\.[a-z]{3,5}$|/$");
    private static final Pattern NUMBER_LABEL = Pattern.compile("(?i)\\W*+(?:" + PAGE + " )?(\\d{1,4})\\W*+");
    private static final Pattern NEXT = Pattern.compile(
            "(?iu)next|continue|weiter|nächste|suivant|siguiente|successiv|próxim|volgende|następn|далее|следующ|次|下一|다음|[»›→>]");

    private static final Pattern PAGE_COUNT =
            Pattern.compile("(?iu)(?:" + PAGE + "|página) \\d{1,4} ?(?:of|von|sur|de|di|van|z|av|/) ?\\d");

    /** A link called next that stands beside words such as "Page 1 of 4", and so needs no number in its address. */
    private String besidePageCount = "";

    private final Set<String> declared = new LinkedHashSet<>();
    private final Set<String> labelledNext = new LinkedHashSet<>();
    /** The page number that each of these links shows. */
    private final Map<String, String> numbered = new LinkedHashMap<>();

    /**
     * An address without its page number.
     *
     * @param number 1 if the address has none
     * @param explicit whether the address calls the number a page
     */
    private record PagedUrl(String path, Set<String> parameters, int number, boolean explicit) {
        static PagedUrl of(URI url, boolean findNumberInPath) {
            String path =
                    PATH_ENDING.matcher(Objects.toString(url.getRawPath(), "")).replaceFirst("");
            String query = Objects.toString(url.getRawQuery(), "");
            Matcher inQuery = IN_QUERY.matcher(query);
            Matcher inPath = IN_PATH.matcher(path);
            if (inQuery.find()) {
                int number = Integer.parseInt(inQuery.group(2));
                boolean explicit = inQuery.group(1) != null;
                return new PagedUrl(path, parameters(inQuery.replaceFirst("")), number, explicit);
            }
            if (findNumberInPath && inPath.find()) {
                int number = Integer.parseInt(inPath.group(2));
                return new PagedUrl(
                        path.substring(0, inPath.start()), parameters(query), number, inPath.group(1) != null);
            }
            return new PagedUrl(path, parameters(query), 1, false);
        }

        boolean follows(PagedUrl other) {
            return number == other.number + 1
                    && path.equals(other.path)
                    && (parameters.containsAll(other.parameters) || other.parameters.containsAll(parameters));
        }

        private static Set<String> parameters(String query) {
            return Words.setOf(query.replace('&', ' '));
        }
    }

    private NextPage() {}

    /** Returns the reference to the next page as the page writes it, or the empty string. */
    static String find(URI url, PageTree tree, LinkTargets targets) {
        NextPage links = new NextPage();
        add(links.declared, tree.metadata().first("<next>"));
        for (PageNode node : tree.references()) {
            if (node.kind() == NodeKind.LINK
                    && node.words() <= MAX_LABEL_WORDS
                    && node.end() - node.index() <= MAX_LABEL_NODES) {
                links.collect(node, tree);
            }
        }
        Set<String> candidates = new LinkedHashSet<>(links.declared);
        candidates.addAll(links.labelledNext);
        candidates.addAll(links.numbered.keySet());
        if (candidates.isEmpty()) {
            return links.besidePageCount;
        }
        String nextNumber = Integer.toString(PagedUrl.of(url, true).number + 1);
        for (String reference : candidates) {
            // Resolving is slow, and most numbered links lead to other pages than the next.
            boolean possible = links.isCalledNext(reference)
                    || nextNumber.equals(links.numbered.get(reference))
                    || "2".equals(links.numbered.get(reference));
            Optional<URI> target = possible ? targets.resolve(reference) : Optional.empty();
            if (target.isPresent() && links.continues(url, target.get(), reference)) {
                return reference;
            }
        }
        return links.besidePageCount;
    }

    private void collect(PageNode link, PageTree tree) {
        String href = link.info().href();
        if (besidePageCount.isEmpty() && !href.startsWith("#") && isBesidePageCount(link, tree)) {
            besidePageCount = href;
        }
        if (!hasPageNumber(href)) {
            return;
        }
        if (link.info().attribute("rel").contains("next")) {
            add(declared, href);
        }
        String text = tree.textOf(link);
        Matcher number = NUMBER_LABEL.matcher(text);
        if (number.matches()) {
            if (numbered.size() < MAX_CANDIDATES) {
                numbered.put(href, number.group(1));
            }
        } else if (NEXT.matcher(text + link.info().purpose()).find()
                || link.info().classes().contains("next")) {
            add(labelledNext, href);
        }
    }

    private static boolean isBesidePageCount(PageNode link, PageTree tree) {
        PageNode pager = link.parentOrSelf();
        return pager.words() <= MAX_PAGER_WORDS
                && pager.words() - pager.linkWords() >= MIN_PAGE_COUNT_WORDS
                && pager.end() - pager.index() <= 2 * MAX_LABEL_NODES
                && hasDigitOutsideLinks(pager, tree)
                && PAGE_COUNT.matcher(tree.textOf(pager)).find()
                && NEXT.matcher(tree.textOf(link)).find();
    }

    private static boolean hasDigitOutsideLinks(PageNode pager, PageTree tree) {
        for (int at = pager.index(); at < pager.end(); at++) {
            PageNode node = tree.node(at);
            if (node.kind() == NodeKind.TEXT
                    && node.linkWords() == 0
                    && node.text().chars().anyMatch(Character::isDigit)) {
                return true;
            }
        }
        return false;
    }

    private boolean isCalledNext(String reference) {
        return declared.contains(reference) || labelledNext.contains(reference);
    }

    private boolean continues(URI url, URI target, String reference) {
        if (!Urls.host(target).equals(Urls.host(url))
                || Urls.withoutFragment(target).equals(Urls.withoutFragment(url))) {
            return false;
        }
        boolean inPager = numbered.containsKey(reference);

        PagedUrl next = PagedUrl.of(target, true);
        // From /news/41, /news/42 is another article unless a row of page numbers holds it.
        return (next.follows(PagedUrl.of(url, false)) && (next.number == 2 || next.explicit || inPager))
                || (next.follows(PagedUrl.of(url, true)) && (next.explicit || inPager))
                || (inPager && isCalledNext(reference));
    }

    /** Returns whether a reference has a short number by itself, in its query or at the end of its path. */
    private static boolean hasPageNumber(String href) {
        int hash = href.indexOf('#');
        int end = hash < 0 ? href.length() : hash;
        int query = href.indexOf('?');
        int digits = 0;
        for (int at = Math.max(0, (query < 0 || query > end ? end : query) - PATH_END_LENGTH);
                at <= end && end <= MAX_ADDRESS_LENGTH;
                at++) {
            char c = at < end ? href.charAt(at) : '/';
            if (c >= '0' && c <= '9') {
                digits++;
            } else if (digits > 0 && digits <= MAX_DIGITS && (c == '/' || c == '&' || c == '.' || c == '?')) {
                return true;
            } else {
                digits = 0;
            }
        }
        return false;
    }

    private static void add(Set<String> references, String reference) {
        if (references.size() < MAX_CANDIDATES && hasPageNumber(reference)) {
            references.add(reference);
        }
    }
}
