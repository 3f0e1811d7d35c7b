package dev.webctx.ranking;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.Chunk;
import dev.webctx.ranking.TermIndex.Clause;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Ties a name in a query to the place that defines it, as against the many that use it.
 *
 * <p>A page defines the name that its title starts with. A chunk defines the name that is its heading, or that it starts
 * with as code, or that its anchor and its first line share. Each is indexed under the endings of its qualified form:
 * {@code util.List.add}, {@code List.add} and {@code add}.
 */
final class ApiNames {
    private static final String NAME = "-{0,2}[\\p{Alpha}_$][\\w$-]{0,99}+(?:(?:\\.|::|#)[\\w$-]{1,99}+){0,15}+";
    private static final String TYPE_PARAMETERS = "(?:\\\\?<[^()]{0,200}>)?";
    private static final String KIND = "(?:(?i:class|interface|enum|record|struct|trait|module|package|function) )?";
    private static final Pattern TITLE =
            Pattern.compile(KIND + "(" + NAME + ")" + TYPE_PARAMETERS + "(?:$|\\(| [-(|–—·:]| in |: )");
    private static final Pattern HEADING = Pattern.compile("(" + NAME + ")" + TYPE_PARAMETERS + "(?: ?\\(.*)?");
    private static final Pattern TERM = Pattern.compile("[ >]*+(?:[-+*] )?\\*{0,2}`(" + NAME + ")(?:[`(=]| [(=<\\[])");
    private static final Pattern ANCHOR = Pattern.compile("(" + NAME + ")(\\(.*\\))?");
    private static final Pattern QUERY =
            Pattern.compile("[`'\"@]*+" + KIND + "(" + NAME + ")" + TYPE_PARAMETERS + " ?(\\(.*\\))?[`'\"?]*+");
    private static final Pattern NAME_IN_TEXT = Pattern.compile(NAME);
    private static final Pattern LIKE_CODE = Pattern.compile("^-|[._:#]|\\p{Ll}\\p{Lu}|\\p{Lu}{2}\\p{Ll}{2}");
    private static final Pattern QUALIFIER_OR_TYPE_ARGUMENTS = Pattern.compile("\\w++\\.(?=\\w)|<[^()]*>|\\s");
    private static final int PAGE_PARTS = 12;
    private static final int MEMBER_PARTS = 3;
    private static final int MAX_NAMES_IN_QUESTION = 8;

    // Terms start with a mark, so that one field holds every kind.
    private static final String EXACT = "=";
    private static final String ANY_CASE = "~";
    private static final String PAGE = "^";

    private ApiNames() {}

    /**
     * Returns the terms of the names that each chunk defines, and of its {@link Subjects}.
     *
     * @param definitions what the site says that chunks define, which prevails over what others seem to define
     */
    static List<List<String>> definedBy(List<Chunk> chunks, Map<Integer, String> definitions, WordAnalyzer analyzer) {
        Map<Integer, List<String>> declared = new HashMap<>();
        definitions.forEach((chunk, name) -> declared.put(chunk, ofDefinition(name)));
        Set<String> taken = new HashSet<>();
        declared.values().forEach(taken::addAll);
        List<List<String>> terms = new ArrayList<>();
        List<String> pageName = chunks.isEmpty() ? List.of() : pageName(chunks.get(0));
        int top = Math.max(0, firstUnderHeading(chunks));
        for (int i = 0; i < chunks.size(); i++) {
            Chunk chunk = chunks.get(i);
            Set<String> own = new LinkedHashSet<>();
            if (i == top) {
                addPage(pageName, own);
                own.addAll(Subjects.ofTitle(chunk.title(), analyzer));
            }
            boolean newHeading =
                    i == 0 || !chunk.headings().equals(chunks.get(i - 1).headings());
            boolean newAnchor = i == 0 || !chunk.url().equals(chunks.get(i - 1).url());
            addMembers(chunk, newHeading, newAnchor, pageName, own);
            if (newHeading && !chunk.headings().isEmpty()) {
                own.addAll(
                        Subjects.ofHeading(chunk.headings().get(chunk.headings().size() - 1), analyzer));
            }
            own.removeIf(taken::contains);
            own.addAll(declared.getOrDefault(i, List.of()));
            terms.add(List.copyOf(own));
        }
        return terms;
    }

    /** Returns the terms of a name that is known in full, such as {@code java.util.List.add(int, E)}. */
    private static List<String> ofDefinition(String definition) {
        int parameters = definition.indexOf('(');
        String name = parameters < 0 ? definition : definition.substring(0, parameters);
        List<String> parts = parts(name);
        if (parts.isEmpty() || name.contains(" ")) {
            return List.of();
        }
        Set<String> terms = new LinkedHashSet<>();
        addMember(List.of(), name, terms);
        terms.add(EXACT + ending(parts, MEMBER_PARTS));
        terms.add(EXACT + ending(parts, PAGE_PARTS));
        // The whole of a name outranks the same words at the end of a longer one.
        terms.add(PAGE + ending(parts, PAGE_PARTS));
        if (parameters >= 0) {
            terms.add(signature(name, definition.substring(parameters)));
        }
        return List.copyOf(terms);
    }

