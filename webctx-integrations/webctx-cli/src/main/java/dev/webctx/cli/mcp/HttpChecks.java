package dev.webctx.cli.mcp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.Headers;
import dev.webctx.kit.url.Urls;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides by its headers whether a request over HTTP is served. No refusal repeats a header, which may hold the token. */
final class HttpChecks {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(.+)");
    private static final Pattern BASE64 = Pattern.compile("=\\?base64\\?(.*)\\?=");

    private final String token;

    /** Takes the token that callers must show, or the empty string. */
    HttpChecks(String token) {
        this.token = token;
    }

    /** Keeps out strangers, and the scripts of web pages that a user has open. */
    void requireAllowedCaller(Headers headers) throws Refusal {
        String host = header(headers, "Host");
        // A page can make its own name lead to this machine, and is then of the server's own origin.
        if (token.isEmpty() && !host.isEmpty() && !isLoopback("http://" + host)) {
            throw new Refusal(403, "Without WEBCTX_MCP_TOKEN, the server answers only under a loopback name");
        }
        String origin = header(headers, "Origin");
        if (!origin.isEmpty()
                && !isLoopback(origin)
                && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host)) {
            throw new Refusal(403, "Requests from other origins are refused");
        }
        Matcher shown = BEARER.matcher(header(headers, "Authorization"));
        if (!token.isEmpty()
                && !(shown.matches()
                        && MessageDigest.isEqual(shown.group(1).getBytes(ISO_8859_1), token.getBytes(UTF_8)))) {
            throw new Refusal(401, "Send the server's WEBCTX_MCP_TOKEN in the header Authorization: Bearer");
        }
    }

    /** From 2026-07-28 on, headers repeat the body for gateways, which must not be shown one call while another runs. */
    static void requireMatchingHeaders(Headers headers, Message message) throws Refusal {
        if (message.kind() != Message.Kind.REQUEST || message.isInitialize()) {
            return;
        }
        String version = header(headers, "MCP-Protocol-Version");
        if (message.namesItsVersion() || version.equals(Protocol.PER_REQUEST_VERSION)) {
            requireHeader(headers, "MCP-Protocol-Version", message.version(), message);
            requireHeader(headers, "Mcp-Method", message.method(), message);
            if (message.isToolCall()) {
                requireHeader(headers, "Mcp-Name", message.tool(), message);
            }
        } else if (!version.isEmpty() && !Protocol.HANDSHAKE_VERSIONS.contains(version)) {
            throw new Refusal(400, Protocol.unsupportedVersion(message.id(), version));
        }
    }

    /** Returns a header's values as one, or the empty string. */
    static String header(Headers headers, String name) {
        return String.join(", ", requireNonNullElse(headers.get(name), List.<String>of()))
                .strip();
    }

    private static void requireHeader(Headers headers, String name, String expected, Message message) throws Refusal {
        String value = header(headers, name);
        Matcher encoded = BASE64.matcher(value);
        boolean same = encoded.matches()
                ? encoded.group(1).equals(Base64.getEncoder().encodeToString(expected.getBytes(UTF_8)))
                : value.equals(expected);
        if (!same) {
            throw new Refusal(
                    400,
                    RpcError.HEADER_MISMATCH.response(
                            message.id(), "The header " + name + " is missing, or does not match the body"));
        }
    }

    private static boolean isLoopback(String url) {
        return Urls.parse(url)
                .map(Urls::host)
                .filter(LOOPBACK.asMatchPredicate())
                .isPresent();
    }
}
