package dev.webctx.html.internal.verdict;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Recognises a stub that only sends its visitors on, by a refresh or by a script, and finds where to. */
final class ForwardDetector {
    private static final int MAX_WORDS = 50;
    private static final int MAX_REFRESH_SECONDS = 5;
    private static final int MAX_SCRIPT_LENGTH = 4096;

    private static final Pattern REFRESH =
            Pattern.compile("(?is)(\\d{1,9})(?:\\.\\d*+)?\\s*+[;,\\s]\\s*+(?:url\\s*+=\\s*+)?['\"]?([^'\"].*?)['\"]?");
    private static final String NAVIGATE = "\\blocation(?:\\.href)?\\s*+(?:=(?!=)|\\.(?:replace|assign)\\s*+\\()\\s*+";
    private static final Pattern NAVIGATION = Pattern.compile(NAVIGATE);
    /** An address in quotes, to which nothing is added but the present query or fragment. */
    private static final Pattern LITERAL_NAVIGATION = Pattern.compile(NAVIGATE + "(['\"`])([^'\"`$\\s]++)\\1"
            + "(?:\\s*+\\+\\s*+(?:\\w++\\.)?location\\.(?:hash|search)){0,2}+(?!\\s*+\\+)");
    /** Other scripts may leave only on a click or a condition. */
    private static final Pattern STARTS_BY_LEAVING = Pattern.compile("\\s*+(?:<!--\\s*+)?(?:\\w++\\.){0,2}" + NAVIGATE);

    private static final Pattern EVENT_HANDLER = Pattern.compile("(?:on|['\"]|\\.)(?:click|change|submit|keydown)\\b");

    private ForwardDetector() {}

    /** Returns the address to go to, as the page writes it. */
    static Optional<String> reference(PageSummary page, String refreshHeader) {
        if (page.words() > MAX_WORDS) {
            return Optional.empty();
        }
        Element meta = page.dom().selectFirst("meta[http-equiv=refresh]");
        String declared = (meta == null ? refreshHeader : meta.attr("content")).strip();
        Matcher refresh = REFRESH.matcher(declared.length() > MAX_SCRIPT_LENGTH ? "" : declared);
        if (refresh.matches()) {
            boolean forwards = Integer.parseInt(refresh.group(1)) <= MAX_REFRESH_SECONDS || announcesForward(page);
            return forwards ? Optional.of(refresh.group(2)) : Optional.empty();
        }
        return scriptedReference(page);
    }

    /** Returns whether the page only says that it forwards, and leaves the address to a script. */
    static boolean isScriptedNotice(PageSummary page) {
        if (page.words() > MAX_WORDS) {
            return false;
        }
        List<String> scripts = navigatingScripts(page);
        if (scripts.isEmpty()) {
            return !page.scripts().isEmpty()
                    && page.blocks().size() <= 2
                    && page.allLinkWords() <= TextBlock.SENTENCE_WORDS
                    && announcesForward(page)
                    && (page.text().contains("…")
                            || page.text().contains("...")
                            || page.words() <= 2
                            || Phrases.LEAVING.occurIn(page.text()));
        }
        return announcesForward(page) || scripts.stream().anyMatch(ForwardDetector::startsByLeaving);
    }

    private static Optional<String> scriptedReference(PageSummary page) {
        List<String> scripts = navigatingScripts(page);
        Set<String> literals = new LinkedHashSet<>();
        long navigations = 0;
        for (String script : scripts) {
            navigations += NAVIGATION.matcher(script).results().count();
            LITERAL_NAVIGATION
                    .matcher(script)
                    .results()
                    .forEach(literal -> literals.add(literal.group(2).replace("\\/", "/")));
        }
        List<String> links = page.elements("a").stream()
                .map(link -> link.attr("href"))
                .filter(href -> !href.isEmpty() && !href.startsWith("#"))
                .distinct()
                .toList();
        if (navigations == 1 && literals.size() == 1) {
            String target = literals.iterator().next();
            boolean certain = scripts.stream().anyMatch(ForwardDetector::startsByLeaving)
                    || announcesForward(page)
                    || (links.equals(List.of(target)) && page.words() <= MAX_WORDS / 2);
            return certain ? Optional.of(target) : Optional.empty();
        }
        // The script computes the address, and the notice gives it for those who run none.
        return navigations > 0 && links.size() == 1 && announcesForward(page)
                ? Optional.of(links.get(0))
                : Optional.empty();
    }

    private static boolean announcesForward(PageSummary page) {
        String text = page.title() + " " + page.text();
        return Phrases.FORWARDING.occurIn(text)
                && !Phrases.EXPLANATION.occurIn(text)
                && page.elements("pre").isEmpty();
    }

    private static List<String> navigatingScripts(PageSummary page) {
        List<String> scripts = new ArrayList<>();
        page.scripts().forEach(script -> scripts.add(script.data()));
        page.elements("body").forEach(body -> scripts.add(body.attr("onload")));
        scripts.removeIf(script -> EVENT_HANDLER.matcher(script).find());
        scripts.removeIf(script -> script.length() > MAX_SCRIPT_LENGTH
                || !NAVIGATION.matcher(script).find());
        return scripts;
    }

    private static boolean startsByLeaving(String script) {
        return STARTS_BY_LEAVING.matcher(script).lookingAt();
    }
}
