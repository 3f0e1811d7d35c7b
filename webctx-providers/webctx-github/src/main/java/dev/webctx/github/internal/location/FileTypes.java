package dev.webctx.github.internal.location;

import java.util.Locale;

/** Tells a file's language from its name. */
public final class FileTypes {
    private FileTypes() {}

    public static boolean isMarkdown(String path) {
        return of(path).equals("markdown");
    }

    public static boolean isPdf(String path) {
        return of(path).equals("pdf");
    }

    /** Returns the name for a code fence, which for most languages is the extension itself, or the empty string. */
    public static String of(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        return switch (name) {
            case "dockerfile", "containerfile" -> "dockerfile";
            case "makefile", "gnumakefile" -> "makefile";
            case "cmakelists.txt" -> "cmake";
            case "gemfile", "rakefile" -> "ruby";
            case "jenkinsfile" -> "groovy";
            default -> name.contains(".") ? ofExtension(name.substring(name.lastIndexOf('.') + 1)) : "";
        };
    }

    private static String ofExtension(String extension) {
        return switch (extension) {
            case "md", "mdx", "mdown", "mkd" -> "markdown";
            case "py", "pyi" -> "python";
            case "js", "mjs", "cjs" -> "javascript";
            case "ts", "mts", "cts" -> "typescript";
            case "rb", "gemspec" -> "ruby";
            case "rs" -> "rust";
            case "kt", "kts" -> "kotlin";
            case "cs" -> "csharp";
            case "fs", "fsx" -> "fsharp";
            case "h" -> "c";
            case "cc", "cxx", "hpp", "hh" -> "cpp";
            case "sh" -> "bash";
            case "ps1" -> "powershell";
            case "pl", "pm" -> "perl";
            case "ex", "exs" -> "elixir";
            case "erl" -> "erlang";
            case "hs" -> "haskell";
            case "ml", "mli" -> "ocaml";
            case "clj", "cljs" -> "clojure";
            case "jl" -> "julia";
            case "gradle" -> "groovy";
            case "tf" -> "hcl";
            case "yml" -> "yaml";
            case "ipynb" -> "json";
            case "htm" -> "html";
            case "patch" -> "diff";
            case "txt" -> "text";
            default -> extension.matches("[a-z][a-z0-9]{0,11}") ? extension : "";
        };
    }
}
