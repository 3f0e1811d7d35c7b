package dev.webctx.site.internal.index;

import java.util.stream.IntStream;

/** Scores whole pages by the query's words in their titles, headings and text. Immutable. */
record Ranking(int pages, WordIndex titles, WordIndex headings, WordIndex texts) {
    private static final double TITLE_WEIGHT = 1.0;
    private static final double HEADING_WEIGHT = 0.6;

    /** Returns a score for each page. Zero means that it holds none of the words. */
    double[] scores(Query query) {
        double[] scores = new double[pages];
        for (String word : query.words()) {
            double[] inTitle = titles.strengths(word);
            double[] inHeadings = headings.strengths(word);
            double[] inText = texts.strengths(word);
            double holders = IntStream.range(0, pages)
                    .mapToDouble(page -> Math.min(1, inTitle[page] + inHeadings[page] + inText[page]))
                    .sum();
            double rarity = Math.log(1 + (pages - holders + 0.5) / (holders + 0.5));
            for (int page = 0; page < pages; page++) {
                scores[page] +=
                        rarity * (TITLE_WEIGHT * inTitle[page] + HEADING_WEIGHT * inHeadings[page] + inText[page]);
            }
        }
        return scores;
    }
}
