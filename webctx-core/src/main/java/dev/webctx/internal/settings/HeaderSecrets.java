package dev.webctx.internal.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Picks what to take out of a page that echoes its request's headers. Not every value will do: the page must keep a word
 * such as a language or a tenant's name.
 */
final class HeaderSecrets {
    private static final Pattern CREDENTIAL_NAME =
            Pattern.compile("(?i)auth|cookie|credential|jwt|key|pass|secret|session|signature|token");
    private static final Pattern LONG_TOKEN = Pattern.compile("(?=.*\\d)[\\w.~+/=-]{20,}");
    private static final Pattern SETTING = Pattern.compile("[A-Za-z]{0,15}");

    private HeaderSecrets() {}

    /** Returns the secrets, each whole value before its parts. */
    static List<String> of(Map<String, String> headers) {
        List<String> secrets = new ArrayList<>();
        headers.forEach((name, value) -> {
            if (name.equalsIgnoreCase("Cookie")) {
                for (String cookie : value.split(";", -1)) {
                    String content = cookie.substring(cookie.indexOf('=') + 1).strip();
                    if (CREDENTIAL_NAME.matcher(cookie).find()
                            || !SETTING.matcher(content).matches()) {
                        secrets.add(content);
                    }
                }
            } else if (CREDENTIAL_NAME.matcher(name).find()
                    || LONG_TOKEN.matcher(value).matches()) {
                secrets.add(value);
                // What follows a scheme such as Bearer.
                secrets.add(value.substring(value.indexOf(' ') + 1));
            }
        });
        return secrets;
    }
}
