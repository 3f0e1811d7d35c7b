package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ElementInfo;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Finds the picture behind an {@code img}, which lazy loaders keep in attributes and elements of their own. */
final class ImageSources {
    private static final List<String> LAZY_SOURCES =
            List.of("data-src", "data-lazy-src", "data-original", "data-lazy", "data-original-src", "data-echo");
    private static final List<String> SOURCE_SETS = List.of("data-srcset", "data-lazy-srcset", "srcset");
    private static final Pattern PLACEHOLDER = Pattern.compile(
            "(?i)(?:blank|spacer|pixel|transparent|empty|1x1|gr[ae]y|loading|loader|spinner|(?:lazy[\\w-]{0,8})?placeholder|lazy|lazyload)\\.\\w++");
    private static final int MAX_ICON_PIXELS = 20;

    private ImageSources() {}

    /** Returns the source, or the empty string for an inline image, an icon or a tracking pixel. */
    static String source(ElementInfo image) {
        if (Math.max(pixels(image, "width"), pixels(image, "height")) <= MAX_ICON_PIXELS) {
            return "";
        }
        Element element = image.element();
        String source = ownSource(element);
        Element parent = element.parent();

        if (source.isEmpty()) {
            source = fallbackAfter(element);
        }
        if (source.isEmpty() && parent != null && parent.nameIs("picture")) {
            source = fallbackAfter(parent);
            source = source.isEmpty() ? ownSource(parent.firstElementChild()) : source;
        }
        return source;
    }

    /** Returns whether the image stands for its description, as an emoji does. */
    static boolean isCharacter(ElementInfo image) {
        return image.classes().contains("emoji") || image.classes().contains("smil");
    }

    /** Returns the declared width or height, or the largest integer if there is none in pixels. */
    static int pixels(ElementInfo element, String side) {
        return element.attribute(side).endsWith("%") ? Integer.MAX_VALUE : element.number(side, Integer.MAX_VALUE);
    }

    private static String ownSource(@Nullable Element image) {
        if (image == null) {
            return "";
        }
        for (String attribute : LAZY_SOURCES) {
            String source = image.attr(attribute).strip();
            if (isAddress(source) && (source.contains(".") || source.contains("/"))) {
                return source;
            }
        }
        String source = image.attr("src").strip();
        if (isAddress(source)
                && !PLACEHOLDER
                        .matcher(source)
                        .region(source.lastIndexOf('/') + 1, source.length())
                        .matches()) {
            return source;
        }
        for (String attribute : SOURCE_SETS) {
            String first = image.attr(attribute).strip().split(" ", 2)[0];
            if (isAddress(first)) {
                return first.endsWith(",") ? first.substring(0, first.length() - 1) : first;
            }
        }
        return sourceUnderOtherName(image);
    }

    /** Behind a placeholder, each lazy loader has its own name for the address. */
    private static String sourceUnderOtherName(Element image) {
        for (Attribute attribute : image.attributes()) {
            String name = attribute.getKey();
            String value = attribute.getValue().strip();
            if (name.startsWith("data-")
                    && (name.endsWith("src") || name.endsWith("url"))
                    && isAddress(value)
                    && value.contains("/")) {
                return value;
            }
        }
        return "";
    }

    /** Returns the source of the copy that a {@code noscript} element offers right after the image. */
    private static String fallbackAfter(Element image) {
        Element next = image.nextElementSibling();
        return next != null && next.nameIs("noscript") ? ownSource(next.firstElementChild()) : "";
    }

    private static boolean isAddress(String source) {
        return !source.isEmpty() && !source.regionMatches(true, 0, "data:", 0, 5);
    }
}
