package dev.webctx.internal.robots;

import static java.util.Comparator.comparingInt;

import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.response.PageStatus;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one origin's robots.txt says to webctx. Immutable.
 *
 * <p>crawler-commons parses the file, but {@link PathPattern} matches its rules. The library's own matcher departs from
 * RFC 9309: it lets {@code /a.pdf.pdf} pass {@code Disallow: /*.pdf$}, and takes {@code Disallow: /index.html} to forbid
 * {@code /} too.
 *
 * @param rules in the order of their precedence
 * @param crawlDelay the pause that the site asks for between requests, or zero
 * @param sitemaps their addresses as written
 * @param lifetime how long these rules may be kept
 * @param cause why the file could not be read, which forbids everything
 */
public record RobotsTxt(
        List<Rule> rules,
        Duration crawlDelay,
        List<String> sitemaps,
        Duration lifetime,
        @Nullable WebContextException cause) {
    private static final String PRODUCT_TOKEN = "webctx";
    private static final int PARSED_CHARACTERS = 512 * 1024;
    private static final int RULE_BYTES = 96;
    private static final Duration LIFETIME = Duration.ofHours(1);
    private static final Duration LIFETIME_OF_ERROR = Duration.ofMinutes(1);

    /** The longest pattern decides, and {@code Allow} wins a tie. */
    private static final Comparator<Rule> PRECEDENCE = comparingInt(
                    (Rule rule) -> rule.path.pattern().length())
            .thenComparing(Rule::allows)
            .reversed();

    /** The rules of a site that has no robots.txt. */
    public static final RobotsTxt NONE = withoutRules(LIFETIME, null);

    /** A redirect that leads nowhere may be due to one caller's scope, so these rules are not kept for others. */
    private static final RobotsTxt LOST_IN_REDIRECTS = withoutRules(Duration.ZERO, null);

    record Rule(PathPattern path, boolean allows) {}

    /** Returns the rules of an origin whose robots.txt cannot be read, which forbid everything. */
    public static RobotsTxt unreadable(WebContextException failure) {
        return withoutRules(LIFETIME_OF_ERROR, failure);
    }

    private static RobotsTxt withoutRules(Duration lifetime, @Nullable WebContextException failure) {
        return new RobotsTxt(List.of(), Duration.ZERO, List.of(), lifetime, failure);
    }

    /**
     * Fetches the rules for a URL's origin. Redirects that lead nowhere, or out of scope, count as a missing file.
     *
     * @throws WebContextException if the origin gives no response
     */
    public static RobotsTxt fetch(URI url, Function<Request, Response> client) {
        AtomicBoolean redirected = new AtomicBoolean();
        Request request = Request.get(Urls.origin(url) + "/robots.txt")
                .siteFile()
                .followOnly(target -> {
                    redirected.set(true);
                    return true;
                });
        try {
            return of(client.apply(request));
        } catch (WebContextException failure) {
            if (!redirected.get() || failure.isTemporary() || failure.reason() == Reason.TIMEOUT) {
                throw failure;
            }
            return LOST_IN_REDIRECTS;
        }
    }

    private static RobotsTxt of(Response response) {
        if (response.isSuccess()) {
            return parse(response.url(), response.text());
        }
        WebContextException failure = PageStatus.failure(response).orElseThrow();
        if (response.status() < 500 && !failure.isTemporary()) {
            return NONE;
        }
        return unreadable(WebContextException.temporary(
                failure.reason(),
                "The site's robots.txt answered HTTP " + response.status()
                        + ", which forbids a crawl; try again later"));
    }

    /** Reads the groups that name webctx, or else those for {@code *}. Lines that do not parse are skipped. */
    public static RobotsTxt parse(URI url, String text) {
        // The file is cut at a line's end, since half a rule would say something else than the whole.
        String lines = text.length() > PARSED_CHARACTERS
                ? text.substring(0, text.lastIndexOf('\n', PARSED_CHARACTERS) + 1)
                : text;
        SimpleRobotRules parsed = new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
                .parseContent(
                        url.toString(), lines.getBytes(StandardCharsets.UTF_8), "text/plain", List.of(PRODUCT_TOKEN));
        List<Rule> rules = parsed.getRobotRules().stream()
                .map(rule -> new Rule(PathPattern.of(rule.getPrefix()), rule.isAllow()))
                .sorted(PRECEDENCE)
                .toList();
        long delay = Math.max(0, Math.min(parsed.getCrawlDelay(), Integer.MAX_VALUE));
        return new RobotsTxt(rules, Duration.ofMillis(delay), List.copyOf(parsed.getSitemaps()), LIFETIME, null);
    }

    /** Returns whether a URL of this origin may be requested. */
    public boolean allows(URI url) {
        if (url.getRawPath().equals("/robots.txt") && url.getRawQuery() == null) {
            return true;
        }
        String target = PathPattern.target(url);
        for (Rule rule : rules) {
            if (rule.path.matches(target)) {
                return rule.allows;
            }
        }
        return cause == null;
    }

    public Optional<WebContextException> failure() {
        return Optional.ofNullable(cause);
    }

    /** Returns about how much memory this takes. */
    public long bytes() {
        return Stream.concat(rules.stream().map(rule -> rule.path.pattern()), sitemaps.stream())
                .mapToLong(text -> RULE_BYTES + text.length())
                .sum();
    }
}
