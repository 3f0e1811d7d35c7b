package dev.webctx.html.internal.verdict;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.Page;
import dev.webctx.kit.text.Sentences;
import dev.webctx.kit.text.Words;
import java.net.URI;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Recognises a not-found notice that comes under a successful status. */
final class NotFoundDetector {
    private static final int MAX_PROSE_WORDS = 130;
    /** With no more text than this, the headline is all that the page says. */
    private static final int BARE_PROSE_WORDS = 25;

    private static final int MAX_UNTITLED_PROSE_WORDS = 60;
    private static final int MAX_HEADLINE_WORDS = 16;
    private static final int MAX_UNKNOWN_WORDS = 2;
    private static final int MAX_MARKDOWN_LENGTH = 3000;

    /** The number as a headline of its own, which works in any language; not a product or a room with that number. */
    private static final Pattern STATUS_HEADLINE =
            Pattern.compile("\\W*(?:404|410)\\s*(?:$|[-–—:|.!,(].*)|.*\\(404\\)\\W*");

    private static final Pattern ERROR_CLASS =
            Pattern.compile("(?i)error-?404|404-?(?:page|error)|page-?404|not-?found");
    private static final Pattern PATH_ON_THE_TOPIC =
            Pattern.compile("(?i)(?<!\\d)4(?:04|10)(?!\\d)|not.?found|error|fehler");

    private static final Pattern QUOTATION = Pattern.compile("[\"“„«「][^\"“”«»「」]{0,200} [^\"“”«»「」]{0,200}+[\"”“»」]");

    private NotFoundDetector() {}

    static boolean isNotFound(PageSummary page, URI requested) {
        return (page.proseWords() <= MAX_PROSE_WORDS || isNoticeAboveTeasers(page))
                && looksLikeNotice(page)
                && !explainsTheError(page, requested);
    }

    static boolean isNotFound(Page page, boolean suspect) {
        String markdown = page.markdown().strip();
        if (markdown.length() > MAX_MARKDOWN_LENGTH || (!suspect && Words.count(markdown) > MAX_UNTITLED_PROSE_WORDS)) {
            return false;
        }
        List<String> lines = markdown.lines().toList();
        String headline = lines.isEmpty() ? "" : lines.get(0);
        boolean headed = Stream.of(headline, page.title()).anyMatch(line -> isNotice(line.split(" [-|(]", 2)[0]));
        return headed
                && (suspect
                        || (!Phrases.EXPLANATION.occurIn(markdown)
                                && lines.stream().anyMatch(NotFoundDetector::tellsVisitor)));
    }

    private static boolean looksLikeNotice(PageSummary page) {
        boolean headed = page.headlines().stream().anyMatch(NotFoundDetector::isNotice)
                || (!page.blocks().isEmpty() && isNotice(page.blocks().get(0).text()));
        boolean titled = page.titleParts().stream().anyMatch(NotFoundDetector::isNotice);
        if (headed || titled) {
            return (headed && titled) || textAgrees(page, headed);
        }
        return page.proseWords() <= MAX_UNTITLED_PROSE_WORDS
                && page.hasBlock(block -> saysPageIsMissing(block.text()))
                && (isMarkedAsError(page) || opensWithNotice(page));
    }

    /** Many sites offer other pages below the notice, each under a heading that is a link. */
    private static boolean isNoticeAboveTeasers(PageSummary page) {
        int prose = 0;
        for (TextBlock block : page.blocks()) {
            if (block.isHeading() && block.linkWords() == block.words() && prose > 0) {
                return prose <= MAX_UNTITLED_PROSE_WORDS
                        && page.titleParts().stream().anyMatch(NotFoundDetector::isNotice);
            }
            prose += block.proseWords();
        }
        return false;
    }

    private static boolean tellsVisitor(String text) {
        return Phrases.MISSING.occurIn(text) && Phrases.SOUGHT.occurIn(text);
    }

    private static boolean textAgrees(PageSummary page, boolean headed) {
        // A site may be named 404, so the title alone is too little for a page with a heading of its own.
        boolean bare = page.proseWords() <= BARE_PROSE_WORDS
                && (headed || page.headlines().isEmpty());
        return bare || Phrases.SOUGHT.occurIn(page.text()) || statesInProse(page) || isMarkedAsError(page);
    }

    /** Returns whether a headline says that the page is missing, and nothing else. */
    private static boolean isNotice(String headline) {
        return isNotice(headline, MAX_UNKNOWN_WORDS);
    }

    private static boolean isNotice(String headline, int maxUnknownWords) {
        if (Words.count(headline) > MAX_HEADLINE_WORDS) {
            return false;
        }
        if (STATUS_HEADLINE.matcher(headline).matches()) {
            return true;
        }
        boolean missing = Phrases.MISSING.occurIn(headline);
        String rest = Phrases.APOLOGY.removeFrom(Phrases.PAGE.removeFrom(Phrases.MISSING.removeFrom(headline)));
        boolean numbered = rest.contains("404");
        int otherWords = Words.count(rest.replace("404", ""));
        if (missing && Phrases.PAGE.occurIn(headline)) {
            return otherWords <= maxUnknownWords || Phrases.SOUGHT.occurIn(headline);
        }
        return (missing || numbered) && otherWords == 0;
    }

    private static boolean saysPageIsMissing(String text) {
        return Phrases.MISSING.occurIn(text) && (Phrases.PAGE.occurIn(text) || Phrases.SOUGHT.occurIn(text));
    }

    private static boolean statesInProse(PageSummary page) {
        return page.hasBlock(block -> !block.isHeading() && saysPageIsMissing(block.text()));
    }

    /** Under a playful headline or none, the first sentence tells the visitor that what they sought is missing. */
    private static boolean opensWithNotice(PageSummary page) {
        for (TextBlock block : page.blocks()) {
            String text = block.text();
            if (tellsVisitor(text)
                    || (saysPageIsMissing(text) && isNotice(Sentences.END.split(text, 2)[0], 0))) {
                return true;
            }
            if (block.proseWords() >= TextBlock.SENTENCE_WORDS) {
                return false;
            }
        }
        return false;
    }

    private static boolean isMarkedAsError(PageSummary page) {
        return page.hasElement(
                        element -> ERROR_CLASS.matcher(element.className()).find())
                || page.hasBlock(
                        block -> block.text().equals("404") && !page.headlines().contains("404"));
    }

    /** A page about the error has code or a table, explains, or was asked for by the error's name. */
    private static boolean explainsTheError(PageSummary page, URI requested) {
        boolean asked = PATH_ON_THE_TOPIC
                .matcher(requireNonNullElse(requested.getPath(), ""))
                .find();
        boolean hasExample =
                page.elements("pre", "th").stream().map(Element::text).anyMatch(text -> !isNotice(text));
        boolean explains =
                page.hasBlock(block -> block.linkWords() < block.words() && Phrases.EXPLANATION.occurIn(block.text()));
        if (hasExample && page.proseWords() > BARE_PROSE_WORDS) {
            return true;
        }
        boolean addressed = page.hasBlock(block ->
                tellsVisitor(block.text()) && !QUOTATION.matcher(block.text()).find());
        if (asked) {
            return explains || (!addressed && page.proseWords() >= TextBlock.SENTENCE_WORDS);
        }
        return explains && !addressed;
    }
}
