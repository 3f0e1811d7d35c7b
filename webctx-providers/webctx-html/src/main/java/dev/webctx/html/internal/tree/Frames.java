package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ElementInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Finds the documents that a page embeds, and the one that is the whole page. */
final class Frames {
    private static final int MAX_TRACKER_PIXELS = 20;
    private static final int MAX_SEARCHED_LENGTH = 300;
    private static final int MAX_FRAMES = 20;
    private static final double MAIN_SHARE = 0.55;
    private static final double ASSUMED_WINDOW_PIXELS = 1000;
    private static final List<String> SOURCES = List.of("data-src", "data-lazy-src", "src", "data");
    /** Advertising, tracking, captchas and social buttons, by address, name or title. */
    private static final Pattern NO_CONTENT = Pattern.compile(
            "doubleclick|googlesyndication|googletagmanager|adsystem|advert|(?<![a-z])ads?(?![a-z])|captcha|turnstile"
                    + "|/plugins/(?:like|share|page)|(?:tweet|follow)_button|ghbtns|/pixel|consent|newsletter");

    private static final Pattern MAIN_NAME = Pattern.compile("(?i)main|content(?!s)|classframe|body|haupt");

    private Frames() {}

    /** Returns the address of an embedded document, or the empty string if it is no content. */
    static String source(ElementInfo frame) {
        if (frame.attribute("type").startsWith("image/")
                || frame.attribute("data").endsWith(".svg")) {
            return "";
        }
        if (Math.min(ImageSources.pixels(frame, "width"), ImageSources.pixels(frame, "height")) <= MAX_TRACKER_PIXELS) {
            return "";
        }
        for (String attribute : SOURCES) {
            String source = frame.attribute(attribute).strip();
            String start = source.substring(0, Math.min(source.length(), MAX_SEARCHED_LENGTH))
                    .toLowerCase(Locale.ROOT);
            if (!start.isEmpty()
                    && !start.startsWith("about:")
                    && !start.startsWith("javascript:")
                    && !start.startsWith("data:")) {
                String names = (frame.id() + " " + frame.classes()).toLowerCase(Locale.ROOT);

                Matcher noContent = NO_CONTENT.matcher(start.contains("//") ? start + " " + names : names);
                return noContent.find() ? "" : source;
            }
        }
        return "";
    }

    /** Returns what the page calls the frame, or the empty string. */
    static String title(ElementInfo frame) {
        return frame.attribute(frame.attribute("title").isBlank() ? "aria-label" : "title")
                .strip();
    }

    /** Returns the address of the frame that holds all of a page's content, or the empty string. */
    static String wholePage(List<PageNode> nodes) {
        int margins = Region.NAVIGATION.bit() | Region.HEADER.bit() | Region.FOOTER.bit() | Region.ASIDE.bit();
        List<PageNode> frames = new ArrayList<>();
        for (PageNode node : nodes) {
            if (node.kind() == NodeKind.FRAME && !node.isInAny(margins)) {
                frames.add(node);
            }
            boolean ownText = node.kind().isContent() && node.words() > node.linkWords() && !node.isInAny(margins);
            if (ownText || frames.size() > MAX_FRAMES) {
                return "";
            }
        }
        if (frames.size() == 1) {
            // Amid a site's own menus, another site's frame is a player or a form, whose address says more.
            String source = frames.get(0).target();
            return nodes.get(0).words() == 0 || !source.contains("//") ? source : "";
        }
        return mainOfFrameset(frames);
    }

    private static String mainOfFrameset(List<PageNode> frames) {
        String named = "";
        for (PageNode frame : frames) {
            if (frame.info().tag().equals("frame")) {
                if (shareOfWindow(frame.info().element()) > MAIN_SHARE) {
                    return frame.target();
                }
                named = MAIN_NAME.matcher(frame.info().attribute("name")).find() ? frame.target() : named;
            }
        }
        return named;
    }

    private static double shareOfWindow(Element frame) {
        double share = 1;
        Element part = frame;
        for (Element set = frame.parent(); set != null && set.nameIs("frameset"); set = set.parent()) {
            String sizes = set.attr("cols").contains(",") ? set.attr("cols") : set.attr("rows");
            share *= shareAt(sizes.split(",", MAX_FRAMES), part.elementSiblingIndex());
            part = set;
        }
        return share;
    }

    /** Takes sizes such as {@code 20%}, {@code 200} and {@code *}, of which the stars divide what is left. */
    private static double shareAt(String[] sizes, int index) {
        double fixed = 0;
        int stars = 0;
        for (String size : sizes) {
            fixed += fixedShare(size);
            stars += size.contains("*") || size.isBlank() ? 1 : 0;
        }
        if (index >= sizes.length) {
            return 0;
        }
        boolean star = sizes[index].contains("*") || sizes[index].isBlank();
        return star ? Math.max(0, 1 - fixed) / stars : fixedShare(sizes[index]) / (stars > 0 ? 1 : fixed);
    }

    private static double fixedShare(String size) {
        String digits = size.replaceAll("\\..*|\\D", "");
        if (size.contains("*") || digits.isEmpty() || digits.length() > 4) {
            return 0;
        }
        return Integer.parseInt(digits) / (size.contains("%") ? 100 : ASSUMED_WINDOW_PIXELS);
    }
}
