package dev.webctx.html.internal.parse;

import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.url.PercentEncoding;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Makes the targets of one page's links absolute, and fit to stand between a link's parentheses. */
public final class LinkTargets {
    private static final Pattern OTHER_SCHEME = Pattern.compile("(?i)(?:mailto|tel|ftps?):.{1,500}");
    private static final int REMEMBERED = 4096;
    /** {@link Urls} refuses a reference that is too long, and so must see all of a long one. */
    private static final int LONGEST_SHORTCUT = 2048;

    private static final boolean[] PLAIN = new boolean[128];

    static {
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/?=&+,:@!$"
                .chars()
                .forEach(c -> PLAIN[c] = true);
    }

    private final URI base;
    private final boolean baseHasSession;
    private final Map<String, String> resolved = new HashMap<>();
    private long length;

    LinkTargets(URI base) {
        this.base = base;
        this.baseHasSession = !UrlCredentials.withoutSessionIds(base).equals(base);
    }

    /** Returns the http or https URL that a reference leads to. */
    public Optional<URI> resolve(String reference) {
        if (reference.length() > LONGEST_SHORTCUT) {
            return Urls.resolve(base, reference);
        }
        String absolute = absolute(reference);
        return absolute.startsWith("http") ? Optional.of(URI.create(absolute)) : Optional.empty();
    }

    /** Returns the destination, or the empty string for a script, inline data or anything else that leads nowhere. */
    public String destination(String reference) {
        String destination = absolute(reference);
        if (baseHasSession || reference.indexOf('=') >= 0 || reference.contains("/(")) {
            // The page's text would otherwise differ at each visit, and hand the session to all who share it.
            destination = UrlCredentials.withoutSessionIds(destination);
        }
        length += destination.length();
        MarkdownWriter.checkLength(length);
        return reference.equals("#") ? "" : destination;
    }

    /** Links mostly differ in a plain last part, so only what stands before it needs resolving, and only once. */
    private String absolute(String reference) {
        int split = plainTail(reference);
        String head = split == 0 && !reference.isEmpty() ? "./" : reference.substring(0, split);
        String absolute = resolved.get(head);
        if (absolute == null) {
            absolute = resolveInFull(head);
            if (resolved.size() < REMEMBERED) {
                resolved.put(head, absolute);
            }
        }
        return absolute.isEmpty() ? "" : absolute.concat(reference.substring(split));
    }

    private String resolveInFull(String reference) {
        Optional<URI> url = Urls.resolve(base, reference);
        if (url.isPresent()) {
            return url.get().toString();
        }
        String stripped = reference.strip();
        boolean local = "file".equals(base.getScheme()) && !stripped.contains(":");
        if (!local && !OTHER_SCHEME.matcher(stripped).matches()) {
            return "";
        }
        try {
            String[] parts = stripped.split("#", 2);
            String fragment = parts.length > 1 ? "#" + PercentEncoding.repair(parts[1]) : "";
            return base.resolve(PercentEncoding.repair(parts[0]) + fragment).toString();
        } catch (IllegalArgumentException malformed) {
            return "";
        }
    }

    /** Returns where the part starts that resolving would leave as it is: the fragment, and the path if it is plain. */
    private static int plainTail(String reference) {
        int hash = reference.indexOf('#');
        if (!isPlain(reference, hash < 0 ? reference.length() : hash + 1, reference.length())) {
            return reference.length();
        }
        int end = hash < 0 ? reference.length() : hash;
        int path = pathStart(reference);
        boolean plainPath = (path > 0 || isFileName(reference, end))
                && path <= end
                && isPlain(reference, path, end)
                && reference.indexOf("/.", path - 1) < 0;
        return plainPath ? path : Math.min(end + 1, reference.length());
    }

    /** Returns whether a reference starts with a name in the page's own folder. */
    private static boolean isFileName(String reference, int end) {
        return end > 0 && Character.isLetterOrDigit(reference.charAt(0)) && reference.lastIndexOf(':', end) < 0;
    }

    /** Returns the index past the slash that follows the origin or the leading dots, or 0. */
    private static int pathStart(String reference) {
        if (reference.startsWith("https://") || reference.startsWith("http://") || reference.startsWith("//")) {
            int host = reference.indexOf("//") + 2;
            int slash = reference.indexOf('/', host);
            // After a backslash or a line break, the host may be yet to come.
            return slash > host && isPlain(reference, host, host + 1) ? slash + 1 : 0;
        }
        int at = 0;
        while (reference.startsWith("../", at)) {
            at += 3;
        }
        return reference.startsWith("/") ? 1 : at;
    }

    private static boolean isPlain(String reference, int start, int end) {
        for (int at = start; at < end; at++) {
            char c = reference.charAt(at);
            if (c >= PLAIN.length || !PLAIN[c]) {
                return false;
            }
        }
        return true;
    }
}
