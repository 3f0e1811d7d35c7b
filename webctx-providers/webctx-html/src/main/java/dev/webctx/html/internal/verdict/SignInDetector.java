package dev.webctx.html.internal.verdict;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.kit.text.Words;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Recognises a sign-in form, or a notice that asks to sign in, that stands in place of the page. */
final class SignInDetector {
    private static final int MAX_PROSE_WORDS = 150;
    private static final int MAX_WORDS_WITHOUT_PASSWORD = 80;
    /** With no more text than this, the form or the notice is all that the page has. */
    private static final int BARE_PROSE_WORDS = 12;

    private static final int MAX_HEADLINE_WORDS = 8;
    private static final int MAX_BARE_LINK_WORDS = 30;

    private static final Pattern SIGN_IN_ADDRESS = Pattern.compile(
            "(?i)(?<![a-z])(?:log[-_]?[io]n|sign[-_]?[io]n|userlogin|servicelogin|sso|saml2?|oauth2?|authorize|authwall"
                    + "|sessions?/new|anmeld(?:en|ung)|connexion)(?![a-z])");
    private static final Pattern IDENTITY_FIELD = Pattern.compile("(?i)user|login|e-?mail|identifier|account|phone");

    /** The name of a package, a method or a command, whose page is a manual's. */
    private static final Pattern IDENTIFIER = Pattern.compile("(?i)\\w[._]login|login[._(]\\S");

    private SignInDetector() {}

    static boolean isSignIn(PageSummary page, URI requested, URI url) {
        boolean redirected = isSignInAddress(url) && !isSignInAddress(requested);
        boolean hasPassword = page.elements("input").stream().anyMatch(SignInDetector::isPassword);
        if (redirected && hasPassword) {
            return true;
        }
        int prose = page.proseWords();
        if (prose > (hasPassword ? MAX_PROSE_WORDS : MAX_WORDS_WITHOUT_PASSWORD)
                || !page.elements("pre").isEmpty()) {
            return false;
        }
        boolean headed = isHeaded(page);
        boolean bare = page.words() - prose <= MAX_BARE_LINK_WORDS && otherProseWords(page) <= BARE_PROSE_WORDS;
        if (hasPassword) {
            return headed || (bare && (!hasOwnHeadingAndText(page) || demandsSignIn(page)));
        }
        return asksWithoutPassword(page, redirected, headed, bare);
    }

    private static boolean asksWithoutPassword(PageSummary page, boolean redirected, boolean headed, boolean bare) {
        if (redirected) {
            return headed || bare;
        }
        return (headed && offersSignIn(page)) || (bare && demandsSignIn(page));
    }

    private static boolean isSignInAddress(URI url) {
        String host = requireNonNullElse(url.getHost(), "");
        String subdomain = host.substring(0, Math.max(0, host.indexOf('.')));
        return SIGN_IN_ADDRESS
                .matcher(subdomain + "/" + requireNonNullElse(url.getPath(), ""))
                .find();
    }

    private static boolean isPassword(Element input) {
        return input.attr("type").equalsIgnoreCase("password");
    }

    /** The heading of a box beside the text is not the page's, so a lesser heading counts only if it comes first. */
    private static boolean isHeaded(PageSummary page) {
        if (page.titleParts().stream().anyMatch(SignInDetector::isSignInHeadline)) {
            return true;
        }
        List<TextBlock> headings =
                page.blocks().stream().filter(TextBlock::isHeading).toList();
        if (headings.stream().anyMatch(heading -> heading.headingLevel() == 1)) {
            return headings.stream()
                    .anyMatch(heading -> heading.headingLevel() == 1 && isSignInHeadline(heading.text()));
        }
        return headings.size() == 1
                && page.headlines().stream().anyMatch(SignInDetector::isSignInHeadline)
                && otherProseWords(page) <= 3 * BARE_PROSE_WORDS;
    }

    private static boolean isSignInHeadline(String text) {
        return Words.count(text) <= MAX_HEADLINE_WORDS
                && (Phrases.SIGN_IN.occurIn(text) || Phrases.SIGN_IN_REQUIRED.occurIn(text))
                && !Phrases.EXPLANATION.occurIn(text)
                && !IDENTIFIER.matcher(text).find();
    }

    private static boolean hasOwnHeadingAndText(PageSummary page) {
        return otherProseWords(page) > 0
                && page.hasBlock(block -> block.isHeading() && !isSignInHeadline(block.text()));
    }

    /** A demand to sign in for the sake of comments or the like leaves the page itself open. */
    private static boolean demandsSignIn(PageSummary page) {
        return page.hasBlock(block -> block.linkWords() < block.words()
                && Phrases.SIGN_IN_REQUIRED.occurIn(block.text())
                && !Phrases.WIDGET.occurIn(block.text()));
    }

    /** Returns the number of words of prose that are neither about signing in nor a form's labels. */
    private static int otherProseWords(PageSummary page) {
        int words = 0;
        for (TextBlock block : page.blocks()) {
            boolean inForm =
                    block.words() < TextBlock.SENTENCE_WORDS && block.element().closest("form") != null;
            if (!inForm && !Phrases.SIGN_IN.occurIn(block.text()) && !Phrases.SIGN_IN_REQUIRED.occurIn(block.text())) {
                words += block.proseWords();
            }
        }
        return words;
    }

    /** Some forms ask for the address first, and others only offer other sites' accounts. */
    private static boolean offersSignIn(PageSummary page) {
        for (Element input : page.elements("input")) {
            String type = input.attr("type").toLowerCase(Locale.ROOT);
            String names = type + " " + input.attr("name") + " " + input.attr("autocomplete");
            if (!type.equals("hidden") && IDENTITY_FIELD.matcher(names).find()) {
                return true;
            }
        }
        boolean hasButton = page.elements("button", "a").stream()
                .anyMatch(button -> (button.nameIs("button")
                                || SIGN_IN_ADDRESS.matcher(button.attr("href")).find())
                        && (isSignInHeadline(button.text()) || button.text().startsWith("Continue with")));
        return hasButton
                && page.words() - page.proseWords() <= MAX_BARE_LINK_WORDS
                && otherProseWords(page) <= 2 * BARE_PROSE_WORDS
                && page.proseWords() <= 3 * BARE_PROSE_WORDS;
    }
}
