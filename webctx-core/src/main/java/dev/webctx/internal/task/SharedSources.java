package dev.webctx.internal.task;

import static java.util.stream.Collectors.joining;

import dev.webctx.api.Page;
import dev.webctx.internal.citation.QuotableSource;
import java.security.SecureRandom;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The sources that any task of a context can cite by their ids, up to a number of bytes. Nothing lists them and an id cannot
 * be guessed, so a caller reaches only those that it was given. Thread-safe.
 *
 * <p>The least recently used go first. Caffeine would instead turn a new source away in favour of one that was cited often.
 */
public final class SharedSources {
    private static final int ID_LENGTH = 20;
    private static final Pattern ID = Pattern.compile("(?i)source-[a-z\\d]{" + ID_LENGTH + "}");
    private static final int SOURCE_BYTES = 1024;
    private static final int ANCHOR_BYTES = 128;

    private final Map<String, QuotableSource> byId = new LinkedHashMap<>(16, 0.75f, true);
    private final long maxBytes;
    private long bytes;

    /** A holder class, since seeding takes a while and most contexts need no such id. */
    private static final class Randomness {
        static final SecureRandom RANDOM = new SecureRandom();
    }

    public SharedSources(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Returns an id of 100 random bits, which no other task, replica or later run gives out. */
    static String newId() {
        return Randomness.RANDOM
                .ints(ID_LENGTH, 0, 32)
                .mapToObj(digit -> Integer.toString(digit, 32))
                .collect(joining("", "source-", ""));
    }

    synchronized void put(QuotableSource source) {
        QuotableSource replaced = byId.put(source.id(), source);
        bytes += weight(source) - (replaced == null ? 0 : weight(replaced));
        for (Iterator<QuotableSource> oldest = byId.values().iterator();
                bytes > maxBytes && byId.size() > 1;
                oldest.remove()) {
            bytes -= weight(oldest.next());
        }
    }

    /** Returns the sources whose ids stand in the answer. */
    synchronized List<QuotableSource> namedIn(String answer) {
        return ID.matcher(answer)
                .results()
                .map(id -> id.group().toLowerCase(Locale.ROOT))
                .distinct()
                .flatMap(id -> Stream.ofNullable(byId.get(id)))
                .toList();
    }

    private static long weight(QuotableSource source) {
        long characters = (long) source.markdown().length()
                + source.title().length()
                + source.url().toString().length();
        long anchors = 0;
        for (Page excerpt : source.excerpts()) {
            characters += excerpt.markdown().length();
            anchors += 1L + excerpt.anchors().size();
        }
        return SOURCE_BYTES + Character.BYTES * characters + ANCHOR_BYTES * anchors;
    }
}
