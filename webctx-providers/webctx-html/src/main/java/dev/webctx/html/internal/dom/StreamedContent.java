package dev.webctx.html.internal.dom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** Does what React's inline script would: moves each streamed segment to its placeholder, in place of the fallback. */
public final class StreamedContent {
    private static final Pattern SEGMENT_ID = Pattern.compile("(.{0,40})S:(\\p{XDigit}+)");
    /** Each move renumbers the placeholder's siblings. */
    private static final int MAX_SEGMENTS = 1000;

    private StreamedContent() {}

    public static void moveIntoPlace(Document document) {
        Map<String, Element> placeholders = new HashMap<>();
        Map<String, Element> segments = new LinkedHashMap<>();
        for (Element element : document.getElementsByAttribute("id")) {
            if (element.nameIs("template")) {
                placeholders.put(element.id(), element);
            } else if (isSegment(element) && segments.size() < MAX_SEGMENTS) {
                segments.put(element.id(), element);
            }
        }
        segments.forEach((id, segment) -> {
            Element boundary = placeholders.remove(SEGMENT_ID.matcher(id).replaceFirst("$1B:$2"));
            Element place = boundary != null ? boundary : placeholders.remove(id.replace("S:", "P:"));
            segment.removeAttr("hidden").removeAttr("id");
            if (place != null && place.hasParent() && !place.parents().contains(segment)) {
                if (boundary != null) {
                    hideFallback(boundary);
                }
                place.replaceWith(segment);
            }
        });
    }

    public static boolean isSegment(Element element) {
        return element.hasAttr("hidden") && SEGMENT_ID.matcher(element.id()).matches();
    }

    /** The fallback runs to the comment that closes the boundary; boundaries nest. */
    private static void hideFallback(Element boundary) {
        List<Node> fallback = new ArrayList<>();
        int open = 1;
        for (Node node = boundary.nextSibling(); node != null; node = node.nextSibling()) {
            String mark = node instanceof Comment comment ? comment.getData() : "";
            open += mark.startsWith("$") ? 1 : mark.equals("/$") ? -1 : 0;
            if (open == 0) {
                fallback.forEach(part -> part.replaceWith(new Comment("")));
                return;
            }
            fallback.add(node);
        }
    }
}
