package dev.webctx.html.internal.page;

import dev.webctx.html.internal.tree.PageMetadata;
import dev.webctx.kit.text.Words;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the date on which a page says that it was published. A date of modification is not one. */
final class PublicationDateFinder {
    private static final List<String> NAMES = Words.split("""
            article:published_time og:article:published_time datepublished citation_publication_date citation_date
            dcterms.issued dc.date.issued dcterms.created parsely-pub-date pubdate publish_date publish-date dc.date
            date""");
    private static final String JSON_KEY = "\"datePublished\"";
    private static final int JSON_VALUE_LENGTH = 40;
    private static final Pattern DATE = Pattern.compile("[\\s:\"]*([12]\\d{3})[-/](\\d{1,2})[-/](\\d{1,2})(?!\\d)");

    private PublicationDateFinder() {}

    static Optional<LocalDate> of(PageMetadata declared) {
        List<String> candidates = new ArrayList<>();
        NAMES.forEach(name -> candidates.add(declared.first(name)));
        for (String json : declared.linkedData()) {
            int key = json.indexOf(JSON_KEY);
            if (key >= 0) {
                int value = key + JSON_KEY.length();
                // It outranks all but Open Graph's, since the looser names also date comments and revisions.
                candidates.add(2, json.substring(value, Math.min(json.length(), value + JSON_VALUE_LENGTH)));
                break;
            }
        }
        return candidates.stream().flatMap(text -> parse(text).stream()).findFirst();
    }

    private static Optional<LocalDate> parse(String text) {
        Matcher date = DATE.matcher(text);
        if (!date.lookingAt()) {
            return Optional.empty();
        }
        try {
            return Optional.of(LocalDate.of(
                    Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2)), Integer.parseInt(date.group(3))));
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }
}
