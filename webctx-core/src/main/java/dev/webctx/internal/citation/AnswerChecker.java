package dev.webctx.internal.citation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.webctx.api.WebContextException;
import dev.webctx.internal.citation.CheckResult.Rejected;
import dev.webctx.internal.claim.ClaimComparison;
import dev.webctx.internal.claim.ClaimText;
import dev.webctx.internal.claim.QuotedPassage;
import dev.webctx.internal.claim.Remark;
import dev.webctx.internal.claim.SourceText;
import dev.webctx.kit.text.Texts;
import dev.webctx.tools.AnswerLabel;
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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks claims against a task's sources as they were at one moment. A claim passes four steps, any of which can reject
 * it: its sources and its quote must be real; the judge, if there is one, must not object; it must have no doubts, if
 * support is required; and the application's verifier must not object. Not thread-safe.
 */
public final class AnswerChecker {
    static final int MAX_ANSWER_LENGTH = 200_000;
    static final int MAX_CLAIMS = 200;
    private static final int MAX_QUOTE_LENGTH = 4_000;
    private static final System.Logger LOG = System.getLogger(AnswerChecker.class.getName());

    /** The form of an answer, as the model is told it. */
    public static final String FORM =
            "{\"claims\": [{\"text\": \"...\", \"sourceIds\": [\"source-1\"], \"quote\": \"...\"}],"
                    + " \"limitations\": [\"...\"]}";

    /** The form of an answer that states nothing. */
    public static final String REMARK_FORM = "{\"remark\": \"...\"}";

    static final String WRONG_FORM = "The answer is not JSON of the form asked for. Answer with only " + FORM
            + " or, for a greeting, a question back or a refusal, with only " + REMARK_FORM;

    private static final String TOO_LONG =
            "The answer is too long; give at most " + MAX_CLAIMS + " claims in " + MAX_ANSWER_LENGTH + " characters.";

    /** What the check makes of one claim. */
    sealed interface Outcome permits CheckedClaim, Rejected {}

    private final Map<String, QuotableSource> sources = new LinkedHashMap<>();
    private final Map<String, PassageFinder> finders = new HashMap<>();
    private final List<String> failedReads;
    private final Set<String> readNow;
    private final TaskOptions options;
    private final AnswerStyle style;
    private boolean requireSupport;
    private @Nullable ClaimJudge judge;

    /**
     * Takes what a task has read.
     *
     * @param failedReads a line for each, to stand under the limitations
     * @param readNow the ids of the sources that this task has read, as opposed to an earlier one
     */
    public AnswerChecker(
            List<QuotableSource> sources, List<String> failedReads, Set<String> readNow, TaskOptions options) {
        sources.forEach(source -> this.sources.put(source.id(), source));
        this.failedReads = failedReads;
        this.readNow = readNow;
        this.options = options;
        style = new AnswerStyle(options, !readNow.isEmpty());
        requireSupport = options.requireSupport();
    }

    /** Adds what a framework's adapter asks for to the task's own options. */
    public AnswerChecker with(@Nullable ClaimJudge judge, boolean requireSupport) {
        this.judge = judge;
        this.requireSupport |= requireSupport;
        return this;
    }

    public CheckResult check(String answer) {
        boolean tooLong = answer.length() > MAX_ANSWER_LENGTH;
        ParsedAnswer parsed = tooLong ? null : ParsedAnswer.parse(answer).orElse(null);
        if (parsed != null && parsed.claims().size() <= MAX_CLAIMS) {
            return result(check(parsed.claims()), parsed.limitations(), parsed.remark(), "");
        }
        return new CheckResult(
                List.of(), List.of(), failedReads, "", tooLong || parsed != null ? TOO_LONG : WRONG_FORM, style);
    }

    /** Returns an answer with no claims, which gives the reason among its limitations. */
    public CheckResult unanswered(String reason) {
        return result(List.of(), List.of(reason), "", "");
    }

    AnswerStyle style() {
        return style;
    }

    /** Checks claims together, with one call of the judge and one of the verifier. */
    List<Outcome> check(List<ParsedAnswer.Statement> statements) {
        List<Outcome> outcomes =
                new ArrayList<>(statements.stream().map(this::check).toList());
        if (judge != null) {
            judge.judge(standing(outcomes).stream()
                    .filter(CheckedClaim::needsVerdict)
                    .toList());
            revise(outcomes, judge::apply);
        }
        revise(outcomes, claim -> requireSupport && !claim.doubts().isEmpty() ? Rejected.forDoubts(claim) : claim);
        Map<Claim, String> objections = objections(List.copyOf(standing(outcomes)));
        revise(outcomes, claim -> {
            String objection = objections.get(claim);
            return objection == null ? claim : new Rejected(claim.text(), Texts.oneLine(objection));
        });
        return outcomes;
    }

