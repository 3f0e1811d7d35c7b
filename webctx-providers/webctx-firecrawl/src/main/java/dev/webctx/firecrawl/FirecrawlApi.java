package dev.webctx.firecrawl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.service.HostedResults;
import dev.webctx.kit.service.ServiceErrors;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.Settings;
import java.net.URL;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Firecrawl's v2 API, in its cloud or self-hosted. */
final class FirecrawlApi {
    static final String NAME = "Firecrawl";
    static final String KEY = "FIRECRAWL_API_KEY";
    static final String KEYLESS = "WEBCTX_FIRECRAWL_KEYLESS";
    static final String URL = "WEBCTX_FIRECRAWL_URL";
    static final ServiceErrors ERRORS = new ServiceErrors(NAME, KEY, URL);

    private static final Pattern RETRY_AFTER = Pattern.compile("(?i)retry after (\\d{1,9})s");
    private static final Pattern DAILY = Pattern.compile("(?i)\\bdaily\\b|\\b(?:per|a) day\\b|\\btoday\\b");

    private FirecrawlApi() {}

    /** Returns whether there is a key, or a server of the user's own, which may need none. */
    static boolean isConfigured(Settings settings) {
        return settings.option(URL).isPresent() || settings.key(KEY).isPresent();
    }

    /** Returns a successful reply. */
    static JsonNode post(String operation, ObjectNode body, Call call) {
        body.put("timeout", HostedResults.timeoutMillis(call));
        Request request = Request.postJson(
                call.settings().endpoint(URL, "https://api.firecrawl.dev") + "/v2/" + operation, body.toString());
        Optional<String> key = call.settings().key(KEY);
        return call.send(
                key.isPresent() ? request.secretHeader("Authorization", "Bearer " + key.get()) : request,
                response -> interpret(response, key.isPresent()));
    }

    private static WebContextException refusal(int status, JsonNode reply, boolean hasKey) {
        Reason reason = switch (Json.text(reply.path("code"))) {
            case "UNSUPPORTED_SITE", "unsafe_domain_blocked", "SAFE_MODE_BLOCKED" -> Reason.BLOCKED;
            case "SCRAPE_UNSUPPORTED_FILE_ERROR" -> Reason.UNSUPPORTED;
            default -> Reason.FAILED;
        };
        String detail = ServiceErrors.aside(Json.firstText(reply, "/error", "/code"));
        if (status == 403 && reason != Reason.BLOCKED) {
            // Without a code that names the site, either cause is possible, and the key may work for other requests.
            String advice = hasKey ? "check the permissions of " + KEY : "set " + KEY;
            return new WebContextException(
                    reason,
                    "Firecrawl does not permit this" + detail + "; " + advice
                            + ", or use another source if it refuses the site");
        }
        return new WebContextException(
                reason, "Firecrawl could not or may not fetch it" + detail + "; check the URL or use another source");
    }

    private static JsonNode interpret(Response response, boolean hasKey) {
        JsonNode reply = Json.parse(response.text());
        String detail = Json.text(reply.path("error"));
        int status = response.status();
        if (response.isSuccess() && !reply.path("success").isBoolean()) {
            throw ERRORS.unexpectedReply();
        }
        if (response.isSuccess() && reply.path("success").asBoolean()) {
            return reply;
        }
        if (response.isSuccess() || concernsOnlyThisRequest(status, reply)) {
            throw refusal(status, reply, hasKey);
        }
        if (status == 429) {
            throw rateLimit(detail, hasKey);
        }
        throw status == 401 && !hasKey
                ? new WebContextException(Reason.MISSING_CREDENTIALS, "Firecrawl needs a key for this; set " + KEY)
                : ERRORS.byStatus(status, detail);
    }

    /** These are no outage and no bad key, so they must be neither retried nor held against the service. */
    private static boolean concernsOnlyThisRequest(int status, JsonNode reply) {
        return (status == 403 && reply.path("success").isBoolean())
                || (status == 500 && Json.text(reply.path("code")).startsWith("SCRAPE_"));
    }

    private static WebContextException rateLimit(String detail, boolean hasKey) {
        if (!hasKey && DAILY.matcher(detail).find()) {
            return ERRORS.keylessQuotaSpent();
        }
        Matcher seconds = RETRY_AFTER.matcher(detail);
        return ERRORS.rateLimited(seconds.find() ? Duration.ofSeconds(Long.parseLong(seconds.group(1))) : null);
    }
}
