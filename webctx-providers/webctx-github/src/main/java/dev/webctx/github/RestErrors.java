package dev.webctx.github;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.service.ServiceErrors;
import dev.webctx.spi.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the API's error replies mean.
 *
 * @param tokenVariable the variable whose token was sent, if one was
 */
record RestErrors(@Nullable String tokenVariable) {
    private static final Duration SECONDARY_LIMIT_WAIT = Duration.ofMinutes(1);

    /** Returns a success, a redirect or a 404, and throws for the rest. */
    Response check(Response response) {
        int status = response.status();
        if (status < 400 || status == 404) {
            return response;
        }
        String message = Json.text(Json.parse(response.text()).path("message"));
        if (status == 403 || status == 429) {
            checkRateLimit(response, message);
        }
        ServiceErrors errors =
                new ServiceErrors("GitHub", requireNonNullElse(tokenVariable, "GH_TOKEN"), RestClient.URL);
        String answered = "GitHub answered HTTP " + status + ServiceErrors.aside(message);
        throw switch (status) {
            case 409, 410, 422 -> new WebContextException(Reason.NOT_FOUND, answered + "; check the URL");
            case 406 -> new WebContextException(Reason.TOO_LARGE, answered + "; read single files or commits");
            case 403, 451 ->
                status == 403 && tokenVariable != null
                        ? errors.keyRejected(message)
                        : new WebContextException(Reason.BLOCKED, answered + "; use another source");
            default -> errors.byStatus(status, message);
        };
    }

    private void checkRateLimit(Response response, String message) {
        String advice = tokenVariable == null
                ? "set GH_TOKEN for a higher limit"
                : "wait, or set " + tokenVariable + " to another token";
        if (number(response, "x-ratelimit-remaining").equals(Optional.of(0L))) {
            String until = number(response, "x-ratelimit-reset")
                    .map(seconds -> " until " + Instant.ofEpochSecond(seconds))
                    .orElse("");
            throw new WebContextException(
                    Reason.RATE_LIMITED, "GitHub's API rate limit is spent" + until + "; " + advice);
        }
        Optional<Duration> asked = number(response, "retry-after").map(Duration::ofSeconds);
        if (asked.isPresent()
                || response.status() == 429
                || message.toLowerCase(Locale.ROOT).contains("rate limit")) {
            // GitHub may ban a client that retries sooner.
            Duration wait = asked.orElse(SECONDARY_LIMIT_WAIT);
            throw WebContextException.temporary(
                    Reason.RATE_LIMITED,
                    "GitHub's API rate limit holds for " + wait.toSeconds() + " s; " + advice,
                    wait);
        }
    }

    private static Optional<Long> number(Response response, String header) {
        return response.header(header)
                .map(String::strip)
                .filter(value -> value.matches("\\d{1,11}"))
                .map(Long::valueOf);
    }
}
