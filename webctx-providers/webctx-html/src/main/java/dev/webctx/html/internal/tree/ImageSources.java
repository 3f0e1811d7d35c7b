package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ElementInfo;
import java.util.List;

/** Finds the picture behind an {@code img}, which lazy loaders keep in attributes of their own. */
final class ImageSources {
    private static final List<String> SOURCES = List.of("data-src", "data-lazy-src", "data-original", "src");
    private static final List<String> SOURCE_SETS = List.of("srcset", "data-srcset");
    private static final int MAX_ICON_PIXELS = 20;

    private ImageSources() {}

    /** Returns the source, or the empty string for an inline image, an icon or a tracking pixel. */
    static String source(ElementInfo image) {
        int size = Math.max(pixels(image, "width"), pixels(image, "height"));
        if (size <= MAX_ICON_PIXELS) {
            return "";
        }
        for (String attribute : SOURCES) {
            String source = image.attribute(attribute).strip();
            if (isAddress(source)) {
                return source;
            }
        }
        for (String attribute : SOURCE_SETS) {
            String first = image.attribute(attribute).strip().split(" ", 2)[0];
            if (isAddress(first)) {
                return first.endsWith(",") ? first.substring(0, first.length() - 1) : first;
            }
        }
        return "";
    }

    /** Returns whether the image stands for its description, as an emoji does. */
    static boolean isCharacter(ElementInfo image) {
        return image.classes().contains("emoji") || image.classes().contains("smil");
    }

    private static int pixels(ElementInfo image, String side) {
        return image.attribute(side).endsWith("%") ? Integer.MAX_VALUE : image.number(side, Integer.MAX_VALUE);
    }

    private static boolean isAddress(String source) {
        return !source.isEmpty() && !source.regionMatches(true, 0, "data:", 0, 5);
    }
}
