package dev.webctx.kit.url;

import java.net.URI;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Says what a credential in a URL is: user info, a session id, or a parameter that holds a key, a token, a password or a
 * signature. A name that also has harmless meanings, such as {@code sid} or {@code ticket}, counts only with a value that
 * {@linkplain #looksRandom looks random}. A secret that is a plain segment of the path cannot be recognised.
 */
public final class UrlCredentials {
    private static final String MARK = "REDACTED";

    private static final Pattern SESSION_NAME =
            Pattern.compile("(?i)jsessionid|phpsessid|aspsessionid\\w*|asp\\.net_sessionid|cfid|cftoken"
                    + "|oscsid|zenid|cgisessid|jservsessionid\\w*");
    /** These also stand for a story, a search or a conference session. */
    private static final Pattern POSSIBLE_SESSION_NAME =
            Pattern.compile("(?i)s|sid|sess|\\w*sess(?:ion)?[_-]?id|session|force_sid");
    /** The token that fetches a list's next page opens nothing. */
    private static final Pattern SECRET_NAME = Pattern.compile(
            "(?i)(?!.*(?:page|next|continuation)[_-]?token).*(?:token|secret|passw(?:or)?d|passphrase|signature"
                    + "|credentials?|(?:api|access|auth|secret|private|subscription)[._-]?key(?:[_-]?id)?)"
                    + "|jwt|pwd|authori[sz]ation|SAMLResponse");

    private static final Pattern POSSIBLE_SECRET_NAME = Pattern.compile(
            "(?i)(?:app|client|license|resource|rl|sess(?:ion)?|share|user)?[_-]?key|(?:auth|access)?[_-]?code"
                    + "|(?:.*[_-])?(?:auth|sig|ticket|hmac)|pass|pat|pw|otp|bearer|sso|tempauth");
    private static final Pattern JSON_WEB_TOKEN = Pattern.compile("eyJ[\\w-]{8,}+\\.[\\w-]{8,}+\\.[\\w-]*+");

    /** In a path a parameter's value ends with its segment. */
    private static final Pattern PARAMETER = Pattern.compile(
            "([?&#;])([\\w.%\\[\\]-]{1,80}+)=((?<=;[\\w.%\\[\\]-]{1,80}=)[^&;#/?\\s\"<>]*+" + "|[^&;#\\s\"<>]*+)");
    /** ASP.NET inserts a segment such as {@code (S(id))}. */
    private static final Pattern SESSION_SEGMENT = Pattern.compile("/\\((?:[AFSX]\\([\\w-]++\\)){1,4}\\)(?=/)");

    private static final Pattern USER_INFO = Pattern.compile("(?<=://)[^/?#\\s]*@");

    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern LONG_RUN = Pattern.compile("\\p{Alnum}{16,}+");
    private static final Pattern LETTER_BESIDE_DIGIT = Pattern.compile("\\p{Alpha}(?=\\d)|\\d(?=\\p{Alpha})");
    private static final int SHORTEST_RANDOM = 8;

    private UrlCredentials() {}

    /** Returns whether the URL holds a credential. */
    public static boolean holds(URI url) {
        return !strip(url).equals(url);
    }

    /** Returns the URL without its credentials. It may no longer lead to the same page. */
    public static URI strip(URI url) {
        return remove(Urls.withoutUserInfo(url), UrlCredentials::isCredential);
    }

    /** Returns the URL without the session ids that servers write into links for visitors who have no cookie. */
    public static URI withoutSessionIds(URI url) {
        return remove(url, UrlCredentials::isSessionId);
    }

    /** Does the same for a URL that is written out. */
    public static String withoutSessionIds(String url) {
        return remove(url, UrlCredentials::isSessionId);
    }

    /** Returns the URL as output may show it: without user info, and with {@code REDACTED} for each secret value. */
    public static URI redact(URI url) {
        String shown = redact(url.toString());
        return shown.equals(url.toString()) ? url : URI.create(shown);
    }

    /** Redacts each URL in a text, such as a message or what a user typed. */
    public static String redact(String text) {
        String plain =
                SESSION_SEGMENT.matcher(USER_INFO.matcher(text).replaceAll("")).replaceAll("/(S(" + MARK + "))");
        return PARAMETER
                .matcher(plain)
                .replaceAll(found -> isCredential(found.group(2), found.group(3)) ? "$1$2=" + MARK : "$0");
    }

    /** Returns whether a parameter's value looks made by a machine to be unguessable, unlike a number or some words. */
    public static boolean looksRandom(String value) {
        String text = PercentEncoding.decode(value);
        return text.length() >= SHORTEST_RANDOM
                && (LETTER_BESIDE_DIGIT.matcher(text).results().count() >= 3
                        || UUID.matcher(text).find()
                        || LONG_RUN.matcher(text).results().anyMatch(run -> isNoWords(run.group())));
    }

    /** Words in camel case have few capitals. */
    private static boolean isNoWords(String run) {
        long capitals = run.chars().filter(Character::isUpperCase).count();
        return run.chars().anyMatch(Character::isDigit) || (3 * capitals > run.length() && capitals < run.length());
    }

    private static boolean isSessionId(String name, String value) {
        return SESSION_NAME.matcher(name).matches()
                || (POSSIBLE_SESSION_NAME.matcher(name).matches() && looksRandom(value));
    }

    private static boolean isCredential(String name, String value) {
        return isSecret(name, value) || leadsToSecret(value);
    }

    private static boolean isSecret(String name, String value) {
        String plainName = PercentEncoding.decode(name).replace("]", "");
        return !value.isEmpty()
                && (isSessionId(plainName, value)
                        || SECRET_NAME.matcher(plainName).matches()
                        || (POSSIBLE_SECRET_NAME.matcher(plainName).matches() && looksRandom(value))
                        || JSON_WEB_TOKEN.matcher(value).matches());
    }

    /** A value may be a URL itself, such as the one to return to after a sign-in. */
    private static boolean leadsToSecret(String value) {
        return PARAMETER
                .matcher(PercentEncoding.decode(value))
                .results()
                .anyMatch(inner -> isSecret(inner.group(2), inner.group(3)));
    }

    private static URI remove(URI url, BiPredicate<String, String> unwanted) {
        String kept = remove(url.toString(), unwanted);
        return kept.length() == url.toString().length() ? url : URI.create(kept);
    }

    private static String remove(String written, BiPredicate<String, String> unwanted) {
        if (written.indexOf('=') < 0 && written.indexOf('(') < 0) {
            return written;
        }
        String text = written.indexOf('(') < 0
                ? written
                : SESSION_SEGMENT.matcher(written).replaceAll("");
        StringBuilder kept = new StringBuilder();
        // Where a query or a fragment loses its first parameter, the next one takes over its mark.
        char opener = '&';
        int from = 0;
        for (Matcher found = PARAMETER.matcher(text); found.find(); ) {
            if (unwanted.test(found.group(2), found.group(3))) {
                opener = append(kept, text.substring(from, found.start()), opener);
                opener = "?#".contains(found.group(1)) ? found.group(1).charAt(0) : opener;
                from = found.end();
            }
        }
        append(kept, text.substring(from), opener);
        return kept.toString();
    }

    /** Returns the mark that is still owed after the piece. */
    private static char append(StringBuilder kept, String piece, char opener) {
        if (piece.isEmpty()) {
            return opener;
        }
        boolean continues = piece.charAt(0) == '&' || (piece.charAt(0) == ';' && opener != '&');
        kept.append(continues ? opener : piece.charAt(0)).append(piece, 1, piece.length());
        return '&';
    }
}
