package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.Declarations;
import java.util.List;
import java.util.Locale;

/** Recognises a page from a documentation generator, all of whose content container is worth reading. */
final class DocumentationTools {
    private static final List<String> GENERATORS = List.of(
            "sphinx",
            "docutils",
            "mkdocs",
            "docusaurus",
            "docbook",
            "javadoc",
            "rustdoc",
            "doxygen",
            "antora",
            "asciidoc",
            "vitepress",
            "vuepress",
            "starlight",
            "gitbook",
            "mintlify",
            "mediawiki",
            "exdoc",
            "pdoc",
            "makeinfo",
            "texi2",
            "pandoc",
            "quarto",
            "zensical",
            "dartdoc");
    private static final int MAX_ADDRESS_LENGTH = 200;

    private DocumentationTools() {}

    static boolean made(Declarations declared) {
        String generator = declared.first("generator").toLowerCase(Locale.ROOT);
        return GENERATORS.stream().anyMatch(generator::contains)
                || declared.scripts().stream().anyMatch(DocumentationTools::isSphinxScript);
    }

    /** Many Sphinx themes name no generator. */
    private static boolean isSphinxScript(String script) {
        return script.length() < MAX_ADDRESS_LENGTH && script.contains("documentation_options");
    }
}
