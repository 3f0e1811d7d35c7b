package dev.webctx.contextdev;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.service.ServiceErrors;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URL;
import java.util.Set;

/** Context.dev's v1 API. */
final class ContextDevApi {
    static final String NAME = "Context.dev";
    static final String KEY = "CONTEXT_DEV_API_KEY";

    private static final String URL = "WEBCTX_CONTEXT_DEV_URL";
    private static final ServiceErrors ERRORS = new ServiceErrors(NAME, KEY, URL);
    private static final Set<String> TARGET_FAULTS =
            Set.of("WEBSITE_ACCESS_ERROR", "WEBSITE_BLOCKED", "ACCESS_POLICY_DENIED");

    private ContextDevApi() {}

    static String url(String operation, Call call) {
        return call.settings().endpoint(URL, "https://api.context.dev") + "/v1/web/" + operation;
    }

    /** Returns a reply whose field is an object or a list. */
    static JsonNode send(Request request, String field, Call call) {
        Request signed = request.secretHeader(
                "Authorization", "Bearer " + call.settings().requireKey(KEY));
        return call.send(signed, response -> interpret(response, field));
    }

    /** Returns a reply whose field is a list. */
    static JsonNode withList(Request request, String field, Call call) {
        JsonNode reply = send(request, field, call);

        ERRORS.requireList(reply.path(field));
        return reply;
    }

    /** Returns the failure for an object with an {@code error_code} and a {@code message}. */
    static WebContextException targetFailure(JsonNode error) {
        Reason reason = switch (Json.text(error.path("error_code"))) {
            case "NOT_FOUND" -> Reason.NOT_FOUND;
            case "WEBSITE_BLOCKED", "ACCESS_POLICY_DENIED" -> Reason.BLOCKED;
            case "PDF_IMAGES_ONLY", "UNSUPPORTED_CONTENT" -> Reason.UNSUPPORTED;
            case "CONTENT_TOO_LARGE" -> Reason.TOO_LARGE;
            default -> Reason.FAILED;
        };
        String detail = ServiceErrors.aside(Json.firstText(error, "/message", "/error_code"));
        return new WebContextException(
                reason, NAME + " could not or may not fetch it" + detail + "; check the URL or use another source");
    }

    private static JsonNode interpret(Response response, String field) {
        JsonNode reply = Json.parse(response.text());
        String code = Json.text(reply.path("error_code"));
        String detail = Json.text(reply.path("message"));
        if (TARGET_FAULTS.contains(code)) {
            throw targetFailure(reply);
        }
        if (!response.isSuccess()) {
            // Spent credit used to be a 401, so the code counts before the status.
            throw code.equals("USAGE_EXCEEDED")
                    ? ERRORS.quotaSpent(detail)
                    : ERRORS.byStatus(response.status(), detail);
        }
        if (!reply.path(field).isContainerNode()) {
            throw ERRORS.unexpectedReply();
        }
        return switch (Json.text(reply.path(field).path("error_code"))) {
            case "REQUEST_TIMEOUT" ->
                throw WebContextException.temporary(Reason.TIMEOUT, NAME + " ran out of time; try again");
            case "INTERNAL_ERROR" ->
                throw WebContextException.temporary(Reason.FAILED, NAME + " had a fault; try again later");
            default -> reply;
        };
    }
}
