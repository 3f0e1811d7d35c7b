package dev.webctx.html.internal.verdict;

import dev.webctx.kit.text.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Recognises a page whose frame and heading are there, but whose body is a "Loading…" notice, a skeleton, or empty. */
final class PlaceholderDetector {
    private static final int MAX_PROSE_WORDS = 110;
    private static final int MAX_LINK_AND_HEADING_WORDS = 60;
    /** Enough for a byline and a summary above the body. */
    private static final int MAX_WORDS_ABOVE = 50;

    private static final int MAX_WORDS_ABOVE_SKELETON = 30;
    private static final int MAX_WORDS_BELOW = 18;
    private static final int MAX_LEAD_WORDS = 100;
    private static final int MIN_SKELETON_LINES = 2;
    private static final int MAX_NOTICE_WORDS = 10;
    private static final int CONTAINERS_SEARCHED = 3;

    private static final Pattern ELLIPSIS = Pattern.compile("…|\\.\\.|。。|・・");
    private static final Pattern SKELETON_CLASS =
            Pattern.compile("(?i)skeleton|shimmer|animate-pulse|placeholder-glow");
    private static final Pattern LEAD_CLASS =
            Pattern.compile("(?i)(?<![a-z])(?:lead|lede|intro|summary|standfirst|dek)(?![a-z])");
    private static final Pattern BODY_NAME =
            Pattern.compile("(?i)content|body|prose|article|post|story|entry|root|app");

    private static final Pattern BODY_FIELD =
            Pattern.compile("(?i)(?:html|body|content|markdown)\"?: ?\"((?:[^\"\\\\]++|\\\\.){1,500}+)");

    private PlaceholderDetector() {}

    static boolean isPlaceholder(PageSummary page) {
        if (page.scripts().isEmpty() || !page.elements("pre", "th").isEmpty()) {
            return false;
        }
        // A page that is mostly links or headings is a listing, and shows that much without the rest.
        return page.words() - page.proseWords() <= MAX_LINK_AND_HEADING_WORDS
                && ((page.proseWords() <= MAX_PROSE_WORDS && hasPlaceholderForBody(page)) || hasBusyBody(page));
    }

    /** An empty box that says it is busy, right below the title and the lead, stands for the body, whatever boxes follow. */
    private static boolean hasBusyBody(PageSummary page) {
        Element busy = page.visible().stream()
                .filter(PlaceholderDetector::isBusyBox)
                .findFirst()
                .orElse(null);
        if (busy == null) {
            return false;
        }
        List<TextBlock> above = page.blocksBefore(busy);
        List<TextBlock> below =
                page.blocks().subList(above.size(), page.blocks().size());
        boolean named = BODY_NAME.matcher(namesOf(busy)).find();
        long paragraphs = above.stream()
                .filter(block -> block.proseWords() >= TextBlock.SENTENCE_WORDS)
                .count();
        // Under a heading of its own, the box is one more section.
        boolean inSection = paragraphs > 0 && above.get(above.size() - 1).isHeading();
        boolean marked = named || isSkeletonByClass(busy) || above.stream().anyMatch(PlaceholderDetector::isNamedLead);
        return (marked || isSkeletonByShape(busy, below))
                && paragraphs <= (named ? 2 : 1)
                && proseWords(above) <= MAX_LEAD_WORDS
                && proseWords(below) <= MAX_LEAD_WORDS
                && !inSection;
    }

    private static boolean isNamedLead(TextBlock block) {
        return LEAD_CLASS.matcher(block.element().className()).find();
    }

    /** Several empty lines stand for a text, unless the text goes on right after them. */
    private static boolean isSkeletonByShape(Element busy, List<TextBlock> below) {
        Element next = busy.nextElementSibling();
        boolean textGoesOn = !below.isEmpty()
                && next != null
                && next.nameIs("p")
                && next.className().isEmpty();
        return busy.getAllElements().size() > MIN_SKELETON_LINES && !textGoesOn;
    }

    private static boolean isBusyBox(Element element) {
        return element.attr("aria-busy").equals("true")
                && element.isBlock()
                && element.selectFirst("img") == null
                && (Words.count(element.text()) == 0
                        || (Words.count(element.text()) <= MAX_NOTICE_WORDS && Phrases.LOADING.occurIn(element.text())))
                && !isInWidget(element)
                && !Phrases.WIDGET.occurIn(element.attr("aria-label") + " " + element.text());
    }

    private static int proseWords(List<TextBlock> blocks) {
        return blocks.stream().mapToInt(TextBlock::proseWords).sum();
    }

    private static boolean isSkeletonByClass(Element element) {
        return SKELETON_CLASS.matcher(element.className()).find();
    }

