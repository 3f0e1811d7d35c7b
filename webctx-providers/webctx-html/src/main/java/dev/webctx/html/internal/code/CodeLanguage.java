package dev.webctx.html.internal.code;

import dev.webctx.kit.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Finds the language that a highlighter declares on a code block, inside it or on its wrappers. */
public final class CodeLanguage {
    private static final int WRAPPERS = 3;
    private static final int ELEMENTS_SEARCHED = 12;
    private static final List<String> ATTRIBUTES =
            List.of("data-language", "data-lang", "data-code-language", "data-code-lang", "language");
    private static final List<String> PREFIXES = Words.split("""
            language- lang- highlight-source- highlight-text- highlight- mw-highlight-lang- src- brush: lang:""");
    private static final Set<String> NOT_LANGUAGES = Set.of(
            "default", "none", "auto", "nohighlight", "undefined", "null", "wrap", "wrapper", "container", "line");
    /** These count even without a prefix, as in {@code class="sourceCode haskell"}. */
    private static final Set<String> WELL_KNOWN = Words.setOf("""
            bash c clojure cpp csharp css dart diff dockerfile elixir erlang go graphql groovy haskell html ini java
            javascript js json jsx julia kotlin lua makefile markdown matlab nginx ocaml perl php powershell python r
            ruby rust scala scss sh shell sql swift toml ts tsx typescript xml yaml yml zig""");

    private CodeLanguage() {}

    /** Returns the language in lower case, or the empty string. */
    public static String of(Element block) {
        String language = innerCode(block).map(code -> declaredOn(code, true)).orElse("");
        Element element = block;
        for (int level = 0; level <= WRAPPERS && element != null && language.isEmpty(); level++) {
            boolean named = level == 0 || element.className().contains("highlight");
            language = element.nameIs("body") || element.nameIs("html") ? "" : declaredOn(element, named);
            element = element.parent();
        }
        return language;
    }

    private static Optional<Element> innerCode(Element block) {
        Element first = block.firstElementChild();
        if (first != null && first.nameIs("code")) {
            return Optional.of(first);
        }
        Stream<Element> inner = block.nameIs("table") || first == null || !first.nameIs("span")
                ? block.stream()
                : block.stream().limit(ELEMENTS_SEARCHED);
        return inner.filter(element -> element.nameIs("code") && element.attributesSize() > 0)
                .findFirst();
    }

    private static String declaredOn(Element element, boolean bareNamesCount) {
        if (element.attributesSize() == 0) {
            return "";
        }
        for (String attribute : ATTRIBUTES) {
            String value = element.attr(attribute).toLowerCase(Locale.ROOT);
            if (isLanguage(value) && (bareNamesCount || value.length() > 2 || WELL_KNOWN.contains(value))) {
                return value;
            }
        }
        // Confluence keeps SyntaxHighlighter's parameters in an attribute of their own.
        String declared = element.className() + " " + element.attr("data-syntaxhighlighter-params");
        String classes = declared.toLowerCase(Locale.ROOT).replace("brush: ", "brush:");
        List<String> names = Words.split(classes.replace(';', ' '));
        for (String name : names) {
            String language = withoutPrefix(name);
            if (isLanguage(language)) {
                return language;
            }
        }
        names.add(element.attr("lang"));
        return bareNamesCount
                ? names.stream().filter(WELL_KNOWN::contains).findFirst().orElse("")
                : "";
    }

    private static String withoutPrefix(String name) {
        for (String prefix : PREFIXES) {
            if (name.startsWith(prefix)) {
                return name.substring(prefix.length());
            }
        }
        return "";
    }

    private static boolean isLanguage(String name) {
        return !name.isEmpty()
                && name.length() <= 30
                && !NOT_LANGUAGES.contains(name)
                && name.chars().allMatch(c -> Character.isLetterOrDigit(c) || "+#._-".indexOf(c) >= 0);
    }
}
