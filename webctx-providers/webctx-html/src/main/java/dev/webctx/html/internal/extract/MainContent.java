package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.model.BlockClassifier;
import dev.webctx.html.internal.extract.model.ModelFile;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import java.util.BitSet;
import java.util.function.Function;

/** Chooses the nodes that make a page's main content: by a classifier, and then by rules that favour recall. */
public final class MainContent {
    /** Loaded for the first page that needs it. */
    private static final class Shipped {
        static final BlockClassifier CLASSIFIER = ModelFile.load();

        private Shipped() {}
    }

    private MainContent() {}

    /** Returns the indexes of the chosen nodes. */
    public static BitSet choose(PageTree tree) {
        return choose(new BlockLayout(tree), layout -> Shipped.CLASSIFIER.probabilities(layout));
    }

    /** Chooses with the given classifier, so that training can score one that has not seen the page. */
    public static BitSet choose(BlockLayout layout, Function<BlockLayout, float[]> classifier) {
        if (layout.size() == 0) {
            return layout.tree().allIndexes();
        }
        boolean documentation = DocumentationPages.isGenerated(layout.tree().metadata());
        float[] probabilities =
                documentation ? DocumentationPages.textInMain(layout).orElse(null) : null;
        if (probabilities == null) {
            probabilities = classifier.apply(layout);
            ruleOutDialogs(layout, probabilities);
        }
        BlockScores scores = new BlockScores(layout, probabilities);
        KeptBlocks kept = new KeptBlocks(layout, scores.kept());
        BoilerplateFilter boilerplate = new BoilerplateFilter(kept);
        if (documentation) {
            new ContainerRule(kept, boilerplate).keepDocumentation();
        } else if (!new ThreadRule(kept).keepIfThread()) {
            new ContainerRule(kept, boilerplate).keepIfClear();
        }
        BodyTextRule.keepParagraphs(kept);
        BodyTextRule.keepLead(kept);
        new GapFiller(kept, scores).fill();
        if (!documentation) {
            boilerplate.removeEmptySections();
        }
        boilerplate.removeLinkBars();
        ApiViewerRule.keep(kept);
        return new AnnotationRule(kept).keep();
    }

    /** A dialog covers the page, and may well be longer. It is the content only if it has the title or all the text. */
    private static void ruleOutDialogs(BlockLayout layout, float[] probabilities) {
        boolean titled =
                layout.title() >= 0 && layout.block(layout.title()).element().isIn(Region.DIALOG);
        if (titled
                || layout.blocks().stream()
                        .noneMatch(block -> (block.isText() || block.headingLevel() == 1)
                                && !block.element().isInAny(KeptBlocks.FRAME))) {
            return;
        }
        for (int block = 0; block < probabilities.length; block++) {
            PageNode element = layout.block(block).element();
            // Within the content, a dialog is a drawer with more of it, such as a product's details.
            if (element.isIn(Region.DIALOG) && !element.isInContent()) {
                probabilities[block] = 0;
            }
        }
    }
}
