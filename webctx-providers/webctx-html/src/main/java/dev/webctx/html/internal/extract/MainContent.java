package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.PageTree;
import java.util.BitSet;

/** Chooses the nodes that make a page's main content: by the model, and then by rules that favour recall. */
public final class MainContent {
    /** Loaded for the first page that needs it. */
    private static final class Shipped {
        static final Model MODEL = ModelFile.load();

        private Shipped() {}
    }

    private MainContent() {}

    /** Returns the indexes of the chosen nodes. */
    public static BitSet choose(PageTree tree) {
        return Extractor.choose(new Layout(tree), () -> Shipped.MODEL);
    }
}
