package dev.webctx.tools;

import java.util.Optional;

/** The application's own check of a claim against its passages, such as a second model. Must be thread-safe. */
@FunctionalInterface
public interface ClaimVerifier {
    /** Returns why the claim must be rejected, which the model will see, or nothing. If it throws, the claim is rejected. */
    Optional<String> objection(Claim claim);
}
