package dev.webctx.internal.settings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.PercentEncoding;
import dev.webctx.kit.url.UrlCredentials;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;

/** Takes the keys in use out of whatever leaves webctx, since services echo them. Thread-safe. */
public final class Redactor {
    // Anything shorter is a placeholder, and would match ordinary words.
    private static final int SHORTEST_KEY = 8;
    private static final String MARK = "[redacted]";

    private final Set<String> secrets = new CopyOnWriteArraySet<>();

    void hide(String key) {
        if (key.length() >= SHORTEST_KEY) {
            secrets.addAll(List.of(key, PercentEncoding.encode(key), key.replace("/", "\\/"), Texts.oneLine(key)));
        }
    }

    /** Returns a redactor that also takes out the secrets among a request's headers. */
    public Redactor with(Map<String, String> requestHeaders) {
        Redactor wider = new Redactor();
        HeaderSecrets.of(requestHeaders).forEach(wider::hide);
        wider.secrets.addAll(secrets);
        return wider;
    }

    public String text(String text) {
        String clean = text;
        for (String secret : secrets) {
            clean = clean.replace(secret, MARK);
        }
        return clean;
    }

    public byte[] bytes(byte[] body) {
        return secrets.isEmpty() ? body : text(new String(body, ISO_8859_1)).getBytes(ISO_8859_1);
    }

    public Map<String, List<String>> headers(Map<String, List<String>> headers) {
        if (secrets.isEmpty()) {
            return headers;
        }
        Map<String, List<String>> clean = new HashMap<>(headers);
        clean.replaceAll((name, values) -> values.stream().map(this::text).toList());
        return clean;
    }

    /** Returns the failure, or a copy without its causes if it or one of them shows a key or a URL's credential. */
    public WebContextException failure(WebContextException failure) {
        boolean clean = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(20)
                .map(Throwable::toString)
                .allMatch(text -> text.equals(message(text)));
        if (clean && failure.attempts().isEmpty()) {
            return failure;
        }
        Map<String, WebContextException> attempts = new LinkedHashMap<>(failure.attempts());
        attempts.replaceAll((provider, attempt) -> failure(attempt));
        WebContextException redacted = failure.summingUp(message(failure.getMessage()), attempts);
        redacted.setStackTrace(failure.getStackTrace());
        return redacted;
    }

    private String message(String text) {
        return UrlCredentials.redact(text(text));
    }
}
