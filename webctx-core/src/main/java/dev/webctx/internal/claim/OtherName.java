package dev.webctx.internal.claim;

import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Finds a name, identifier or weekday in the place of the source's: the claim has one that the text around the quote
 * lacks, the quote has one of the same kind that the claim lacks, and the two stand beside the same word.
 */
final class OtherName {
    private static final int REACH = 2;
    private static final int SHORTEST_SHORTENING = 3;

    enum Kind {
        NONE,
        NAME,
        ACRONYM,
        IDENTIFIER,
        TRUTH_VALUE
    }

    private OtherName() {}

    static void find(Sentence claim, QuotedPassage place, boolean english, Doubts doubts) {
        findWeekday(claim, place, english, doubts);
        findMember(claim, place, doubts);
        Vocabulary claimed = new Vocabulary(List.of(claim));
        for (Token name : claim.tokens()) {
            Kind kind = kindOf(name, claim, place.source());
            if (kind == Kind.NONE || !isForeignTo(place, claim, name, kind)) {
                continue;
            }
            for (Sentence stated : place.quoted()) {
                stated.tokens().stream()
                        .filter(rival -> kindOf(rival, stated, place.source()) == kind && !claimed.has(rival))
                        .filter(rival -> !isShortFor(name, rival) && !isShortFor(rival, name))
                        .filter(rival -> kind == Kind.TRUTH_VALUE || shareNeighbour(claim, name, stated, rival))
                        .forEach(rival -> doubts.replaced(name.text(), rival.text()));
            }
        }
    }

    /** Finds {@code timers.delay} for {@code timers.wait}, though the page may well have the word "delay". */
    private static void findMember(Sentence claim, QuotedPassage place, Doubts doubts) {
        List<Token> claimed = qualifiedNames(claim.tokens());
        for (Token stated : qualifiedNames(place.tokens())) {
            claimed.stream()
                    .filter(name -> name.stem().equals(stated.stem()) && !stated.isIn(claimed))
                    .filter(name -> !place.source().vocabulary().has(name))
                    .forEach(name -> doubts.replaced(name.text(), stated.text()));
        }
    }

    /** Returns each two identifiers that a dot joins as one token, whose stem is the first. */
    private static List<Token> qualifiedNames(List<Token> tokens) {
        List<Token> names = new ArrayList<>();
        for (int at = 1; at < tokens.size(); at++) {
            Token owner = tokens.get(at - 1);
            Token member = tokens.get(at);
            if (owner.isIdentifier() && member.isIdentifier() && member.gap().equals(".")) {
                String text = owner.text() + "." + member.text();
                names.add(new Token(
                        owner.start(), text, owner.key() + member.key(), owner.key(), member.type(), owner.gap()));
            }
        }
        return names;
    }

    /** A denial, or a claim with no quote, may join several places, so there only a name that the whole page lacks counts. */
    private static boolean isForeignTo(QuotedPassage place, Sentence claim, Token name, Kind kind) {
        if (kind == Kind.NAME && !place.source().namesByCapitals()) {
            // Two nouns side by side look like a name too, but the page has at least one of those.
            return claim.names().stream()
                    .anyMatch(run -> run.contains(name)
                            && run.stream().noneMatch(place.source().vocabulary()::has));
        }
        if (kind == Kind.TRUTH_VALUE) {
            return !new Vocabulary(place.quoted()).has(name);
        }
        boolean onePlace = place.isQuoted() && !claim.hasNegation();
        return onePlace ? !place.isNear(name) : !place.source().vocabulary().has(name);
    }

    static Kind kindOf(Token token, Sentence sentence, SourceText source) {
        if (token.is("true", "false")) {
            return Kind.TRUTH_VALUE;
        }
        if (token.key().length() < 2 || !token.isContent() || token.isNumber() || sentence.isInFigure(token)) {
            return Kind.NONE;
        }
        if (token.isIdentifier() || token.isUpperCase()) {
            return token.isIdentifier() ? Kind.IDENTIFIER : Kind.ACRONYM;
        }
        boolean inRun = sentence.names().stream().anyMatch(run -> run.contains(token));
        boolean first = token.start() == sentence.start() || token.gap().contains(":");
        boolean name = source.namesByCapitals() ? (token.isCapitalized() && !first) : inRun;
        return name && LocaleNames.of(source.isEnglish()).weekday(token.key()) == null ? Kind.NAME : Kind.NONE;
    }

    private static boolean isShortFor(Token one, Token other) {
        return one.key().length() >= SHORTEST_SHORTENING && other.key().contains(one.key()) && !one.isIdentifier();
    }

    /** A writer brings acronyms of their own, such as HTTP or ID, so one counts only right beside the same word. */
    private static boolean shareNeighbour(Sentence claim, Token name, Sentence stated, Token rival) {
        int reach = name.isUpperCase() && !name.isIdentifier() ? 1 : REACH;
        List<Token> beside = neighbours(stated, rival, reach);
        return neighbours(claim, name, reach).stream().anyMatch(word -> word.isIn(beside));
    }

    private static List<Token> neighbours(Sentence sentence, Token token, int reach) {
        List<Token> words = sentence.contentWords();
        int at = words.indexOf(token);
        return words.subList(Math.max(0, at - reach), Math.min(words.size(), at + reach + 1));
    }

    private static void findWeekday(Sentence claim, QuotedPassage place, boolean english, Doubts doubts) {
        LocaleNames names = LocaleNames.of(english);
        List<Token> tokens = place.tokens();
        Predicate<Token> isDay = word -> names.weekday(word.key()) != null;
        Function<Token, DayOfWeek> dayOf = word -> requireNonNull(names.weekday(word.key()));
        List<Token> stated = tokens.stream().filter(isDay).toList();
        List<Token> claimed = claim.tokens().stream().filter(isDay).toList();
        List<DayOfWeek> days = stated.stream().map(dayOf).toList();
        if (claim.hasNegation() || claimed.stream().map(dayOf).toList().containsAll(days)) {
            return;
        }
        int length = stated.size() == 2 ? lengthOfRange(tokens, stated, days) : 0;
        for (Token word : claimed) {
            DayOfWeek day = dayOf.apply(word);
            if (!days.contains(day) && daysFrom(days.get(0), day) >= length) {
                doubts.replaced(word.text(), stated.get(stated.size() - 1).text());
            }
        }
    }

    /**
     * Two days may be the ends of a range, as in "Monday to Friday", unless a comma or "and" lists them. One that runs over
     * the weekend, as "Sunday to Thursday" does, has at most a word between them. Returns 0 for no range.
     */
    private static int lengthOfRange(List<Token> tokens, List<Token> ends, List<DayOfWeek> days) {
        int last = tokens.indexOf(ends.get(1));
        boolean listed =
                tokens.get(last - 1).is("and", "or") || ends.get(1).gap().contains(",");
        boolean close = last - tokens.indexOf(ends.get(0)) <= 2;
        return !listed && (close || days.get(0).compareTo(days.get(1)) < 0) ? daysFrom(days.get(0), days.get(1)) : 0;
    }

    private static int daysFrom(DayOfWeek first, DayOfWeek last) {
        return Math.floorMod(last.getValue() - first.getValue(), DayOfWeek.values().length);
    }
}
