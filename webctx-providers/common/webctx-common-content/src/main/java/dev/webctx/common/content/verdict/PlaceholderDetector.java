package dev.webctx.common.content.verdict;

import dev.webctx.common.text.Words;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Recognises a page whose frame and heading are there, but whose body is a "Loading…" notice or a skeleton. */
final class PlaceholderDetector {
    private static final int MAX_PROSE_WORDS = 110;
    private static final int MAX_LINK_AND_HEADING_WORDS = 60;
    /** Enough for a byline and a summary above the body. */
    private static final int MAX_WORDS_ABOVE = 50;

    private static final int MAX_WORDS_ABOVE_SKELETON = 30;
    private static final int MAX_NOTICE_WORDS = 10;
    private static final int CONTAINERS_SEARCHED = 3;

    private static final Pattern ELLIPSIS = Pattern.compile("…|\\.\\.|。。|・・");
    private static final Pattern SKELETON_CLASS =
            Pattern.compile("(?i)skeleton|shimmer|animate-pulse|placeholder-glow");
    private static final Pattern BODY_NAME =
            Pattern.compile("(?i)content|body|prose|article|post|story|entry|root|app");

    private PlaceholderDetector() {}

    static boolean isPlaceholder(PageSummary page) {
        if (page.proseWords() > MAX_PROSE_WORDS
                || page.scripts().isEmpty()
                || !page.elements("pre", "th").isEmpty()) {
            return false;
        }
        // A page that is mostly links or headings is a listing, and shows that much without the rest.
        return page.words() - page.proseWords() <= MAX_LINK_AND_HEADING_WORDS && hasPlaceholderForBody(page);
    }

    private static boolean hasPlaceholderForBody(PageSummary page) {
        int above = 0;
        int sentencesAbove = 0;
        for (TextBlock block : page.blocks()) {
            if (isLoadingNotice(block) && !Phrases.WIDGET.occurIn(block.text()) && !isInWidget(block.element())) {
                boolean forBody = Phrases.PAGE.occurIn(block.text()) || isInBody(block.element());
                boolean replacesBody = sentencesAbove == 0 || (sentencesAbove == 1 && forBody);
                // Text that follows in the same article shows that the notice was for something else.
                return above <= MAX_WORDS_ABOVE
                        && replacesBody
                        && wordsBeside(block, page) - above <= MAX_WORDS_ABOVE / 2;
            }
            above += block.proseWords();
            sentencesAbove += block.proseWords() >= Phrases.SENTENCE_WORDS ? 1 : 0;
        }
        return above <= MAX_WORDS_ABOVE_SKELETON
                && page.words() <= MAX_WORDS_ABOVE
                && page.hasElement(element -> isSkeleton(element) && !isInWidget(element));
    }

    /** "Loading data" is also a topic, so a notice has an ellipsis, adds a plea to wait, or is the bare phrase. */
    static boolean isLoadingNotice(TextBlock block) {
        String text = block.text();
        if (block.words() > MAX_NOTICE_WORDS || block.linkWords() > 0 || !Phrases.LOADING.occurIn(text)) {
            return false;
        }
        String rest = Phrases.LOADING.removeFrom(text);
        return ELLIPSIS.matcher(text).find()
                || (text.contains(",") && block.words() - Words.count(rest) >= 3)
                || (!block.isHeading() && Words.count(Phrases.APOLOGY.removeFrom(Phrases.PAGE.removeFrom(rest))) == 0);
    }

    private static boolean isSkeleton(Element element) {
        return (element.attr("aria-busy").equals("true")
                        || SKELETON_CLASS.matcher(element.className()).find())
                && element.selectFirst("img") == null
                && !element.nameIs("img")
                && !element.hasText();
    }

    /** Returns the words of prose in the article around a block, or in the page if it has none. */
    private static int wordsBeside(TextBlock notice, PageSummary page) {
        Element article = notice.element().closest("article");
        int words = 0;
        for (TextBlock block : page.blocks()) {
            if (article == null || article.equals(block.element().closest("article"))) {
                words += block.proseWords();
            }
        }
        return words - notice.proseWords();
    }

    private static boolean isInWidget(Element element) {
        return Phrases.WIDGET.occurIn(containerNames(element));
    }

    private static boolean isInBody(Element element) {
        return BODY_NAME.matcher(containerNames(element)).find();
    }

    private static String containerNames(Element element) {
        StringBuilder names = new StringBuilder();
        Element container = element;
        for (int i = 0; i < CONTAINERS_SEARCHED && container != null && !container.nameIs("body"); i++) {
            names.append(container.normalName())
                    .append(' ')
                    .append(container.id())
                    .append(' ');
            names.append(container.className()).append(' ');
            container = container.parent();
        }
        return names.toString();
    }
}
