package dev.webctx.kit.url;

import dev.webctx.api.SkipReason;
import dev.webctx.kit.text.Words;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says which URLs webctx does not request on its own initiative, since reading must change nothing. It goes by the URL
 * alone, and takes those from {@link Urls}.
 *
 * <p>A query is judged by its values: {@code ?action=delete} acts, and {@code ?action=view} and {@code ?q=delete} are
 * pages. A path such as {@code /files/delete} may be a manual's page, so it counts as an action only with a sign-in,
 * without which there is little that a request could change.
 */
public final class LinkPolicy {
    /** Verbs that are hardly ever anything else, and so act even at the start of a name: {@code ?delete_id=7}. */
    private static final Set<String> PLAIN_VERBS = Words.setOf("""
            delete del remove destroy trash purge revert rollback undelete subscribe unsubscribe watch unwatch unfollow
            approve reject revoke deactivate addtocart markread markasread markallread markallasread markpatrolled""");

    private static final Set<String> OTHER_VERBS = Words.setOf("""
            close reopen cancel reset restore toggle enable disable activate accept decline confirm dismiss protect
            unprotect unlock unblock unstar unlike unpin unpublish unarchive upvote downvote impersonate discard erase wipe
            publish rename""");

    /** These also name things, as in {@code /blog/archive}, so in a path they act only beside an id. */
    private static final Set<String> VERBS_AND_NOUNS = Words.setOf("""
            add archive assign ban block clear clone complete copy duplicate favorite favourite flag follow join like
            lock mark move mute patrol pin resolve rm run save send set star start stop submit update
            vote""");

    private static final Pattern VIEW_COMMAND =
            Pattern.compile("(?:edit(?!ion|orial)|diff(?!i|e)|print(?!ers$|ing)|export|history|revision).*"
                    + "|formedit|draft|create|new|compare|blame|annotate|raw|backlinks?|preview|upload|reply|quote");

    private static final Set<String> COMMAND_NAMES =
            Words.setOf("action act do op cmd command task mode method func a");
    /** These also name a page's subject, as in {@code ?event=annual-vote}, so only a clear verb by itself counts. */
    private static final Pattern POSSIBLE_COMMAND_NAME =
            Pattern.compile("\\w+(?:action|cmd)|operation|event|submit|fn|sa|xpage");

    private static final Pattern SIGN_OUT = Pattern.compile("(?:user|do|account)?(?:log|sign)(?:out|off)|endsession");
    private static final Pattern SIGN_IN = Pattern.compile("(?:user|do)?(?:log|sign)[io]n|register|signup|resendpwd");
    private static final Pattern FORM_TOKEN = Pattern.compile(
            "\\w*[cx]srf\\w*|\\w*nonce|(?:authenticity|requestverification|form|atl|security)token|formkey|sectok|sesskey");
    private static final Pattern OLD_REVISION =
            Pattern.compile("(?:oldid|difftype|replytocom|veaction)=.*|diff=(?:prev|next|cur)"
                    + "|(?:diff|rev|revision|revid|pageversion)=\\p{XDigit}*\\d\\p{XDigit}*(?:\\.\\d+)?"
                    + "|viewer=(?:history|changes|code)");
    private static final Pattern SORT_ORDER_OR_PRINT = Pattern.compile(
            "(?:sort|sortby|sortorder|sortdir|sortfield|sortkey|orderby|ordering)=.+|sort\\w+=(?:asc|desc)"
                    + "|(?:order|dir|direction)=(?:asc|desc|name|title|date|time|size|price|newest|oldest)"
                    + "|sd=[ad]|print(?:able)?=(?:1|yes|true|)|(?:view|format|layout|output|xpage)=print");
    /** Apache's are in capitals, unlike the letter of an A to Z. */
    private static final Pattern LISTING_ORDER = Pattern.compile("C=[NMSD]|[ONMSD]=[AD]");

