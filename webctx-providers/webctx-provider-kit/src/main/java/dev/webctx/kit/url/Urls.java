package dev.webctx.kit.url;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.Texts;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads http and https URLs as browsers do, where {@link URI} would reject them or read another host. What comes out
 * has a lower-case scheme, a {@linkplain Hosts#normalize normalized host}, no default port and a path.
 */
public final class Urls {
    private static final int MAX_LENGTH = 16_384;
    private static final Pattern SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]*):");
    private static final Pattern AUTHORITY = Pattern.compile("(?s)(?:(.*)@)?(\\[[^\\]]*]|[^:@]*)(?::0*(\\d{0,5}))?");
    private static final Pattern LEADING_SLASHES = Pattern.compile("^/+");
    private static final Pattern PORT_ZERO = Pattern.compile("(?s).*:0+");
    private static final Pattern IGNORED =
            Pattern.compile("^[\\x00-\\x20\\p{Z}\\uFEFF]++|(?<![\\x00-\\x20\\p{Z}])[\\x00-\\x20\\p{Z}]++$|[\\t\\r\\n]");
    private static final Pattern TYPED_USER_INFO = Pattern.compile("^([^/?#]*+//|\\s*+(?=[^/?#:@]++:[^/?#]))[^/?#]*@");

    private Urls() {}

    /** Returns the absolute http or https URL that the text stands for, if it stands for one. */
    public static Optional<URI> parse(String text) {
        return resolve(null, text);
    }

    /**
     * Returns the URL that a caller or a model gave.
     *
     * @throws WebContextException with {@link Reason#REFUSED} if it is not an http or https URL
     */
    public static URI require(String text) {
        return parse(text)
                .orElseThrow(() -> new WebContextException(
                        Reason.REFUSED,
                        "Not an http or https URL: \"" + Texts.abbreviate(shown(text), 100)
                                + "\". Give one such as https://example.com/page"));
    }

    /** Returns what was given for a URL as output may show it: without credentials or control characters. */
    public static String shown(String text) {
        return UrlCredentials.redact(
                TYPED_USER_INFO.matcher(Texts.withoutControls(text)).replaceFirst("$1"));
    }

    /** Returns where a link leads, if that is an http or https URL. */
    public static Optional<URI> resolve(@Nullable URI base, String reference) {
        if (reference.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        String[] fragment = withoutIgnored(reference).split("#", 2);
        String[] query = fragment[0].split("\\?", 2);
        String tail = (query.length > 1 ? "?" + PercentEncoding.repair(query[1]) : "")
                + (fragment.length > 1 ? "#" + PercentEncoding.repair(fragment[1]) : "");
        String rest = query[0].replace('\\', '/');

        Matcher scheme = SCHEME.matcher(rest);
        if (scheme.lookingAt()) {
            return absolute(scheme.group(1), rest.substring(scheme.end()), tail);
        }
        if (base == null || base.getScheme() == null || base.getRawAuthority() == null) {
            return Optional.empty();
        }
        if (rest.startsWith("//")) {
            return absolute(base.getScheme(), rest, tail);
        }
        if (rest.isEmpty() && query.length == 1 && base.getRawQuery() != null) {
            tail = "?" + PercentEncoding.repair(base.getRawQuery()) + tail;
        }
        return absolute(base.getScheme(), base.getRawAuthority() + merge(base.getRawPath(), rest), tail);
    }

    /** Returns the normalized host of a URL that this class made, also where {@link URI#getHost()} has none. */
    public static String host(URI url) {
        return url.getHost() != null ? url.getHost() : hostAndPort(url).replaceFirst(":\\d*$", "");
    }

    /** Returns the port, be it the scheme's default, also where {@link URI#getPort()} has none. */
    public static int port(URI url) {
        String written = hostAndPort(url).substring(host(url).length());
        if (!written.isEmpty()) {
            return Integer.parseInt(written.substring(1));
        }
        return url.getScheme().equals("https") ? 443 : 80;
    }

    /** Returns scheme, host and port, such as {@code https://example.com}. */
    public static String origin(URI url) {
        return url.getScheme() + "://" + hostAndPort(url);
    }

    /** Returns whether a URL is an http or https one. An index also has pages at others, such as {@code file:} URLs. */
    public static boolean isWeb(URI url) {
        return "https".equals(url.getScheme()) || "http".equals(url.getScheme());
    }

    /** Returns whether the URL holds a user name or a password. */
    public static boolean hasUserInfo(URI url) {
        return requireNonNullElse(url.getRawAuthority(), "").contains("@");
    }

    /** Returns the value of the header that stands for the URL's user name and password, if it has them. */
    public static Optional<String> basicAuthorization(URI url) {
        if (!hasUserInfo(url)) {
            return Optional.empty();
        }
        String login = PercentEncoding.decode(url.getRawAuthority().split("@", 2)[0]);
        byte[] pair = (login.contains(":") ? login : login + ":").getBytes(UTF_8);
        return Optional.of("Basic " + Base64.getEncoder().encodeToString(pair));
    }

    /** Returns the URL without its user name and password. */
    public static URI withoutUserInfo(URI url) {
        return hasUserInfo(url) ? URI.create(url.toString().replaceFirst("//[^/?#]*@", "//")) : url;
    }

    /** Returns the URL without its fragment. */
    public static URI withoutFragment(URI url) {
        return url.getRawFragment() == null ? url : URI.create(url.toString().split("#", 2)[0]);
    }

    /** The pattern takes as long as all the rest of resolving, and finds nothing in printable ASCII. */
    private static String withoutIgnored(String reference) {
        char[] characters = reference.toCharArray();
        for (char character : characters) {
            if (character <= ' ' || character > '~') {
                return IGNORED.matcher(reference).replaceAll("");
            }
        }
        return reference;
    }

    private static String hostAndPort(URI url) {
        String authority = requireNonNullElse(url.getRawAuthority(), "");
        return authority.substring(authority.lastIndexOf('@') + 1);
    }

    private static String merge(String basePath, String path) {
        if (path.startsWith("/")) {
            return path;
        }
        String from = basePath.isEmpty() ? "/" : basePath;
        return path.isEmpty() ? from : from.substring(0, from.lastIndexOf('/') + 1) + path;
    }

    private static Optional<URI> absolute(String writtenScheme, String rest, String tail) {
        String scheme = writtenScheme.toLowerCase(Locale.ROOT);
        String[] parts = LEADING_SLASHES.matcher(rest).replaceFirst("").split("/", 2);
        Matcher authority = AUTHORITY.matcher(parts[0]);
        if (!(scheme.equals("http") || scheme.equals("https")) || !authority.matches()) {
            return Optional.empty();
        }
        String digits = requireNonNullElse(authority.group(3), "");
        String port = digits.isEmpty() || digits.equals(scheme.equals("https") ? "443" : "80") ? "" : ":" + digits;
        if (digits.isEmpty() ? PORT_ZERO.matcher(parts[0]).matches() : Integer.parseInt(digits) > 65_535) {
            return Optional.empty();
        }
        String user = requireNonNullElse(authority.group(1), "");
        String userInfo = user.isEmpty() ? "" : PercentEncoding.repair(user).replace("@", "%40") + "@";
        String path = withoutDotSegments(PercentEncoding.repair(parts.length > 1 ? parts[1] : ""));
        return Hosts.normalize(authority.group(2))
                .flatMap(host -> toUri(scheme + "://" + userInfo + host + port + path + tail));
    }

    private static String withoutDotSegments(String relativePath) {
        Deque<String> kept = new ArrayDeque<>();
        boolean endsInFolder = false;
        for (String segment : relativePath.split("/", -1)) {
            String dots = segment.length() > 6 ? segment : PercentEncoding.normalize(segment);
            endsInFolder = dots.equals(".") || dots.equals("..");
            if (dots.equals("..")) {
                kept.pollLast();
            } else if (!endsInFolder) {
                kept.add(segment);
            }
        }
        if (endsInFolder) {
            kept.add("");
        }
        return "/" + String.join("/", kept);
    }

    private static Optional<URI> toUri(String url) {
        try {
            return Optional.of(new URI(url));
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }
}
