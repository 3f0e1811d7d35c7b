package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.PageTree;
import java.util.BitSet;

/** Chooses the boxes that make a page's main content: by the model, and then by rules that favour recall. */
public final class MainContent {
    private static final Model SHIPPED = ModelFile.load();

    private MainContent() {}

    /** Returns the indexes of the chosen boxes. */
    public static BitSet choose(PageTree tree) {
        return Extractor.choose(new Layout(tree), SHIPPED);
    }
}