    /** Returns clauses whose sum is what a definition adds to its page's score, where the best text earns 1. */
    static List<Clause> clauses(String query) {
        List<Clause> clauses = new ArrayList<>();
        Matcher whole = QUERY.matcher(query.strip());
        if (whole.matches()) {
            String name = whole.group(1);
            boolean surelyName =
                    whole.group(2) != null || LIKE_CODE.matcher(name).find();
            // A plain word is often meant as a word, so it wins outright only as the name of a page.
            addClauses(name, surelyName ? 2 : 0.2f, 2, clauses);
            if (whole.group(2) != null) {
                clauses.add(new Clause(SearchField.NAMES, signature(name, whole.group(2)), 0.5f));
            }
            return clauses;
        }
        NAME_IN_TEXT
                .matcher(query)
                .results()
                .map(name -> name.group())
                .filter(name -> LIKE_CODE.matcher(name).find())
                .distinct()
                .limit(MAX_NAMES_IN_QUESTION)
                .forEach(name -> addClauses(name, 0.04f, 0.04f, clauses));
        return clauses;
    }

    private static void addClauses(String name, float weight, float pageWeight, List<Clause> clauses) {
        String dotted = ending(parts(name), PAGE_PARTS);
        String member = ending(parts(name), MEMBER_PARTS);
        clauses.add(new Clause(SearchField.NAMES, EXACT + dotted, weight));
        clauses.add(new Clause(SearchField.NAMES, ANY_CASE + member.toLowerCase(Locale.ROOT), weight));
        clauses.add(new Clause(SearchField.NAMES, PAGE + dotted, pageWeight));
    }

    private static int firstUnderHeading(List<Chunk> chunks) {
        return IntStream.range(0, chunks.size())
                .filter(i -> !chunks.get(i).headings().isEmpty())
                .findFirst()
                .orElse(0);
    }

    /** A file that has its page's name, as in Javadoc and rustdoc, lies in folders that spell the package. */
    private static List<String> pageName(Chunk chunk) {
        Matcher title = TITLE.matcher(chunk.title());
        if (!title.lookingAt()) {
            return List.of();
        }
        String name = title.group(1);
        String path = requireNonNullElse(chunk.url().getPath(), "").replaceFirst("\\.html?$", "");
        int file = path.lastIndexOf('/') + 1;
        if (!path.substring(file).equals(name) && !path.endsWith("." + name)) {
            return parts(name);
        }
        return parts(path.substring(0, file).replaceAll("[/\\s]", ".") + name);
    }

    private static void addMembers(
            Chunk chunk, boolean newHeading, boolean newAnchor, List<String> pageName, Set<String> terms) {
        String heading = chunk.headings().isEmpty()
                ? ""
                : chunk.headings().get(chunk.headings().size() - 1);
        Matcher named = HEADING.matcher(heading);
        if (newHeading && named.matches()) {
            addMember(pageName, named.group(1), terms);
        }
        if (!newAnchor || chunk.url().getFragment() == null) {
            return;
        }
        String firstLine = chunk.text()
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .findFirst()
                .orElse("");
        Matcher term = TERM.matcher(firstLine);
        if (!newHeading && term.lookingAt()) {
            addMember(pageName, term.group(1), terms);
        }
        Matcher anchor = ANCHOR.matcher(chunk.url().getFragment());
        if (anchor.matches() && firstLine.contains("`") && firstLine.contains(lastPart(anchor.group(1)))) {
            addMember(pageName, anchor.group(1), terms);
            if (anchor.group(2) != null) {
                terms.add(signature(anchor.group(1), anchor.group(2)));
            }
        }
    }

    /** Long endings of members would be most of an API reference's terms, so only short ones are kept. */
    private static void addMember(List<String> pageName, String name, Set<String> terms) {
        List<String> qualified = new ArrayList<>(pageName);
        qualified.addAll(parts(name));
        for (int length = 1; length <= Math.min(MEMBER_PARTS, qualified.size()); length++) {
            String ending = ending(qualified, length);
            terms.add(ANY_CASE + ending.toLowerCase(Locale.ROOT));
            if (length < MEMBER_PARTS) {
                terms.add(EXACT + ending);
            }
        }
    }

    private static void addPage(List<String> parts, Set<String> terms) {
        for (int length = 1; length <= Math.min(PAGE_PARTS, parts.size()); length++) {
            String ending = ending(parts, length);
            terms.addAll(List.of(EXACT + ending, PAGE + ending, ANY_CASE + ending.toLowerCase(Locale.ROOT)));
        }
    }

    private static String ending(List<String> parts, int length) {
        return String.join(".", parts.subList(Math.max(0, parts.size() - length), parts.size()));
    }

    /** Tells overloads apart: {@code add(int,Object)} for {@code List.add(int, java.lang.Object)}. */
    private static String signature(String name, String parameters) {
        String types = QUALIFIER_OR_TYPE_ARGUMENTS.matcher(parameters).replaceAll("");
        return lastPart(name) + types.substring(0, Math.min(types.length(), 200));
    }

    private static String lastPart(String name) {
        List<String> parts = parts(name);
        return parts.get(parts.size() - 1);
    }

    private static List<String> parts(String name) {
        List<String> parts = new ArrayList<>(
                List.of(name.replace("::", ".").replace('#', '.').split("\\.")));
        parts.removeIf(String::isEmpty);
        return parts;
    }
}
