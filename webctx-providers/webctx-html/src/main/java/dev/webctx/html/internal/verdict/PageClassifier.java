package dev.webctx.html.internal.verdict;

import dev.webctx.api.Page;
import dev.webctx.html.internal.parse.HtmlDocument;
import dev.webctx.html.internal.verdict.PageVerdict.Kind;
import dev.webctx.kit.url.Urls;
import java.net.URI;

/**
 * Recognises what servers send in place of a page. All such documents have little text, so a page with more is passed
 * after a look at its start. Each detector needs two signs, so that a short page, or one about such things, passes too.
 */
public final class PageClassifier {
    private PageClassifier() {}

    /** Classifies the document that came, perhaps through redirects, for the URL that was asked for. */
    public static PageVerdict classify(HtmlDocument document, URI requested) {
        URI url = document.url();
        PageSummary page = OwnTextCollector.summarize(document.dom()).orElse(null);
        if (page == null) {
            return PageVerdict.of(Kind.PAGE);
        }
        if (ChallengeDetector.isChallenge(page)) {
            return PageVerdict.of(Kind.CHALLENGE);
        }
        // Many not-found notices forward to the front page, which is not the page either.
        if (NotFoundDetector.isNotFound(page, requested)) {
            return PageVerdict.of(Kind.NOT_FOUND);
        }
        URI target = ForwardDetector.reference(page, document.refreshHeader())
                .flatMap(document::resolve)
                .orElse(null);
        if (target != null && !Urls.withoutFragment(target).equals(Urls.withoutFragment(url))) {
            return new PageVerdict(Kind.FORWARD, target);
        }
        if (SignInDetector.isSignIn(page, requested, url)) {
            return PageVerdict.of(Kind.SIGN_IN);
        }
        boolean needsScript = ShellDetector.isShell(page)
                || PlaceholderDetector.isPlaceholder(page)
                || ForwardDetector.isScriptedNotice(page);
        return PageVerdict.of(needsScript ? Kind.NEEDS_SCRIPT : Kind.PAGE);
    }

    /**
     * Returns whether markdown that a site sent is a not-found notice.
     *
     * @param suspect whether there is one sign of a notice already, such as {@code noindex} or a guessed address
     */
    public static boolean isNotFound(Page markdown, boolean suspect) {
        return NotFoundDetector.isNotFound(markdown, suspect);
    }
}
