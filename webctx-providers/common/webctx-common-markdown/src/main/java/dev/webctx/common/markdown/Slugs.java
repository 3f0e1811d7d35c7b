package dev.webctx.common.markdown;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Gives the headings of one document the ids that GitHub gives them. Not thread-safe. */
public final class Slugs {
    private static final Pattern DROPPED = Pattern.compile("[^\\p{L}\\p{M}\\p{N} _-]");

    private final Map<String, Integer> uses = new HashMap<>();

    /** Starts a document. */
    public Slugs() {}

    /** Returns the id of the next heading, given its plain text. A repeated one gets -1, -2 and so on. */
    public String next(String heading) {
        String slug = DROPPED.matcher(heading.strip().toLowerCase(Locale.ROOT))
                .replaceAll("")
                .replace(' ', '-');
        int earlier = uses.merge(slug, 1, Integer::sum) - 1;
        return earlier == 0 ? slug : slug + "-" + earlier;
    }
}
