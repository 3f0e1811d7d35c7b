package dev.webctx.internal.citation;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Texts;
import dev.webctx.tools.AnswerStatus;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A checked answer.
 *
 * @param remarked the remark, or the empty string
 * @param formError what is wrong with its form, if it could not be checked to its end, else the empty string
 */
public record CheckResult(
        List<Claim> accepted,
        List<CheckedAnswer.Rejection> rejected,
        List<String> limitations,
        String remarked,
        String formError,
        AnswerStyle style)
        implements CheckedAnswer {
    record Rejected(String text, String reason) implements CheckedAnswer.Rejection, AnswerChecker.Outcome {
        static Rejected forDoubts(Claim claim) {
            return new Rejected(claim.text(), String.join(" ", claim.doubts()));
        }
    }

    @Override
    public AnswerStatus status() {
        if (accepted.isEmpty()) {
            return remarked.isEmpty() || !rejected.isEmpty()
                    ? AnswerStatus.INSUFFICIENT_EVIDENCE
                    : AnswerStatus.NO_CLAIMS;
        }
        return feedback().isEmpty() ? AnswerStatus.OK : AnswerStatus.PARTIAL;
    }

    @Override
    public Optional<String> remark() {
        return remarked.isEmpty() ? Optional.empty() : Optional.of(remarked);
    }

    @Override
    public Optional<String> feedback() {
        List<CheckedAnswer.Rejection> faults = withoutDoubtedClaims().rejected();
        if (faults.isEmpty()) {
            return formError.isEmpty() ? Optional.empty() : Optional.of(formError);
        }
        return Optional.of(faults.stream()
                .map(claim -> "- \"" + Texts.shortLine(claim.text(), 200) + "\": " + claim.reason())
                .collect(joining(
                        "\n",
                        "These claims did not pass:\n",
                        "\nSend the whole answer again as JSON. Keep the other claims. Mend these, with a quote of the"
                                + " whole statement that supports each, or drop them, and put what the sources do not"
                                + " show under \"limitations\".")));
    }

    @Override
    public CheckedAnswer withoutDoubtedClaims() {
        List<Claim> kept = new ArrayList<>();
        List<CheckedAnswer.Rejection> all = new ArrayList<>(rejected);
        for (Claim claim : accepted) {
            if (claim.doubts().isEmpty()) {
                kept.add(claim);
            } else {
                all.add(Rejected.forDoubts(claim));
            }
        }
        return new CheckResult(List.copyOf(kept), List.copyOf(all), limitations, remarked, formError, style);
    }

    @Override
    public String toMarkdown() {
        AnswerMarkdown markdown = new AnswerMarkdown(style);
        return accepted.stream().map(markdown::claim).collect(joining()) + markdown.ending(this);
    }

    @Override
    public String toJson() {
        ObjectNode json = Json.object().put("status", status().code());
        ArrayNode claims = json.putArray("accepted");
        accepted.forEach(claim -> add(claim, claims.addObject()));
        ArrayNode rejections = json.putArray("rejected");
        rejected.forEach(
                claim -> rejections.addObject().put("text", claim.text()).put("reason", claim.reason()));
        limitations.forEach(json.putArray("limitations")::add);
        remark().ifPresent(remark -> json.put("remark", remark));
        feedback().ifPresent(feedback -> json.put("feedback", feedback));
        return json.put("markdown", toMarkdown()).toString();
    }

    private static void add(Claim claim, ObjectNode json) {
        ArrayNode ids = json.put("text", claim.text()).putArray("sourceIds");
        claim.quote().ifPresent(quote -> json.put("quote", quote));
        ArrayNode citations =
                json.put("verifiedByQuote", claim.verifiedByQuote()).putArray("citations");
        for (Claim.Citation citation : claim.citations()) {
            ids.add(citation.source().id());
            citations
                    .addObject()
                    .put("sourceId", citation.source().id())
                    .put("url", citation.url().toString())
                    .put("passage", citation.passage());
        }
        claim.doubts().forEach(json.put("support", claim.support()).putArray("doubts")::add);
    }
}
