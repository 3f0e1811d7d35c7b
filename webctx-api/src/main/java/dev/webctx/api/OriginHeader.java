package dev.webctx.api;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A header that goes with the requests to one origin and to no other, such as a token for an intranet. The {@code header}
 * methods of the builders make these. Its value is a secret, which no message and no {@code toString} shows. Immutable, and
 * thread-safe if its supplier is.
 */
public final class OriginHeader {
    private static final Pattern ORIGIN =
            Pattern.compile("(?i)https?://(?:\\[[\\da-f:.]+]|[\\p{L}\\p{M}\\p{N}._-]+)(?::(\\d{1,5}))?/?");
    private static final Pattern PLAIN_URL = Pattern.compile("(?:[a-z]+://)?[a-z\\d.:*-]{1,100}(?:/[\\w./-]{0,100})?");
    private static final Pattern NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern VALUE = Pattern.compile("[\\t -~]+");
    private static final int MAX_PORT = 65_535;
    private static final Set<String> RESERVED = Set.of(
            "accept-encoding",
            "connection",
            "content-length",
            "expect",
            "host",
            "transfer-encoding",
            "upgrade",
            "user-agent");

    private final String origin;
    private final String name;
    /** A {@code String} or a {@code Supplier}. */
    private final Object source;

    private OriginHeader(String origin, String name, Object source) {
        this.name = checkedName(name.strip());
        this.origin = checkedOrigin(origin.strip(), this.name);
        this.source = source;
    }

    /**
     * Returns a header with a fixed value.
     *
     * @param origin a scheme and a host, with a port if it is not the default, such as {@code https://wiki.example.com}
     * @throws IllegalArgumentException if the origin or the name is not one, the header is one that webctx sets itself,
     *     such as {@code Host}, or the value is not one line of printable ASCII
     */
    public static OriginHeader of(String origin, String name, String value) {
        OriginHeader header = new OriginHeader(origin, name, requireNonNull(value, "value"));
        if (value.isBlank() || !VALUE.matcher(value).matches()) {
            throw new IllegalArgumentException(header.describeBadValue(value));
        }
        return header;
    }

    /**
     * Returns a header whose value can be renewed. The supplier is asked once in each read, search or map that needs it,
     * and before each request of a crawl. It runs on webctx's threads, perhaps on several at once, and should return the
     * same value until that expires.
     *
     * @throws IllegalArgumentException if the origin or the name is not one, or the header is one that webctx sets itself
     */
    public static OriginHeader of(String origin, String name, Supplier<String> value) {
        return new OriginHeader(origin, name, requireNonNull(value, "value"));
    }

    /** Returns the origin, without a trailing slash. */
    public String origin() {
        return origin;
    }

    /** Returns the header's name. */
    public String name() {
        return name;
    }

    /**
     * Returns the present value, without the white space around it.
     *
     * @throws WebContextException with {@link Reason#MISSING_CREDENTIALS} if the supplier fails or gives no valid value
     */
    public String value() {
        Object supplied;
        try {
            supplied = source instanceof Supplier<?> supplier ? supplier.get() : source;
        } catch (RuntimeException fault) {
            // The fault's own message may quote the secret.
            throw new WebContextException(
                    Reason.MISSING_CREDENTIALS,
                    "The supplier of the header " + this + " threw "
                            + fault.getClass().getName() + "; check it");
        }
        String value = Objects.toString(supplied, "").strip();
        if (!VALUE.matcher(value).matches()) {
            throw new WebContextException(Reason.MISSING_CREDENTIALS, describeBadValue(value));
        }
        return value;
    }

    /** Returns whether the other has the same origin and name, and an equal value or supplier. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OriginHeader that
                && origin.equals(that.origin)
                && name.equals(that.name)
                && source.equals(that.source);
    }

    @Override
    public int hashCode() {
        return Objects.hash(origin, name);
    }

    /** Returns the name and the origin, and never the value. */
    @Override
    public String toString() {
        return name + " for " + origin;
    }

    private String describeBadValue(String value) {
        String fault = value.isBlank() ? "is empty" : "has a line break or another character outside printable ASCII";
        return "The value of the header " + this + " " + fault + "; give one line of text";
    }

    /** A wrong name is not shown, since it may be a whole header with its value. */
    private static String checkedName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("A header's name must be one word with no colon, such as Authorization");
        }
        if (RESERVED.contains(name.toLowerCase(Locale.ROOT))) {
            throw new IllegalArgumentException("webctx sets the header " + name + " itself; leave it out");
        }
        return name;
    }

    private static String checkedOrigin(String origin, String name) {
        Matcher parts = ORIGIN.matcher(origin);
        if (!parts.matches() || (parts.group(1) != null && Integer.parseInt(parts.group(1)) > MAX_PORT)) {
            String shown = PLAIN_URL.matcher(origin).matches() ? "\"" + origin + "\"" : "something else";
            throw new IllegalArgumentException("The header " + name
                    + " needs an origin such as https://wiki.example.com, with no path or password, but got " + shown);
        }
        return origin.toLowerCase(Locale.ROOT).replaceFirst("/$", "");
    }
}