    private static final Pattern VIEW_URL = Pattern.compile("/(?:wiki|bin|w|-)/(?:edit|history|diff|revisions?|blame)/."
            + "|/wiki/[^?]+(?:/(?:edit|history|diff|revisions)(?:\\?|$)|\\?version=\\d+$)|/revisions?/\\d+(?:[/?]|$)"
            + "|/_(?:edit|history|compare|new)(?:[/?]|$)|/(?:edit|diff|viewprevious|create|copy)\\w+\\.action"
            // The tools and old versions of Confluence, XWiki, Tiki, Redmine, Drupal and Discourse.
            + "|/(?:viewinfo|viewpagesrc|pdfpageexport)\\.action|/exportword\\?|/bin/(?:viewrev|inline|export|login)/."
            + "|/tiki-(?:editpage|pagehistory|print)\\.php|/projects/[^/]+/wiki/[^/]+/\\d+(?:[/?]|$)"
            + "|/\\d+/revisions(?:\\?|$)|/t/[^/]+/\\d+/print$"
            // Whatever action a MediaWiki page has, and a class in Javadoc's frameset.
            + "|\\?title=[^&]*&action=(?!view)|/index\\.html\\?[^=&]+\\.html$");
    /** XWiki and others name the action before the page, as in {@code /bin/delete/Main/Rota}. */
    private static final Pattern COMMAND_BEFORE_PAGE = Pattern.compile("/(?:bin|wiki)/([a-z]++)/.");
    /** Where wikis and forums put a page's title, which may well be a verb, as "Rollback" is. */
    private static final Pattern TITLE_PATH = Pattern.compile("/(?:wiki/[A-Z][^/]*+|display/[^/]++/[^/]++|bin/view/.++"
            + "|spaces/[^/]++/pages/\\d++/[^/]++|t/[^/]++/\\d++)$");

