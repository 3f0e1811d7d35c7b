package dev.webctx.html.internal.markdown;

import dev.webctx.html.internal.tree.Box;
import dev.webctx.html.internal.tree.Kind;
import dev.webctx.html.internal.tree.Markup;
import dev.webctx.html.internal.tree.Region;
import java.util.ArrayList;
import java.util.List;

/** The ids that wait for the next line of markdown. The most telling come last, which is the one citations use. */
final class Fragments {
    private static final int MAX_LENGTH = 300;

    private final List<String> incidental = new ArrayList<>();
    private final List<String> structural = new ArrayList<>();

    void add(Box box) {
        Markup markup = box.markup();
        if (box.kind() == Kind.TEXT || box.kind() == Kind.IMAGE) {
            return;
        }
        add(box.kind().isBlock() || box.isIn(Region.HEADING) ? structural : incidental, markup.id());
        if (markup.tag().equals("a")) {
            add(incidental, markup.attribute("name"));
        }
    }

    List<String> take() {
        if (incidental.isEmpty() && structural.isEmpty()) {
            return List.of();
        }
        List<String> all = new ArrayList<>(incidental);
        all.addAll(structural);
        incidental.clear();
        structural.clear();
        return all;
    }

    private static void add(List<String> fragments, String id) {
        if (!id.isEmpty() && id.length() <= MAX_LENGTH) {
            fragments.add(id);
        }
    }
}
