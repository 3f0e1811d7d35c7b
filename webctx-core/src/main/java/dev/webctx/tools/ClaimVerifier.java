package dev.webctx.tools;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The application's own check of a claim against its passages, such as a second model. Must be thread-safe. */
@FunctionalInterface
public interface ClaimVerifier {
    /** Returns why the claim must be rejected, which the model will see, or nothing. If it throws, the claim is rejected. */
    Optional<String> objection(Claim claim);

    /**
     * Checks all claims of an answer, and returns the objection to each one that must be rejected. webctx calls this once
     * an answer, or once for each batch of a stream, so override it to ask a model once. If it throws, all are rejected. By
     * default it calls {@link #objection} for each.
     */
    default Map<Claim, String> objections(List<Claim> claims) {
        Map<Claim, String> objections = new HashMap<>();
        for (Claim claim : claims) {
            try {
                objection(claim).ifPresent(objection -> objections.put(claim, objection));
            } catch (RuntimeException broken) {
                // Its message may hold the application's secrets, so the model does not get it.
                System.getLogger(ClaimVerifier.class.getName())
                        .log(System.Logger.Level.WARNING, "The claim verifier failed", broken);
                objections.put(claim, "The application's check of this claim failed.");
            }
        }
        return objections;
    }
}