    private static final Pattern SIGN_OUT_TEXT = Pattern.compile(
            "(?iu)(?:log|sign)[ -]?(?:out|off)(?: \\(.*\\))?|abmelden|ausloggen"
                    + "|(?:se )?déconne(?:xion|cter)|cerrar sesión|uitloggen|afmelden|esci|sair|wyloguj(?: się)?|выйти|ログアウト|退出登录|注销");
    private static final Pattern ID = Pattern.compile("(?:[A-Za-z]++-)?\\d++|(?=\\D*+\\d)[\\p{XDigit}-]{8,}+");
    private static final Pattern SCRIPT_SUFFIX =
            Pattern.compile("(?i)\\.(?:php|aspx?|ashx|jspa?|action|do|cgi|pl|cfm)$");
    private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z0-9]++|(?<=[a-z])(?=[A-Z])");
    private static final Pattern SPECIAL_PAGE = Pattern.compile("(?i)(?:/|[?&]title=)special:([^/&]*)");

    private LinkPolicy() {}

    /** Returns whether a URL carries a form's token, signs out, or changes something by its query or beside an id. */
    public static boolean acts(URI url) {
        List<String> path = segments(url);
        return ofQuery(url).equals(Optional.of(SkipReason.ACTION)) || signsOut(url, path) || actsOnSomething(url, path);
    }

    /**
     * Returns why a link is not followed, or nothing if it is.
     *
     * @param signedIn whether the request would carry the application's headers. Pass false for a URL that a sitemap
     *     lists or the application names, whose path is then taken for a page's
     */
    public static Optional<SkipReason> refusal(URI url, boolean signedIn) {
        Optional<SkipReason> ofQuery = ofQuery(url);
        if (ofQuery.isPresent()) {
            return ofQuery;
        }
        if (signedIn) {
            List<String> path = segments(url);
            if (signsOut(url, path) || actsOnSomething(url, path) || (!namesATitle(url) && endsInAVerb(path))) {
                return Optional.of(SkipReason.ACTION);
            }
        }
        if (specialPage(url).equalsIgnoreCase("UserLogin")) {
            return Optional.of(SkipReason.SIGN_IN);
        }
        String target = url.getRawPath() + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery());
        return VIEW_URL.matcher(target).find() || !specialPage(url).isEmpty()
                ? Optional.of(SkipReason.VIEW)
                : Optional.empty();
    }

    /**
     * Returns whether a link's text says that it acts, for a caller who is signed in: it signs out, or it is just a verb and
     * its URL names something to apply it to.
     */
    public static boolean saysThatItActs(URI url, String text) {
        List<String> path = segments(url);
        boolean hasObject = url.getRawQuery() != null
                || path.stream().anyMatch(ID.asMatchPredicate())
                || path.subList(0, Math.max(0, path.size() - 1)).contains(joined(text));
        if (!SIGN_OUT_TEXT.matcher(text).matches() && !(hasObject && isClearVerb(joined(text)) && !namesATitle(url))) {
            return false;
        }
        // A manual's file, or a wiki's page with that very name, is about the action.
        String pageName = "(?iu)(?:.*&)?(?:id|title|topic|name|article|slug)=[^&]*"
                + Pattern.quote(text).replace(" ", "\\E.?\\Q");
        return !url.getRawPath().endsWith(".html")
                && !String.valueOf(url.getQuery()).matches(pageName);
    }

    private static Optional<SkipReason> ofQuery(URI url) {
        if (url.getRawQuery() == null) {
            return Optional.empty();
        }
        // The reasons are declared with the gravest first.
        return Stream.of(url.getRawQuery().split("[&;]"))
                .flatMap(parameter -> ofParameter(parameter).stream())
                .sorted()
                .findFirst();
    }

    private static Optional<SkipReason> ofParameter(String parameter) {
        String[] parts = PercentEncoding.decode(parameter).split("=", 2);
        String name = joined(parts[0]);
        String value = parts.length > 1 ? parts[1] : "";
        boolean isToken = FORM_TOKEN.matcher(name).matches()
                || (name.equals("token") && UrlCredentials.looksRandom(value.replace("+\\", "")));
        boolean isOn = !value.matches("0|false|no");
        boolean commands = POSSIBLE_COMMAND_NAME.matcher(name).matches() && isClearVerb(joined(value));
        if (isToken || commands || (isOn && namesAnAction(parts[0]))) {
            return Optional.of(SkipReason.ACTION);
        }
        if (COMMAND_NAMES.contains(name)) {
            return ofCommand(value);
        }
        if (name.equals("login") && value.matches("|1|true")) {
            return Optional.of(SkipReason.SIGN_IN);
        }
        String plain = name + "=" + value.toLowerCase(Locale.ROOT);
        return OLD_REVISION.matcher(plain).matches()
                        || SORT_ORDER_OR_PRINT.matcher(plain).matches()
                        || LISTING_ORDER.matcher(parameter).matches()
                ? Optional.of(SkipReason.VIEW)
                : Optional.empty();
    }

    private static boolean namesAnAction(String name) {
        return isClearVerb(joined(name))
                || name.matches("mark|vote|like|follow|bookmark|favou?rite|do\\[\\w+]")
                || PLAIN_VERBS.contains(wordsOf(name).get(0))
                || SIGN_OUT.matcher(joined(name)).matches();
    }

    private static Optional<SkipReason> ofCommand(String value) {
        List<String> words = wordsOf(value);
        String whole = joined(value);
        boolean onlyShows = words.get(0).matches("view|show|list|get|read|display");
        if (SIGN_OUT.matcher(whole).matches()
                || isVerb(whole)
                || (!onlyShows && words.stream().anyMatch(word -> isVerb(word) || word.equals("logout")))
                || whole.matches("(?:delete|remove).+")) {
            return Optional.of(SkipReason.ACTION);
        }
        if (SIGN_IN.matcher(whole).matches()) {
            return Optional.of(SkipReason.SIGN_IN);
        }
        return VIEW_COMMAND.matcher(words.get(0)).matches() ? Optional.of(SkipReason.VIEW) : Optional.empty();
    }

    private static boolean signsOut(URI url, List<String> path) {
        String query = url.getRawQuery() == null ? "" : PercentEncoding.decode(url.getRawQuery());
        // A front controller takes the path as a parameter, as in "?route=account/logout".
        Stream<String> routes = Stream.of(query.split("&"))
                .filter(parameter -> parameter.matches("(?:r|route|page|p|view|module)=.*|q=.*/.*"))
                .map(route -> route.replaceFirst(".*[=/.]", ""));
        Stream<String> ends =
                path.stream().skip(Math.max(0, path.size() - 2)).map(segment -> segment.replaceFirst("\\.\\w+$", ""));
        return url.getRawPath().matches("(?i).*/saml2?/sl[os]/?")
                || Stream.of(ends, routes, Stream.of(specialPage(url)))
                        .flatMap(names -> names)
                        .anyMatch(name -> SIGN_OUT.matcher(joined(name)).matches());
    }

    private static boolean actsOnSomething(URI url, List<String> path) {
        boolean commands = COMMAND_BEFORE_PAGE
                .matcher(url.getRawPath())
                .results()
                .map(found -> found.group(1))
                .anyMatch(word -> isClearVerb(word) || SIGN_OUT.matcher(word).matches());
        return commands || (!namesATitle(url) && (actsOnAnId(url, path) || isAScriptThatActs(url, path)));
    }

    private static boolean namesATitle(URI url) {
        return url.getRawQuery() == null && TITLE_PATH.matcher(url.getRawPath()).find();
    }

    /** As {@code task_delete.php?id=7} and {@code addfavourite.action?entityId=7} are. */
    private static boolean isAScriptThatActs(URI url, List<String> path) {
        String last = path.isEmpty() ? "" : path.get(path.size() - 1);
        return url.getRawQuery() != null
                && SCRIPT_SUFFIX.matcher(last).find()
                && (wordsOf(last).stream().anyMatch(PLAIN_VERBS::contains)
                        || last.matches("(?i)(?:add(?!ress|on)|toggle).*"));
    }

    /** As {@code /7/archive}, {@code /7/remove-member}, {@code /delete/7} and {@code /like?id=7} do. */
    private static boolean actsOnAnId(URI url, List<String> path) {
        if (!path.isEmpty()
                && String.valueOf(url.getRawQuery()).matches("(?i)(?:.*&)?\\w*id=.*")
                && isVerb(
                        joined(SCRIPT_SUFFIX.matcher(path.get(path.size() - 1)).replaceFirst("")))) {
            return true;
        }
        if (path.size() < 2) {
            return false;
        }
        String last = path.get(path.size() - 1).replaceFirst("\\.\\w+$", "");
        String before = path.get(path.size() - 2);
        if (ID.matcher(last).matches()) {
            return isClearVerb(joined(before)) || isAVerbWithItsObject(before);
        }
        boolean setsAValue =
                path.size() > 2 && ID.matcher(path.get(path.size() - 3)).matches() && before.matches("set[-_](?!up).+");
        return setsAValue || (ID.matcher(before).matches() && (isVerb(joined(last)) || isAVerbWithItsObject(last)));
    }

    private static boolean isAVerbWithItsObject(String segment) {
        List<String> words = wordsOf(segment);
        return words.size() == 2
                && (PLAIN_VERBS.contains(words.get(0))
                        || joined(segment).matches("toggle.+|mark(?:done|complete|unread|resolved|spam)"));
    }

    /** An editor counts too, since opening one can lock its page. */
    private static boolean endsInAVerb(List<String> path) {
        String last = path.isEmpty() ? "" : path.get(path.size() - 1);
        String name = joined(SCRIPT_SUFFIX.matcher(last).replaceFirst(""));
        boolean isScript = SCRIPT_SUFFIX.matcher(last).find();
        return isClearVerb(name)
                || name.matches("edit|follow")
                || (isScript && name.matches("(?:do)?(?:delete|remove|revert|purge|(?:un)?(?:subscribe|watch)).*"));
    }

    /** Returns the name of the MediaWiki tool that a URL leads to, or the empty string. */
    private static String specialPage(URI url) {
        String written = url.toString();
        if (!written.contains("pecial")) {
            return "";
        }
        return SPECIAL_PAGE
                .matcher(PercentEncoding.decode(written))
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
    }

    private static boolean isClearVerb(String word) {
        return PLAIN_VERBS.contains(word) || OTHER_VERBS.contains(word);
    }

    private static boolean isVerb(String word) {
        return isClearVerb(word) || VERBS_AND_NOUNS.contains(word);
    }

    private static List<String> segments(URI url) {
        return Stream.of(url.getRawPath().split("/"))
                .filter(segment -> !segment.isEmpty())
                .map(segment -> PercentEncoding.decode(segment.split(";", 2)[0]))
                .toList();
    }

    private static List<String> wordsOf(String name) {
        return Stream.of(WORD_BREAK.split(name, -1))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String joined(String name) {
        return String.join("", wordsOf(name));
    }
}
