package dev.webctx.browser.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A request that the browser holds until it is answered, and its translation to and from webctx's own.
 *
 * @param event the parameters of a {@code Fetch.requestPaused} event
 */
record PausedRequest(JsonNode event) {
    private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern HEADER_VALUE = Pattern.compile("[\\t -~]*");

    /** The pipeline or the HTTP client sets these. */
    private static final Pattern NOT_SENT = Pattern.compile(
            "(?i)host|connection|content-length|expect|upgrade|te|transfer-encoding|accept-encoding|user-agent|sec-ch-.*");

    /** These describe the transfer, which is over, or would have the browser connect by itself. */
    private static final Pattern NOT_PASSED_ON = Pattern.compile(
            "(?i)content-(length|encoding|disposition)|transfer-encoding|connection|alt-svc|nel|report-to|reporting-endpoints");

    /** Returns the URL with its fragment and without user info, or null if it is not an http or https URL. */
    @Nullable
    URI url() {
        return Urls.parse(Json.text(event.at("/request/url")) + Json.text(event.at("/request/urlFragment")))
                .map(Urls::withoutUserInfo)
                .orElse(null);
    }

    String method() {
        return Json.text(event.at("/request/method"));
    }

    boolean isDocument() {
        return type().equals("Document");
    }

    boolean isFrom(String frame) {
        return Json.text(event.path("frameId")).equals(frame);
    }

    boolean isScript() {
        return type().equals("Script");
    }

    boolean isData() {
        return type().equals("XHR") || type().equals("Fetch");
    }

    /** Returns whether it may bear on the page's text, which images, fonts, media, beacons and streams do not. */
    boolean isWanted() {
        // A worker's script has no type of its own.
        return isAsset() || isData() || type().equals("Other");
    }

    boolean isPreflight() {
        return method().equals("OPTIONS")
                && !header("Access-Control-Request-Method").isEmpty();
    }

    /**
     * Returns the request for the pipeline, or null if it is more than a GET, a HEAD or a POST of text. It follows no
     * redirect: the browser asks again for each step, and so applies its own rules between origins.
     */
    @Nullable
    Request toRequest(URI url) {
        String body = method().equals("POST") ? body() : null;
        if (body == null && !method().equals("GET") && !method().equals("HEAD")) {
            return null;
        }
        Request made = body == null
                ? Request.get(url)
                : Request.postJson(url.toString(), body).withoutRetries();
        for (Map.Entry<String, JsonNode> header : event.at("/request/headers").properties()) {
            String value = Json.text(header.getValue());
            if (!NOT_SENT.matcher(header.getKey()).matches()
                    && HEADER_VALUE.matcher(value).matches()) {
                made = made.header(header.getKey(), value);
            }
        }
        return (isAsset() ? made.siteFile() : made).followOnly(target -> false);
    }

    /** Returns the parameters of {@code Fetch.fulfillRequest}. */
    ObjectNode answer(Response response) {
        // Chromium refuses a status that it has no phrase for, such as 499. HTTP/2 has none, so no script relies on
        // one.
        ObjectNode answer = withId().put("responseCode", response.status())
                .put("responsePhrase", response.isSuccess() ? "OK" : "Status");
        ArrayNode headers = answer.putArray("responseHeaders");
        response.headers().forEach((name, values) -> {
            if (HEADER_NAME.matcher(name).matches()
                    && !NOT_PASSED_ON.matcher(name).matches()) {
                values.forEach(value -> headers.addObject().put("name", name).put("value", value));
            }
        });
        return answer.put("body", method().equals("HEAD") ? new byte[0] : response.body());
    }

    /** Allows what a preflight asks about. The request itself must still pass the scope, and its response CORS. */
    ObjectNode preflightAnswer(URI url) {
        Map<String, List<String>> allowed = Map.of(
                "Access-Control-Allow-Origin", List.of(header("Origin")),
                "Access-Control-Allow-Methods", List.of(header("Access-Control-Request-Method")),
                "Access-Control-Allow-Headers", List.of(header("Access-Control-Request-Headers")),
                "Access-Control-Allow-Credentials", List.of("true"));
        return answer(Response.of(url, 204, allowed, new byte[0]));
    }

    /** Returns the parameters of {@code Fetch.failRequest}. For any other reason, an error page would replace the page. */
    ObjectNode refusal() {
        return withId().put("errorReason", "Aborted");
    }

    private boolean isAsset() {
        return isScript() || type().equals("Stylesheet");
    }

    private String type() {
        return Json.text(event.path("resourceType"));
    }

    private String header(String name) {
        return Json.text(event.at("/request/headers").path(name));
    }

    private ObjectNode withId() {
        return Json.object().set("requestId", event.path("requestId"));
    }

    private @Nullable String body() {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (JsonNode part : event.at("/request/postDataEntries")) {
            if (!part.has("bytes")) {
                return null;
            }
            body.writeBytes(Base64.getDecoder().decode(Json.text(part.path("bytes"))));
        }
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(body.toByteArray()))
                    .toString();
        } catch (CharacterCodingException binary) {
            return null;
        }
    }
}
