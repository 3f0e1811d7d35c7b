package dev.webctx.site.internal.index;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds where the API names in a query are defined. */
final class ApiNames {
    /** More than the words of a query can earn a page, so that a query that is just a name finds it first. */
    private static final double WHOLE_QUERY = 3;

    private static final double AMONG_WORDS = 0.5;
    private static final int MAX_NAMES = 8;
    private static final Pattern DECORATION = Pattern.compile("^[`'\"(@]++|\\(.*|[`'\"),?!:.]++$");
    private static final Pattern LIKE_CODE =
            Pattern.compile("^--?\\w|\\w(\\.|::)\\p{L}|_|\\p{Ll}\\p{Lu}|\\(\\)|`|^\\p{Lu}{4}");

    private final List<Name> names;

    private record Name(String text, double weight, boolean likeCode) {}

    /** A place that defines a name, and what that adds to its page's score. */
    record Match(Place place, double bonus) {}

    ApiNames(Query query) {
        String[] typed = query.text().split(" ");
        Stream<Name> parts =
                Stream.of(typed).map(word -> name(word, AMONG_WORDS)).filter(Name::likeCode);
        names = Stream.concat(Stream.of(name(query.text(), typed.length == 1 ? WHOLE_QUERY : AMONG_WORDS)), parts)
                .filter(name -> !name.text.isEmpty())
                .limit(MAX_NAMES)
                .toList();
    }

    /** Returns the place on a page that fits a name best. */
    Optional<Match> in(IndexedPage page) {
        Match best = null;
        for (Place place : page.places()) {
            for (Name name : names) {
                double bonus = name.weight * fit(name, place);
                if (bonus > (best == null ? 0 : best.bonus)) {
                    best = new Match(place, bonus);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static Name name(String typed, double weight) {
        return new Name(
                DECORATION.matcher(typed).replaceAll(""),
                weight,
                LIKE_CODE.matcher(typed).find());
    }

    private static double fit(Name name, Place place) {
        if (place.definesName()) {
            return fit(name, place.heading());
        }
        // Without an inventory, a name shows as a heading or as an id.
        return name.likeCode ? 0.8 * Math.max(fit(name, place.heading()), fit(name, place.anchor())) : 0;
    }

    private static double fit(Name name, String defined) {
        int start = defined.length() - name.text.length();
        if (!defined.regionMatches(true, start, name.text, 0, name.text.length())) {
            return 0;
        }
        double sameCase = defined.endsWith(name.text) ? 1 : 0.5;
        if (start == 0) {
            return sameCase;
        }
        // A plain word that ends a longer name, such as "install", is more often meant as a word.
        boolean meantAsName = name.likeCode || Character.isUpperCase(name.text.charAt(0));
        return ".:".indexOf(defined.charAt(start - 1)) >= 0 ? sameCase * (meantAsName ? 0.6 : 0.1) : 0;
    }
}
