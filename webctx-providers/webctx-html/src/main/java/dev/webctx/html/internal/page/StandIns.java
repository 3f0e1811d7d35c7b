package dev.webctx.html.internal.page;

import static java.util.stream.Collectors.joining;

import dev.webctx.api.Reason;
import dev.webctx.common.text.Texts;
import dev.webctx.common.url.Urls;
import dev.webctx.html.internal.markdown.LinkTargets;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import dev.webctx.spi.Reading;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Recognises what servers send in place of a page. Each has next to no text, and each needs two signs, so that a short
 * page or a page about such things passes.
 */
final class StandIns {
    private static final int MAX_CHALLENGE_WORDS = 150;
    private static final int MAX_STUB_WORDS = 50;
    private static final int MAX_NOTICE_WORDS = 40;
    private static final int MAX_SHELL_WORDS = 12;
    private static final int MAX_REFRESH_SECONDS = 5;
    private static final int SCRIPT_CHARACTERS_SEARCHED = 4096;
    private static final int OPENING = Region.NAVIGATION.bit() | Region.HEADER.bit();
    private static final int FRAME =
            OPENING | Region.FOOTER.bit() | Region.ASIDE.bit() | Region.DIALOG.bit() | Region.CONTROL.bit();

    private final PageTree tree;
    private final List<PageNode> texts = new ArrayList<>();
    private int words;

    /** Compiled only for the few pages that are short enough to need them. */
    private static final class Signs {
        static final Pattern REFRESH = Pattern.compile(
                "(?is)(\\d{1,9})(?:\\.\\d*+)?\\s*+[;,\\s]\\s*+(?:url\\s*+=\\s*+)?['\"]?([^'\"].*?)['\"]?");
        static final Pattern CHALLENGE_TITLE =
                Pattern.compile("(?i)(?:just a moment|one moment,? please|attention required"
                        + "|access denied|access to this page has been denied|pardon our interruption|client challenge|ddos-guard"
                        + "|(?:vercel )?security check(?:point)?|(?:human|bot) verification|robot check|are you a (?:robot|human)"
                        + "|checking your browser|verify(?:ing)? (?:that )?you are (?:a )?human|making sure you.re not a bot)"
                        + "[\\s.…!?]*(?:\\| cloudflare)?");
        static final Pattern CHALLENGE_TEXT =
                Pattern.compile("(?i)(?:you are|you.re) (?:a |not a )?(?:human|person|robot|bot)"
                        + "|checking (?:your|if the site) (?:browser|connection)|verifying your browser|unusual traffic"
                        + "|complete the (?:security check|captcha)|press (?:&|and) hold|javascript and cookies|you were a bot"
                        + "|(?:have|has) been blocked|permission to access|request is being verified");
        static final Pattern CHALLENGE_SCRIPT = Pattern.compile("(?i)challenge-platform|challenges\\.cloudflare|captcha"
                + "|_Incapsula_Resource|awswaf|anubis|ddos-guard|perimeterx");
        /** Unlike those above, these are not also added to ordinary pages. */
        static final Pattern CHALLENGE_ONLY = Pattern.compile(
                "_cf_chl_opt|captcha-delivery\\.com|_Incapsula_Resource\\?(?:CWUDNSAI|SWUDNSAI)|gokuProps|/x/cmd/anubis/");

        static final Pattern NOTICE = Pattern.compile(
                "(?i)^\\W*(?:loading|please wait|wird geladen|chargement|cargando)(?: \\w+){0,3}\\W*$"
                        + "|(?:please|you(?:'ll| will)? (?:need|must|have to)|^enable|requires|needs|without|bitte|veuillez).{0,40}javascript"
                        + "|javascript (?:is |must be |seems to be )?(?:required|needed|disabled|enabled|not available|turned off)");

        private Signs() {}
    }

    private StandIns(PageTree tree) {
        this.tree = tree;
        int enclosed = 0;
        for (int at = 0; at < tree.size() && words <= MAX_CHALLENGE_WORDS; at++) {
            PageNode node = tree.node(at);
            if (node.kind().isContent() && node.words() > 0 && !node.isInAny(FRAME)) {
                texts.add(node);
                words += node.words();
            }
            // A header or menu that was never closed holds the whole page.
            enclosed += node.kind().isContent() && node.isInAny(OPENING) ? node.words() - node.linkWords() : 0;
        }
        words = enclosed > MAX_CHALLENGE_WORDS ? enclosed : words;
    }

