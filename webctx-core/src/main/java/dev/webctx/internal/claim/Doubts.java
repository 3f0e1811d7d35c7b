package dev.webctx.internal.claim;

import dev.webctx.kit.text.Texts;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Collects the doubts about one claim, one for each thing doubted, and words them for the model. */
final class Doubts {
    private static final int MAX_DOUBTS = 5;
    private static final int MAX_TERM_LENGTH = 60;
    private static final int MAX_SENTENCE_LENGTH = 160;

    private final Map<String, String> bySubject = new LinkedHashMap<>();
    private final Set<String> contradicted = new LinkedHashSet<>();

    /** Adds a doubt unless its subject has one. Each %s of the message stands for a term, which is shown in quotes. */
    void add(String subject, String message, String... terms) {
        Stream<String> shown = Stream.of(terms).map(term -> quoted(term, MAX_TERM_LENGTH));
        bySubject.putIfAbsent(subject, message.formatted(shown.toArray()));
    }

    void replaced(String claimed, String stated) {
        add(claimed, "The claim has %s where the source has %s.", claimed, stated);
    }

    void otherFigure(Figure claimed, Figure stated) {
        replaced(claimed.text(), stated.text());
        contradicted.add(claimed.text());
    }

    void missing(String claimed, boolean quoted) {
        add(claimed, "%s is not in the " + (quoted ? "passage around the quote." : "text that was read."), claimed);
    }

    void negation(String negating, String words, String other, Sentence source) {
        String problem = "The " + negating + " says " + quoted(words, MAX_TERM_LENGTH) + ", but the " + other;
        bySubject.putIfAbsent(
                "negation", problem + " does not negate that: " + quoted(source.text(), MAX_SENTENCE_LENGTH) + ".");
    }

    void addAll(Doubts others) {
        others.bySubject.forEach(bySubject::putIfAbsent);
        contradicted.addAll(others.contradicted);
    }

    List<String> contradictions() {
        return contradicted.stream().limit(MAX_DOUBTS).map(bySubject::get).toList();
    }

    boolean isEmpty() {
        return bySubject.isEmpty();
    }

    List<String> messages() {
        List<String> all = List.copyOf(bySubject.values());
        if (all.size() <= MAX_DOUBTS) {
            return all;
        }
        return Stream.concat(
                        all.stream().limit(MAX_DOUBTS - 1),
                        Stream.of("There are " + (all.size() - MAX_DOUBTS + 1) + " more doubts."))
                .toList();
    }

    private static String quoted(String text, int length) {
        return "\"" + Texts.shortLine(text, length) + "\"";
    }
}
