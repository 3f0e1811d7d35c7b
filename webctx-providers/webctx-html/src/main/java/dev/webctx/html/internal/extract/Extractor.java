package dev.webctx.html.internal.extract;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Supplier;

/** Chooses a page's main content: by a model, and then by rules that favour recall. */
final class Extractor {
    private Extractor() {}

    /** Returns the indexes of the chosen nodes. */
    static BitSet choose(Layout layout, Supplier<Model> model) {
        if (layout.size() == 0) {
            BitSet all = new BitSet();
            all.set(0, layout.tree.size());
            return all;
        }
        boolean documentation = DocumentationTools.made(layout.tree.metadata());
        Optional<float[]> evident = documentation ? DocumentationTools.textInMain(layout) : Optional.empty();
        Selection selection =
                new Selection(layout, evident.orElseGet(() -> model.get().probabilities(layout)));
        Choice choice = new Choice(layout, selection.kept());
        Furniture furniture = new Furniture(choice);
        if (documentation) {
            WholeContainer.keepOfDocumentation(choice, furniture);
        } else if (!Posts.keepIfThread(choice)) {
            WholeContainer.keepIfClear(choice, furniture);
        }
        Holes.close(choice, selection);
        furniture.removeLinkBars();
        return choice.nodes();
    }
}
