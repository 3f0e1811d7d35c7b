package dev.webctx.internal.index.files;

import dev.webctx.kit.text.TextDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The rules of the {@code .gitignore} files that apply in one folder, as gitignore(5) gives them. Immutable. */
record GitIgnore(List<Rule> rules) {
    private static final GitIgnore NONE = new GitIgnore(List.of());
    private static final Pattern TOKEN = Pattern.compile("(?<![^/])\\*\\*(?:/|$)|\\*+|\\[[!^]?+]?+[^]]*+]|\\\\?.");

    /** The pattern matches a whole path. */
    record Rule(Pattern pattern, boolean negated, boolean onlyFolders) {}

    /** Returns the rules of the repository that a folder lies in. They do not count if they leave out the folder itself. */
    static GitIgnore above(Path folder) throws IOException {
        Deque<Path> parents = new ArrayDeque<>();
        for (Path at = folder; !Files.exists(at.resolve(".git")); parents.push(at)) {
            at = at.getParent();
            if (at == null) {
                return NONE;
            }
        }
        GitIgnore found = NONE;
        for (Path parent : parents) {
            found = found.within(parent);
        }
        for (Path at = folder; at != null; at = at.getParent()) {
            if (found.ignores(at, true)) {
                return NONE;
            }
        }
        return found;
    }

    /** Returns these rules with those of a folder's own file. */
    GitIgnore within(Path folder) throws IOException {
        Path file = folder.resolve(".gitignore");
        if (!Files.isRegularFile(file)) {
            return this;
        }
        List<Rule> all = new ArrayList<>(rules);
        String prefix = Pattern.quote(text(folder).replaceFirst("/?$", "/"));
        for (String line :
                TextDecoder.decode(Files.readAllBytes(file), "").lines().toList()) {
            String glob = line.replaceFirst("(?<!\\\\) +$", "");
            if (!glob.isEmpty() && !glob.startsWith("#")) {
                rule(prefix, glob).ifPresent(all::add);
            }
        }
        return new GitIgnore(all);
    }

    /** The last rule that matches decides. */
    boolean ignores(Path file, boolean isFolder) {
        String path = rules.isEmpty() ? "" : text(file);
        for (int i = rules.size() - 1; i >= 0; i--) {
            Rule rule = rules.get(i);
            if ((isFolder || !rule.onlyFolders) && rule.pattern.matcher(path).matches()) {
                return !rule.negated;
            }
        }
        return false;
    }

    /** Like git, it passes over a pattern that is not valid. */
    private static Optional<Rule> rule(String prefix, String line) {
        String glob = Normalizer.normalize(line, Normalizer.Form.NFC)
                .replaceFirst("^!", "")
                .replaceFirst("/$", "");
        String regex = TOKEN.matcher(glob.replaceFirst("^/", ""))
                .replaceAll(token -> Matcher.quoteReplacement(regexOf(token.group())));
        try {
            Pattern pattern = Pattern.compile(prefix + (glob.contains("/") ? "" : "(?:.*/)?") + regex, Pattern.DOTALL);
            return Optional.of(new Rule(pattern, line.startsWith("!"), line.endsWith("/")));
        } catch (PatternSyntaxException invalid) {
            return Optional.empty();
        }
    }

    private static String regexOf(String token) {
        if (token.startsWith("[") && token.length() > 1) {
            return token.replaceFirst("^\\[!", "[^");
        }
        return switch (token) {
            case "**/" -> "(?:.*/)?";
            case "**" -> ".+";
            case "?" -> "[^/]";
            default -> token.startsWith("*") ? "[^/]*" : Pattern.quote(token.replaceFirst("^\\\\(?=.)", ""));
        };
    }

    private static String text(Path file) {
        return Normalizer.normalize(file.toUri().getPath(), Normalizer.Form.NFC).replaceFirst("(?<=.)/$", "");
    }
}
