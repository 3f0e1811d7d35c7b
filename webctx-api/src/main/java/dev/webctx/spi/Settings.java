package dev.webctx.spi;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.util.Optional;

/** The keys and options that the user has configured, by variable name. Thread-safe. Blank values count as not set. */
public interface Settings {
    /**
     * Returns a secret from code, the environment, {@code .env.local} or the macOS Keychain. From then on webctx removes
     * it from messages and from services' replies.
     */
    Optional<String> key(String variable);

    /** Returns a value from code or the environment. Files are not consulted, since a repository could plant one. */
    Optional<String> option(String variable);

    /**
     * Returns a {@linkplain #key key} that must be there.
     *
     * @throws WebContextException with {@link Reason#MISSING_CREDENTIALS} and the variable's name, if it is not set
     */
    default String requireKey(String variable) {
        return key(variable).orElseThrow(() -> new WebContextException(Reason.MISSING_CREDENTIALS, "Set " + variable));
    }

    /** Returns whether an {@linkplain #option option} is {@code true}, {@code 1}, {@code yes} or {@code on}. */
    default boolean isEnabled(String variable) {
        return option(variable)
                .filter(value -> value.matches("(?i)true|1|yes|on"))
                .isPresent();
    }

    /**
     * Returns a service's base URL with no trailing slash: the {@linkplain #option option} if it is set, else the
     * standard one.
     *
     * @throws WebContextException if the option is not an http or https URL
     */
    default String endpoint(String variable, String standard) {
        String base = option(variable).orElse(standard);
        if (!base.matches("(?i)https?://[\\w.:\\[\\]-]+(/[\\w./%~-]*)?")) {
            throw new WebContextException(
                    Reason.FAILED, "Set " + variable + " to an http or https URL with no user info or query");
        }
        return base.replaceAll("/+$", "");
    }
}