    CheckResult result(List<Outcome> outcomes, List<String> stated, String remark, String formError) {
        List<CheckedClaim> accepted = standing(outcomes);
        List<CheckedAnswer.Rejection> rejected = new ArrayList<>();
        outcomes.stream().filter(Rejected.class::isInstance).forEach(outcome -> rejected.add((Rejected) outcome));
        Optional<String> objection = Remark.objection(remark, options.question());
        objection.ifPresent(reason -> rejected.add(new Rejected(remark, reason)));
        List<String> limitations = new ArrayList<>(stated);
        limitations.addAll(failedReads);
        limitations.addAll(cutReads(accepted));
        long unjudged = accepted.stream().filter(CheckedClaim::needsVerdict).count();
        if (judge != null && unjudged > 0) {
            limitations.add(style.label(AnswerLabel.NOT_JUDGED, unjudged));
        }
        return new CheckResult(
                List.copyOf(accepted),
                List.copyOf(rejected),
                limitations.stream().distinct().toList(),
                objection.isEmpty() ? remark : "",
                formError,
                style);
    }

    private static List<CheckedClaim> standing(List<Outcome> outcomes) {
        return outcomes.stream()
                .filter(CheckedClaim.class::isInstance)
                .map(CheckedClaim.class::cast)
                .toList();
    }

    private static void revise(List<Outcome> outcomes, Function<CheckedClaim, Outcome> step) {
        outcomes.replaceAll(outcome -> outcome instanceof CheckedClaim claim ? step.apply(claim) : outcome);
    }

    private Outcome check(ParsedAnswer.Statement statement) {
        String text = statement.text();
        List<String> ids =
                statement.sourceIds().stream().filter(sources::containsKey).toList();
        if (text.isEmpty()) {
            return new Rejected(text, "The claim has no text.");
        }
        if (ids.isEmpty()) {
            return new Rejected(text, noSource(statement.sourceIds()));
        }
        if (statement.quote().isEmpty() && options.requireQuotes()) {
            return new Rejected(text, "The claim has no quote. Copy the words that support it from its source.");
        }
        if (statement.quote().length() > MAX_QUOTE_LENGTH) {
            return new Rejected(text, "The quote is too long. Copy a sentence or two.");
        }
        try {
            return compare(statement, ids);
        } catch (WebContextException tooComplex) {
            return new Rejected(text, "The claim could not be checked; write it and its quote with less markup.");
        }
    }

    private String noSource(List<String> ids) {
        String wrong = ids.isEmpty()
                ? "The claim cites no source. "
                : "There is no source " + Texts.abbreviate(String.join(", ", ids), 100) + ". ";
        if (options.shareSources()) {
            // Only the latest sources are held, and a caller must learn no id of another's.
            return wrong + "Read the page again, and cite the id that you get.";
        }
        return wrong
                + (sources.isEmpty() ? "Read a page first." : "Cite only " + String.join(", ", sources.keySet()) + ".");
    }

    private Outcome compare(ParsedAnswer.Statement statement, List<String> ids) {
        List<PassageFinder> cited = ids.stream().map(this::finder).toList();
        ClaimText claim = new ClaimText(
                statement.text(), cited.stream().map(PassageFinder::text).toList());
        Quote quote = statement.quote().isEmpty() ? null : new Quote(statement.quote());
        List<Claim.Citation> citations = new ArrayList<>();
        List<QuotedPassage> quoted = new ArrayList<>();
        List<SourceText> unquoted = new ArrayList<>();
        for (PassageFinder source : cited) {
            PassageFinder.QuoteMatch match =
                    quote == null ? null : source.findQuote(quote, claim).orElse(null);
            if (match == null) {
                citations.add(source.findPassage(claim));
                unquoted.add(source.text());
            } else {
                citations.add(quoted.size(), match.citation());
                quoted.add(match.passage());
            }
        }
        if (quote != null && quoted.isEmpty()) {
            return new Rejected(
                    statement.text(),
                    "The quote is not in the text returned from "
                            + String.join(" or ", ids)
                            + ". Copy one unbroken run of its words exactly, or drop the claim.");
        }
        String written = Texts.oneLine(statement.quote());
        ClaimComparison.Result comparison = ClaimComparison.of(claim, written, quoted, unquoted);
        return new CheckedClaim(statement.text(), written, List.copyOf(citations), comparison, false);
    }

    private Map<Claim, String> objections(List<Claim> claims) {
        try {
            return claims.isEmpty() ? Map.of() : Map.copyOf(options.verifier().objections(claims));
        } catch (RuntimeException broken) {
            // Its message may hold the application's secrets, so the model does not get it.
            LOG.log(System.Logger.Level.WARNING, "The claim verifier failed", broken);
            Map<Claim, String> all = new HashMap<>();
            claims.forEach(claim -> all.put(claim, "The application's check of this claim failed."));
            return all;
        }
    }

    /** Names the cited sources that were cut. Where nothing is cited, the answer may lie in the rest of any. */
    private List<String> cutReads(List<CheckedClaim> accepted) {
        Set<String> cited = accepted.stream()
                .flatMap(claim -> claim.citations().stream())
                .map(citation -> citation.source().id())
                .collect(toSet());
        return sources.values().stream()
                .filter(source -> source.truncated()
                        && (cited.contains(source.id()) || (cited.isEmpty() && readNow.contains(source.id()))))
                .map(source -> style.label(AnswerLabel.PARTLY_READ, source.url()))
                .toList();
    }

    private PassageFinder finder(String id) {
        return finders.computeIfAbsent(id, known -> new PassageFinder(requireNonNull(sources.get(known))));
    }
}