    private static boolean hasPlaceholderForBody(PageSummary page) {
        int above = 0;
        int sentencesAbove = 0;
        for (TextBlock block : page.blocks()) {
            if (isLoadingNotice(block) && !Phrases.WIDGET.occurIn(block.text()) && !isInWidget(block.element())) {
                boolean forBody = Phrases.PAGE.occurIn(block.text()) || isInBody(block.element());
                boolean replacesBody = sentencesAbove == 0 || (sentencesAbove == 1 && forBody);
                return above <= MAX_WORDS_ABOVE && replacesBody && !isFollowedByContent(block, page);
            }
            above += block.proseWords();
            sentencesAbove += block.proseWords() >= TextBlock.SENTENCE_WORDS ? 1 : 0;
        }
        return hasEmptyBodyOrSkeleton(page, above);
    }

    private static boolean hasEmptyBodyOrSkeleton(PageSummary page, int above) {
        if (above <= MAX_WORDS_ABOVE && page.hasElement(PlaceholderDetector::isEmptyBody) && hasBodyInScript(page)) {
            return true;
        }
        if (above == 0
                && page.blocks().size() <= 1
                && page.elements("img", "iframe").isEmpty()
                && page.hasElement(PlaceholderDetector::isSpinnerInMain)) {
            return true;
        }
        return above <= MAX_WORDS_ABOVE_SKELETON
                && page.words() <= MAX_WORDS_ABOVE
                && page.hasElement(element -> isSkeleton(element) && !isInWidget(element));
    }

    private static boolean isEmptyBody(Element element) {
        return element.isBlock()
                && element.childrenSize() == 0
                && !element.hasText()
                && BODY_NAME.matcher(element.id() + " " + element.className()).find();
    }

    /** Frameworks send the data from which a script renders the page, and there the text is far longer. */
    private static boolean hasBodyInScript(PageSummary page) {
        for (Element script : page.scripts()) {
            for (Matcher field = BODY_FIELD.matcher(script.data()); field.find(); ) {
                if (field.group(1).chars().filter(c -> c == ' ').count() > MAX_WORDS_ABOVE + page.words()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** "Loading data" is also a topic, so a notice has an ellipsis, adds a plea to wait, or is the bare phrase. */
    static boolean isLoadingNotice(TextBlock block) {
        String text = block.text();
        if (!block.isHeading()
                && block.words() <= 2 * MAX_NOTICE_WORDS
                && (Phrases.WAITING.occurIn(text) || isTemplate(block))) {
            return true;
        }
        if (block.words() > MAX_NOTICE_WORDS || block.linkWords() > 0 || !Phrases.LOADING.occurIn(text)) {
            return false;
        }
        String rest = Phrases.LOADING.removeFrom(text);
        return ELLIPSIS.matcher(text).find()
                || (text.contains(",") && block.words() - Words.count(rest) >= 3)
                || (!block.isHeading() && Words.count(Phrases.APOLOGY.removeFrom(Phrases.PAGE.removeFrom(rest))) == 0);
    }

    /** Vue and Angular fill in expressions that stand in the page itself. */
    private static boolean isTemplate(TextBlock block) {
        return block.text().startsWith("{{")
                && block.text().endsWith("}}")
                && !block.element().nameIs("code");
    }

    private static boolean isSpinnerInMain(Element element) {
        return (element.attr("role").equals("progressbar")
                        || element.className().contains("spinner"))
                && element.closest("main, article") != null;
    }

    private static boolean isSkeleton(Element element) {
        return (element.attr("aria-busy").equals("true") || isSkeletonByClass(element))
                && element.selectFirst("img") == null
                && !element.nameIs("img")
                && !element.hasText();
    }

    /** A notice above the page's own heading or text covers the page while it loads, or is for something else. */
    private static boolean isFollowedByContent(TextBlock notice, PageSummary page) {
        List<TextBlock> following = page.blocks()
                .subList(page.blocks().indexOf(notice) + 1, page.blocks().size());
        Element article = notice.element().closest("article");
        int sameSection = 0;
        int laterSections = 0;
        boolean inLaterSection = false;
        for (TextBlock block : following) {
            if (block.headingLevel() == 1) {
                return true;
            }
            inLaterSection |= block.isHeading();
            if (article == null || article.equals(block.element().closest("article"))) {
                sameSection += inLaterSection ? 0 : block.proseWords();
                laterSections += inLaterSection ? block.proseWords() : 0;
            }
        }
        return sameSection > MAX_WORDS_BELOW || sameSection + laterSections > 2 * MAX_WORDS_BELOW;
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
            names.append(namesOf(container)).append(' ');
            container = container.parent();
        }
        return names.toString();
    }

    private static String namesOf(Element element) {
        return element.normalName() + " " + element.id() + " " + element.className();
    }
}
