package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.ContentBlock;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageMetadata;
import dev.webctx.html.internal.tree.Region;
import dev.webctx.kit.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Recognises a page from a documentation generator, all of whose content container is worth reading. */
final class DocumentationPages {
    private static final List<String> GENERATORS = Words.split("""
            sphinx docutils mkdocs docusaurus docbook javadoc rustdoc doxygen antora asciidoc vitepress vuepress
            starlight gitbook mintlify mediawiki exdoc pdoc makeinfo texi2 pandoc quarto zensical dartdoc""");
    private static final int MAX_ADDRESS_LENGTH = 200;

    private DocumentationPages() {}

    static boolean isGenerated(PageMetadata declared) {
        String generator = declared.first("generator").toLowerCase(Locale.ROOT);
        return GENERATORS.stream().anyMatch(generator::contains)
                || declared.scripts().stream().anyMatch(DocumentationPages::isSphinxScript);
    }

    /** Returns the running text and code of the main landmark with probability 1, if it has any: such a page needs no model. */
    static Optional<float[]> textInMain(BlockLayout layout) {
        float[] probabilities = new float[layout.size()];
        boolean found = false;
        for (int index = 0; index < probabilities.length; index++) {
            ContentBlock block = layout.block(index);
            boolean text = block.isText() || block.is(NodeKind.CODE_BLOCK) || block.headingLevel() == 1;
            if (text && block.element().isIn(Region.MAIN) && !block.element().isInAny(KeptBlocks.FRAME)) {
                probabilities[index] = 1;
                found = true;
            }
        }
        return found ? Optional.of(probabilities) : Optional.empty();
    }

    /** Many Sphinx themes name no generator. */
    private static boolean isSphinxScript(String script) {
        return script.length() < MAX_ADDRESS_LENGTH && script.contains("documentation_options");
    }
}
