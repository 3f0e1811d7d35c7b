package dev.webctx.internal.claim;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds another unit or period where neither has a number of its own, as in "€4 an hour" for "€4 per day". */
final class OtherUnit {
    private static final int LONGEST_PARTICLE = 3;

    /** A unit, with the word before it. An interval is several of it, as in "every three years". */
    private record Mention(Token word, Unit unit, String before, boolean counted, boolean interval) {}

    private OtherUnit() {}

    static void find(Sentence claim, QuotedPassage place, boolean english, Doubts doubts) {
        List<Sentence> header =
                TextBlock.sentencesOf(place.block().header().stream().toList());
        List<Mention> stated = Stream.concat(place.quoted().stream(), header.stream())
                .flatMap(sentence -> mentions(sentence, english).stream())
                .toList();
        List<Mention> claimed = mentions(claim, english);
        for (Mention own : claimed) {
            findLongerInterval(own, claimed, stated, doubts);
            for (Mention other : stated) {
                if (isInPlaceOf(own, other, english) && lacks(stated, own) && lacks(claimed, other)) {
                    doubts.replaced(own.word.text(), other.word.text());
                }
            }
        }
    }

    /** Finds "a year" for "every three years". */
    private static void findLongerInterval(Mention own, List<Mention> claimed, List<Mention> stated, Doubts doubts) {
        List<Mention> same =
                stated.stream().filter(other -> other.unit.equals(own.unit)).toList();
        if (same.size() == 1
                && same.get(0).interval
                && claimed.stream().noneMatch(other -> other.counted && other.unit.equals(own.unit))) {
            doubts.replaced(
                    own.word.text(), same.get(0).before + " " + same.get(0).word.text());
        }
    }

    /** In another language the word before may be a number, and then "two weeks" is no other than "fourteen days". */
    private static boolean isInPlaceOf(Mention own, Mention other, boolean english) {
        boolean particles = own.before.length() <= LONGEST_PARTICLE && other.before.length() <= LONGEST_PARTICLE;
        boolean uncounted = !own.counted && !other.counted && (english || particles || own.before.equals(other.before));
        return uncounted && own.unit.measuresSameAs(other.unit);
    }

    private static boolean lacks(List<Mention> mentions, Mention wanted) {
        return mentions.stream().noneMatch(mention -> mention.unit.equals(wanted.unit));
    }

    private static List<Mention> mentions(Sentence sentence, boolean english) {
        List<Mention> mentions = new ArrayList<>();
        List<Token> tokens = sentence.tokens();
        for (int i = 0; i < tokens.size(); i++) {
            Token word = tokens.get(i);
            Unit unit = Unit.ofLoneWord(word, english);
            String before = i == 0 ? "" : tokens.get(i - 1).key();
            boolean ordinal = word.is("second") && !before.matches("per|every|each");
            boolean rate = i > 1 && tokens.get(i - 2).is("times", "twice");
            boolean interval =
                    i > 1 && tokens.get(i - 2).is("every") && word.key().endsWith("s");
            if (unit != null && !ordinal) {
                boolean counted = sentence.isInFigure(word);
                mentions.add(new Mention(word, unit, before, rate || counted, counted && interval));
            }
        }
        return mentions;
    }
}