    static Optional<Reading> judge(PageTree tree, URI url, LinkTargets targets) {
        StandIns page = new StandIns(tree);
        if (page.words > MAX_CHALLENGE_WORDS) {
            return Optional.empty();
        }
        if (page.isChallenge()) {
            return Optional.of(
                    Reading.gaveUp(Reason.BLOCKED, "The site answered with a bot challenge; use another source"));
        }
        Optional<URI> target = page.refreshTarget()
                .flatMap(targets::resolve)
                .filter(other -> !Urls.withoutFragment(other).equals(Urls.withoutFragment(url)));
        if (target.isPresent()) {
            return target.map(Reading::redirectTo);
        }
        return page.isShell()
                ? Optional.of(Reading.gaveUp(
                        Reason.NEEDS_JAVASCRIPT, "The page is an empty shell that JavaScript would fill"))
                : Optional.empty();
    }

    private Optional<String> refreshTarget() {
        Matcher refresh = Signs.REFRESH.matcher(tree.metadata().first("refresh"));
        boolean forwards = words <= MAX_STUB_WORDS
                && refresh.matches()
                && Integer.parseInt(refresh.group(1)) <= MAX_REFRESH_SECONDS;
        return forwards ? Optional.of(refresh.group(2)) : Optional.empty();
    }

    private boolean isChallenge() {
        if (loads(Signs.CHALLENGE_ONLY)) {
            return true;
        }
        String text = Texts.oneLine(texts.stream().map(PageNode::text).collect(joining(" ")));
        boolean titled =
                Signs.CHALLENGE_TITLE.matcher(tree.metadata().first("<title>")).matches();
        boolean worded = Signs.CHALLENGE_TEXT.matcher(text).find();
        // A page that explains a challenge has a site around it; the challenge itself stands alone.
        boolean bare = tree.root().linkWords() <= MAX_SHELL_WORDS;
        return bare
                && (titled
                        ? worded || words == 0 || loads(Signs.CHALLENGE_SCRIPT)
                        : worded && loads(Signs.CHALLENGE_SCRIPT));
    }

    private boolean loads(Pattern mark) {
        return Stream.concat(
                        tree.metadata().scripts().stream(),
                        Stream.of(tree.metadata().first("<frame>")))
                .anyMatch(script -> mark.matcher(script)
                        .region(0, Math.min(script.length(), SCRIPT_CHARACTERS_SEARCHED))
                        .find());
    }

    private boolean isShell() {
        if (tree.metadata().scripts().isEmpty()) {
            return false;
        }
        int notices = 0;
        int own = 0;
        int headings = 0;
        for (PageNode text : texts) {
            if (text.isIn(Region.HEADING)) {
                headings += isNotice(text) ? 0 : text.words();
            } else if (isNotice(text)) {
                notices++;
            } else if (!text.isIn(Region.LINK) || text.isIn(Region.MAIN)) {
                own += text.words();
            }
        }
        boolean mounted = tree.metadata().hasEmptyMount();
        if (own == 0) {
            return isWaiting(mounted || notices > 0);
        }
        return mounted && headings == 0 && own <= MAX_SHELL_WORDS && (notices > 0 || hasOnlyScraps());
    }

    /** Judges a page that has only headings, links and notices. */
    private boolean isWaiting(boolean announced) {
        boolean listsLinks = words > MAX_NOTICE_WORDS && !announced;
        return !listsLinks && (announced || tree.asksForScripts() || (words == 0 && !hasImage()));
    }

    private boolean hasOnlyScraps() {
        return tree.asksForScripts()
                || texts.stream().noneMatch(text -> text.info().tag().equals("p"));
    }

    private boolean hasImage() {
        return IntStream.range(0, tree.size())
                .mapToObj(tree::node)
                .anyMatch(
                        node -> node.kind() == NodeKind.IMAGE && node.isInAny(Region.MAIN.bit() | Region.FIGURE.bit()));
    }

    private boolean isNotice(PageNode text) {
        boolean isTopic = texts.size() > 1 && tree.metadata().first("<title>").contains("JavaScript");
        return !isTopic
                && text.words() <= MAX_NOTICE_WORDS
                && Signs.NOTICE.matcher(Texts.oneLine(text.text())).find();
    }
}
