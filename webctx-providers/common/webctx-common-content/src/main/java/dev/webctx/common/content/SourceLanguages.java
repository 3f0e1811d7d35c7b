package dev.webctx.common.content;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.spi.Response;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Tells a source file's language from its name or its media type. */
public final class SourceLanguages {
    private static final Set<String> MARKDOWN = Set.of("md", "markdown", "mdx");
    private static final Set<String> NAMED_BY_EXTENSION = Set.of(
            "c",
            "cpp",
            "css",
            "csv",
            "dart",
            "diff",
            "go",
            "graphql",
            "groovy",
            "ini",
            "java",
            "jsx",
            "lua",
            "properties",
            "proto",
            "r",
            "rst",
            "scala",
            "scss",
            "sh",
            "sql",
            "svelte",
            "swift",
            "toml",
            "tsv",
            "tsx",
            "vue",
            "xml",
            "yaml",
            "zig");
    private static final Map<String, String> BY_EXTENSION = Map.ofEntries(
            Map.entry("cc", "cpp"),
            Map.entry("cs", "csharp"),
            Map.entry("h", "c"),
            Map.entry("hpp", "cpp"),
            Map.entry("js", "javascript"),
            Map.entry("kt", "kotlin"),
            Map.entry("mjs", "javascript"),
            Map.entry("patch", "diff"),
            Map.entry("py", "python"),
            Map.entry("rb", "ruby"),
            Map.entry("rs", "rust"),
            Map.entry("ts", "typescript"),
            Map.entry("yml", "yaml"),
            Map.entry("tf", "hcl"));
    private static final List<String> IN_MEDIA_TYPE =
            List.of("javascript", "xml", "yaml", "toml", "css", "csv", "python", "java");

    private SourceLanguages() {}

    /** Returns the language, or the empty string. */
    public static String of(Response response) {
        String named = ofName(response.url());
        return named.isEmpty()
                ? IN_MEDIA_TYPE.stream()
                        .filter(response.mediaType()::endsWith)
                        .findFirst()
                        .orElse("")
                : named;
    }

    static boolean isSourceFile(URI url) {
        return !ofName(url).isEmpty();
    }

    /** Returns whether the URL names a markdown file. */
    public static boolean isMarkdownFile(URI url) {
        String name = fileName(url);
        return MARKDOWN.contains(extension(url)) || name.equals("llms.txt") || name.equals("llms-full.txt");
    }

    /** Returns the last segment of the path. */
    public static String fileName(URI url) {
        String path = requireNonNullElse(url.getPath(), "");
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static String ofName(URI url) {
        String extension = extension(url);
        return NAMED_BY_EXTENSION.contains(extension) ? extension : BY_EXTENSION.getOrDefault(extension, "");
    }

    private static String extension(URI url) {
        String name = fileName(url);
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
