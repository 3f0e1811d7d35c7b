package dev.webctx.html.internal.verdict;

import dev.webctx.kit.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * What the detectors look at: a short page's own text and fields, without its menus, sidebars and footer.
 *
 * @param visible the visible elements outside those
 * @param allLinkWords the number of words in all links, those of menus included
 */
record PageSummary(Document dom, List<TextBlock> blocks, List<Element> visible, int allLinkWords) {
    private static final int MAX_SCRIPTS = 500;
    private static final int SCRIPT_CHARACTERS_SEARCHED = 4096;
    private static final int MAX_TITLE_LENGTH = 300;
    private static final Pattern TITLE_SEPARATOR = Pattern.compile(" (?:[-–—·•»«/~]|::) |[|｜_]");

    /** Returns the number of words, those in links and headings included. */
    int words() {
        return blocks.stream().mapToInt(TextBlock::words).sum();
    }

    /** Returns the number of words that are in neither a link nor a heading. */
    int proseWords() {
        return blocks.stream().mapToInt(TextBlock::proseWords).sum();
    }

    String text() {
        return String.join(" ", blocks.stream().map(TextBlock::text).toList());
    }

    /** Returns the visible elements outside menus, sidebars and footer that have one of the names. */
    List<Element> elements(String... names) {
        List<String> wanted = List.of(names);
        return visible.stream()
                .filter(element -> wanted.contains(element.normalName()))
                .toList();
    }

    boolean hasBlock(Predicate<TextBlock> test) {
        return blocks.stream().anyMatch(test);
    }

    /** Returns the blocks that begin before one of the page's visible elements. */
    List<TextBlock> blocksBefore(Element element) {
        Set<Element> earlier = new HashSet<>(visible.subList(0, visible.indexOf(element)));
        return blocks.stream()
                .takeWhile(block -> earlier.contains(block.element()))
                .toList();
    }

    boolean hasElement(Predicate<Element> test) {
        return visible.stream().anyMatch(test);
    }

    String title() {
        return Texts.abbreviate(dom.title(), MAX_TITLE_LENGTH);
    }

    /** Returns the parts of the title, one of which is usually the site's name. */
    List<String> titleParts() {
        return List.of(TITLE_SEPARATOR.split(title()));
    }

    /** Returns the headings that come before any sentence, and any other of the top level. */
    List<String> headlines() {
        List<String> headlines = new ArrayList<>();
        int prose = 0;
        for (TextBlock block : blocks) {
            prose = Math.max(prose, block.proseWords());
            if (block.headingLevel() == 1 || (block.isHeading() && prose < TextBlock.SENTENCE_WORDS)) {
                headlines.add(block.text());
            }
        }
        return headlines;
    }

    /** Returns the scripts that a browser would run or that hold data for one. */
    List<Element> scripts() {
        return dom.getElementsByTag("script").stream()
                .filter(script -> !script.attr("type").contains("ld+json"))
                .limit(MAX_SCRIPTS)
                .toList();
    }

    /** Returns whether the address of a script or frame, or the start of an inline script, has the mark. */
    boolean loads(Pattern mark) {
        List<Element> loaders = new ArrayList<>(scripts());
        loaders.addAll(dom.select("iframe, frame"));
        for (Element loader : loaders) {
            String source = loader.hasAttr("src") ? loader.attr("src") : loader.data();
            if (mark.matcher(source)
                    .region(0, Math.min(source.length(), SCRIPT_CHARACTERS_SEARCHED))
                    .find()) {
                return true;
            }
        }
        return false;
    }
}
