package dev.webctx.ranking;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.Chunk;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns pages into terms. It remembers the words that it has seen, so keep one for many pages. Not thread-safe. */
public final class PageAnalyzer {
    /** Raised whenever the same page would give other terms. A store then analyses its documents again. */
    public static final int VERSION = 2;

    private static final int WORDS_FOR_DETECTION = 300;
    private static final double WORDS_PER_STEM = 0.25;
    /** The lists of names that Javadoc and Sphinx generate. They have every word, and explain none. */
    private static final Pattern GENERATED_LIST = Pattern.compile(
            "(?:/(?:index-all|index-files/index-\\d+|genindex[^/]*|py-modindex|all(?:classes|packages)[-\\w]*)"
                    + "|/class-use/[^/]+|/package-use|/(?:overview|package)-tree)(?:\\.html|/)$");

    private final Map<Language, TermNumbers> vocabularies = new EnumMap<>(Language.class);
    private final @Nullable Language stemmer;

    /** Creates an analyzer. */
    public PageAnalyzer() {
        this(null);
    }

    private PageAnalyzer(@Nullable Language stemmer) {
        this.stemmer = stemmer;
    }

    /**
     * Returns an analyzer for the pages of another program's index, which stems as that program did.
     *
     * @param titles some of the index's titles
     * @param isStem whether the index has a term
     */
    public static PageAnalyzer stemmingLike(List<String> titles, Predicate<String> isStem) {
        return new PageAnalyzer(Language.ofStems(titles, isStem));
    }

    /**
     * Returns the terms of a page. Stop words are among them, so that a query of nothing else still finds something.
     *
     * @param languageTag as the page declares it, or the empty string
     */
    public AnalyzedPage analyze(List<Chunk> chunks, String languageTag) {
        return analyze(chunks, languageTag, Map.of(), List.of());
    }

    /**
     * Returns the terms of a page that another program's index describes, for a {@link MemoryIndex}.
     *
     * @param definitions the qualified names that chunks define, perhaps with parameters, by the chunk's index
     * @param stems all that is known of the page's text. They count as the text of its first chunk
     */
    public AnalyzedPage analyzeImported(List<Chunk> chunks, Map<Integer, String> definitions, List<String> stems) {
        return analyze(chunks, "", definitions, stems);
    }

    private AnalyzedPage analyze(
            List<Chunk> chunks, String languageTag, Map<Integer, String> definitions, List<String> stems) {

        Language language = stemmer != null ? stemmer : Language.detect(sample(chunks), Language.of(languageTag));
        TermNumbers vocabulary = vocabularies.compute(
                language, (key, known) -> known == null || known.isFull() ? new TermNumbers(key) : known);

        String title = chunks.isEmpty() ? "" : chunks.get(0).title();
        int[] titleTerms = vocabulary.ofText(title, false);
        int[] stemTerms = vocabulary.ofTerms(vocabulary.analyzer().termsOfStems(stems));
        List<List<String>> names = ApiNames.definedBy(chunks, definitions, vocabulary.analyzer());
        Map<String, int[]> termsOfHeadings = new LinkedHashMap<>();
        List<int[]> pageText = new ArrayList<>(List.of(stemTerms));
        List<Map<SearchField, TermCounts>> chunkFields = new ArrayList<>();
        for (int i = 0; i < chunks.size(); i++) {
            List<String> path = chunks.get(i).headings();
            List<int[]> headings = new ArrayList<>(path.contains(title) ? List.of() : List.of(titleTerms));
            for (String heading : path) {
                headings.add(termsOfHeadings.computeIfAbsent(heading, text -> vocabulary.ofText(text, false)));
            }
            int[] text = vocabulary.ofText(chunks.get(i).text(), true);
            pageText.add(text);
            // Stems stand for the whole page, so they do not make the first chunk long.
            TermCounts counts = vocabulary.count(i == 0 ? List.of(text, stemTerms) : List.of(text));
            chunkFields.add(Map.of(
                    SearchField.CHUNK_TEXT, counts.withLength(text.length),
                    SearchField.CHUNK_HEADINGS, vocabulary.count(headings),
                    SearchField.NAMES, TermCounts.ofDistinct(names.get(i))));
        }
        return new AnalyzedPage(
                language.code(),
                proseWords(chunks, stems),
                Map.of(
                        SearchField.PAGE_TITLE, vocabulary.count(List.of(titleTerms)),
                        SearchField.PAGE_HEADINGS, vocabulary.count(List.copyOf(termsOfHeadings.values())),
                        SearchField.PAGE_TEXT, vocabulary.count(pageText)),
                chunkFields);
    }

    private static Set<String> sample(List<Chunk> chunks) {
        Set<String> sample = new HashSet<>();
        int left = WORDS_FOR_DETECTION;
        for (int chunk = 0; chunk < chunks.size() && left > 0; chunk++) {
            List<String> words = WordScanner.wordsOfMarkdown(chunks.get(chunk).text());
            for (int i = 0; i < words.size() && left > 0; i++, left--) {
                sample.add(words.get(i).toLowerCase(Locale.ROOT));
            }
        }
        return sample;
    }

    private static int proseWords(List<Chunk> chunks, List<String> stems) {
        if (chunks.isEmpty()
                || GENERATED_LIST
                        .matcher(requireNonNullElse(chunks.get(0).url().getPath(), ""))
                        .find()) {
            return 0;
        }
        // The longer a text, the fewer of its words are new: 2,000 distinct stems take about 22,000 words.
        int words = (int) Math.max(stems.size(), WORDS_PER_STEM * Math.pow(stems.size(), 1.5));
        for (Chunk chunk : chunks) {
            words += countProseWords(chunk.text());
        }
        return words;
    }

    /** An estimate from spaces, and from the characters of scripts that have none. */
    private static int countProseWords(String markdown) {
        int words = 0;
        boolean code = false;
        boolean heading = false;
        char previous = '\n';
        char[] characters = markdown.toCharArray();
        for (char character : characters) {
            if (previous == '\n') {
                heading = character == '#';
            }
            if (character == '`' && previous != '`') {
                code = !code;
            } else if (!code
                    && !heading
                    && (previous <= ' ' ? character > ' ' : character > '~' && WordScanner.isUnspaced(character))) {
                words++;
            }
            previous = character;
        }
        return words;
    }
}
