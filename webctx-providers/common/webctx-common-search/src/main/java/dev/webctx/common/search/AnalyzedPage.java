package dev.webctx.common.search;

import java.util.List;
import java.util.Map;

/**
 * A page as terms, with repeats. A store indexes them as they are, with no further analysis.
 *
 * @param proseWords the number of words outside headings and code, which a {@link TermIndex} returns with each match
 * @param fields the terms of the page's own fields
 * @param chunks the terms of each chunk's fields, in page order
 */
public record AnalyzedPage(
        Language language,
        int proseWords,
        Map<SearchField, List<String>> fields,
        List<Map<SearchField, List<String>>> chunks) {}
