package dev.webctx.internal.claim;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** The words and figures of some sentences, for look-up. */
final class Vocabulary {
    private static final int ROOT_LENGTH = 4;

    private final Set<String> keys = new HashSet<>();
    private final Set<String> roots = new HashSet<>();
    private final Set<String> stems = new HashSet<>();
    private final NavigableMap<Double, Set<Figure>> figures = new TreeMap<>();

    @SafeVarargs
    Vocabulary(Collection<Sentence>... texts) {
        for (Collection<Sentence> text : texts) {
            text.forEach(this::add);
        }
    }

    /** Returns whether the word is there, in any form unless it is an identifier. */
    boolean has(Token token) {
        String key = token.key();
        if (!token.isIdentifier()) {
            return stems.contains(token.stem()) || keys.contains(key);
        }
        return keys.contains(key)
                || keys.contains(key.replace("-", "").replace("_", ""))
                || (key.endsWith("s") && keys.contains(key.substring(0, key.length() - 1)));
    }

    /** Returns whether a word is there that begins as this one does, as "avise" and "avisar" do. */
    boolean hasKinOf(Token word) {
        return roots.contains(rootOf(word));
    }

    boolean states(Figure claimed) {
        for (double magnitude : claimed.magnitudes()) {
            boolean exact = !(claimed instanceof Figure.Quantity quantity)
                    || quantity.traits().isEmpty();
            double margin = exact ? 0 : Math.abs(magnitude) * Figure.Quantity.TOLERANCE;
            for (Set<Figure> near : figures.subMap(magnitude - margin, true, magnitude + margin, true)
                    .values()) {
                if (claimed.isStatedIn(near)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String rootOf(Token word) {
        return word.key().substring(0, Math.min(ROOT_LENGTH, word.key().length()));
    }

    private void add(Sentence sentence) {
        List<Token> tokens = sentence.tokens();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            keys.add(token.key());
            stems.add(token.stem());
            if (token.isContent()) {
                roots.add(rootOf(token));
            }
            if (i > 0 && token.gap().length() == 1) {
                // A source's "max-pages" or "You Tube" is a claim's --max-pages or YouTube.
                keys.add(tokens.get(i - 1).key() + token.key());
            }
        }
        for (Figure figure : sentence.figures()) {
            figure.magnitudes()
                    .forEach(magnitude -> figures.computeIfAbsent(magnitude, absent -> new HashSet<>())
                            .add(figure));
        }
    }
}
