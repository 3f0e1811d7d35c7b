package dev.webctx.internal.citation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.webctx.api.WebContextException;
import dev.webctx.common.text.Texts;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Claim;
import dev.webctx.tools.TaskOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks one answer against a task's sources. */
public final class Checker {
    private static final System.Logger LOG = System.getLogger(Checker.class.getName());
    private static final int MAX_ANSWER_LENGTH = 200_000;
    private static final int MAX_CLAIMS = 200;
    private static final int MAX_QUOTE_LENGTH = 4_000;

    /** The form of an answer, as the model is told it. */
    public static final String FORM =
            "{\"claims\": [{\"text\": \"...\", \"sourceIds\": [\"source-1\"], \"quote\": \"...\"}],"
                    + " \"limitations\": [\"...\"]}";

    private record Accepted(String text, Optional<String> quote, List<Claim.Citation> citations) implements Claim {}

    private record Rejected(String text, String reason) implements CheckedAnswer.Rejection {}

    private final Map<String, KeptSource> sources = new LinkedHashMap<>();
    private final Map<String, Supports> supports = new HashMap<>();
    private final TaskOptions options;
    private final List<Claim> accepted = new ArrayList<>();
    private final List<CheckedAnswer.Rejection> rejected = new ArrayList<>();

    private Checker(List<KeptSource> sources, TaskOptions options) {
        sources.forEach(source -> this.sources.put(source.id(), source));
        this.options = options;
    }

    /**
     * Checks the answer.
     *
     * @param failedReads a line for each, to stand under the limitations
     * @param readNow the ids of the sources that this task has read, as opposed to an earlier one
     */
    public static Verdict check(
            String answer,
            List<KeptSource> sources,
            List<String> failedReads,
            Set<String> readNow,
            TaskOptions options) {
        Checker checker = new Checker(sources, options);
        Optional<Draft> draft = answer.length() > MAX_ANSWER_LENGTH ? Optional.empty() : Draft.parse(answer);
        if (answer.length() > MAX_ANSWER_LENGTH
                || draft.filter(parsed -> parsed.claims().size() > MAX_CLAIMS).isPresent()) {
            return Verdict.malformed(
                    "The answer is too long; give at most %d claims in %d characters."
                            .formatted(MAX_CLAIMS, MAX_ANSWER_LENGTH),
                    failedReads);
        }
        if (draft.isEmpty()) {
            return Verdict.malformed(
                    "The answer is not JSON of the form asked for. Answer with only " + FORM, failedReads);
        }
        draft.get().claims().forEach(checker::judge);
        List<String> limitations = Stream.of(draft.get().limitations(), failedReads, checker.cutReads(readNow))
                .flatMap(List::stream)
                .distinct()
                .toList();
        return new Verdict(List.copyOf(checker.accepted), List.copyOf(checker.rejected), limitations, Optional.empty());
    }

    private void judge(Draft.Statement statement) {
        List<Supports> cited = statement.sourceIds().stream()
                .filter(sources::containsKey)
                .map(this::supportsOf)
                .toList();
        Optional<String> flaw = flaw(statement, cited);
        if (flaw.isEmpty()) {
            try {
                flaw = support(statement, cited);
            } catch (WebContextException tooDeep) {
                flaw = Optional.of("The quote could not be checked; give a shorter, plainer one.");
            }
        }
        flaw.ifPresent(reason -> rejected.add(new Rejected(statement.text(), reason)));
    }

    private Optional<String> flaw(Draft.Statement statement, List<Supports> cited) {
        if (statement.text().isEmpty()) {
            return Optional.of("The claim has no text.");
        }
        if (cited.isEmpty()) {
            String wrong = statement.sourceIds().isEmpty()
                    ? "The claim cites no source. "
                    : "There is no source " + Texts.abbreviate(String.join(", ", statement.sourceIds()), 100) + ". ";
            return Optional.of(wrong
                    + (sources.isEmpty()
                            ? "Read a page first."
                            : "Cite only " + String.join(", ", sources.keySet()) + "."));
        }
        if (statement.quote().isEmpty() && options.requireQuotes()) {
            return Optional.of("The claim has no quote. Copy the words that support it from its source.");
        }
        return statement.quote().length() > MAX_QUOTE_LENGTH
                ? Optional.of("The quote is too long. Copy a sentence or two.")
                : Optional.empty();
    }

    /** Accepts the claim, or returns why not. */
    private Optional<String> support(Draft.Statement statement, List<Supports> cited) {
        Optional<Quote> quote =
                Optional.of(statement.quote()).filter(text -> !text.isEmpty()).map(Quote::new);
        List<Claim.Citation> quoted = new ArrayList<>();
        List<Claim.Citation> others = new ArrayList<>();
        for (Supports source : cited) {
            quote.flatMap(words -> source.ofQuote(words, statement.text()))
                    .ifPresentOrElse(quoted::add, () -> others.add(source.ofClaim(statement.text())));
        }
        if (quote.isPresent() && quoted.isEmpty()) {
            return Optional.of("The quote is not in the text returned from "
                    + cited.stream().map(Supports::id).collect(joining(" or "))
                    + ". Copy one unbroken run of its words exactly, or drop the claim.");
        }
        Claim claim = new Accepted(
                statement.text(),
                quote.map(found -> Texts.oneLine(statement.quote())),
                Stream.concat(quoted.stream(), others.stream()).toList());
        Optional<String> objection = objection(claim);
        if (objection.isEmpty()) {
            accepted.add(claim);
        }
        return objection;
    }

    private Optional<String> objection(Claim claim) {
        try {
            return options.verifier().objection(claim).map(Texts::oneLine);
        } catch (RuntimeException broken) {
            // Its message may hold the application's secrets, so the model does not get it.
            LOG.log(System.Logger.Level.WARNING, "The claim verifier failed", broken);
            return Optional.of("The application's check of this claim failed.");
        }
    }

    private List<String> cutReads(Set<String> readNow) {
        Set<String> cited = accepted.stream()
                .flatMap(claim -> claim.citations().stream())
                .map(citation -> citation.source().id())
                .collect(toSet());
        return sources.values().stream()
                .filter(source -> source.truncated() && (cited.contains(source.id()) || readNow.contains(source.id())))
                .map(source -> "Only part of " + source.url() + " was read.")
                .toList();
    }

    private Supports supportsOf(String id) {
        return supports.computeIfAbsent(id, known -> new Supports(requireNonNull(sources.get(known))));
    }
}
