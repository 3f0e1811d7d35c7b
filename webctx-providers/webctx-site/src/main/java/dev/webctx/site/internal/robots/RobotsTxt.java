package dev.webctx.site.internal.robots;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one origin's robots.txt says to webctx. Immutable. */
public final class RobotsTxt {
    private static final String PRODUCT_TOKEN = "webctx";
    private static final int PARSED_BYTES = 512 * 1024;
    private static final int RULE_BYTES = 96;
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*+([A-Za-z-]++)\\s*+:\\s*+([^#]*+)");
    private static final Pattern AFTER_TOKEN = Pattern.compile("[^a-z_*-].*");
    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}(\\.\\d{0,9})?|\\.\\d{1,9}");

    /** The rules of a site that has no robots.txt. */
    public static final RobotsTxt NONE = new RobotsTxt(new Group(), List.of(), Outcome.ANSWERED);

    /** The rules of a site whose robots.txt is out of reach, which forbid everything. */
    public static final RobotsTxt UNREACHABLE = new RobotsTxt(new Group(), List.of(), Outcome.SERVER_ERROR);

    private static final RobotsTxt LOST = new RobotsTxt(new Group(), List.of(), Outcome.DEAD_END);

    private final List<PathRule> rules;
    private final Duration crawlDelay;
    private final List<String> sitemaps;
    private final Outcome outcome;

    private enum Outcome {
        ANSWERED,
        SERVER_ERROR,
        DEAD_END
    }

    private RobotsTxt(Group group, List<String> sitemaps, Outcome outcome) {
        this.rules = group.rules.stream().sorted(PathRule.PRECEDENCE).toList();
        this.crawlDelay = group.crawlDelay;
        this.sitemaps = List.copyOf(sitemaps);
        this.outcome = outcome;
    }

    /**
     * Fetches the rules for a URL's origin. Redirects that lead nowhere, or out of reach, count as a missing file.
     *
     * @throws WebContextException if the origin gives no response
     */
    public static RobotsTxt fetch(URI url, Call call) {
        AtomicBoolean redirected = new AtomicBoolean();
        Request request = Request.get(Urls.origin(url) + "/robots.txt")
                .siteFile()
                .followOnly(target -> {
                    redirected.set(true);
                    return true;
                });
        try {
            return of(call.fetch(request));
        } catch (WebContextException failure) {
            if (!redirected.get() || failure.isTemporary() || failure.reason() == Reason.TIMEOUT) {
                throw failure;
            }
            return LOST;
        }
    }

    private static RobotsTxt of(Response response) {
        if (!response.isSuccess()) {
            return response.status() >= 500 ? UNREACHABLE : NONE;
        }
        byte[] body = response.body();
        String text = new String(body, 0, Math.min(body.length, PARSED_BYTES), UTF_8);
        // Half a rule would say something else than the whole.
        return parse(body.length > PARSED_BYTES ? text.substring(0, text.lastIndexOf('\n') + 1) : text);
    }

    /** Reads the groups that name webctx, or else those for {@code *}. Lines that do not parse are skipped. */
    public static RobotsTxt parse(String text) {
        Map<String, Group> groups = new HashMap<>();
        Set<Group> addressed = new HashSet<>();
        List<String> sitemaps = new ArrayList<>();
        boolean amongAgents = false;
        for (String line : text.replace("\uFEFF", "").lines().toList()) {
            Matcher directive = DIRECTIVE.matcher(line);
            String name = directive.lookingAt() ? directive.group(1).toLowerCase(Locale.ROOT) : "";
            String value = name.isEmpty() ? "" : directive.group(2).strip();
            switch (name) {
                case "user-agent" -> {
                    if (!amongAgents) {
                        addressed.clear();
                    }
                    amongAgents = true;
                    String token =
                            AFTER_TOKEN.matcher(value.toLowerCase(Locale.ROOT)).replaceFirst("");
                    if (token.equals(PRODUCT_TOKEN) || token.equals("*")) {
                        addressed.add(groups.computeIfAbsent(token, unused -> new Group()));
                    }
                }
                case "allow", "disallow", "crawl-delay" -> {
                    amongAgents = false;
                    addressed.forEach(group -> group.add(name, value));
                }
                case "sitemap" -> sitemaps.add(value);
                default -> {}
            }
        }
        return new RobotsTxt(
                groups.getOrDefault(PRODUCT_TOKEN, groups.getOrDefault("*", new Group())), sitemaps, Outcome.ANSWERED);
    }

    /** Returns whether a URL of this origin may be requested. */
    public boolean allows(URI url) {
        String target = PathRule.target(url);
        if (target.equals("/robots.txt")) {
            return true;
        }
        return !isUnreachable()
                && rules.stream()
                        .filter(rule -> rule.matches(target))
                        .findFirst()
                        .map(PathRule::allows)
                        .orElse(true);
    }

    /** Returns the pause that the site asks for between requests, or zero. */
    public Duration crawlDelay() {
        return crawlDelay;
    }

    /** Returns the addresses of sitemaps, as they were written. */
    public List<String> sitemaps() {
        return sitemaps;
    }

    /** Returns whether the file met a server error, which forbids everything. */
    public boolean isUnreachable() {
        return outcome == Outcome.SERVER_ERROR;
    }

    /** Returns how long these rules may be kept. A dead end may be due to one caller's scope, and holds for no other. */
    public Duration lifetime() {
        return switch (outcome) {
            case ANSWERED -> Duration.ofHours(1);
            case SERVER_ERROR -> Duration.ofMinutes(1);
            case DEAD_END -> Duration.ZERO;
        };
    }

    /** Returns about how much memory this takes. */
    public long bytes() {
        return Stream.concat(rules.stream().map(PathRule::pattern), sitemaps.stream())
                .mapToLong(text -> RULE_BYTES + text.length())
                .sum();
    }

    /** All that the file says to one product token. */
    private static final class Group {
        private final List<PathRule> rules = new ArrayList<>();
        private Duration crawlDelay = Duration.ZERO;

        void add(String name, String value) {
            if (name.equals("crawl-delay")) {
                if (SECONDS.matcher(value).matches()) {
                    crawlDelay = Duration.ofMillis(Math.round(Double.parseDouble(value) * 1000));
                }
            } else if (!value.isEmpty()) {
                rules.add(PathRule.of(value, name.equals("allow")));
            }
        }
    }
}
