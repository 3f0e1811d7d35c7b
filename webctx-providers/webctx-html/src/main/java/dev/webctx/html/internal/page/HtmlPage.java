package dev.webctx.html.internal.page;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.html.internal.extract.MainContent;
import dev.webctx.html.internal.markdown.PageTreeWriter;
import dev.webctx.html.internal.parse.HtmlDocument;
import dev.webctx.html.internal.tree.PageMetadata;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.BitSet;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parsed HTML with its address. */
public final class HtmlPage {
    private static final int MAX_DESCRIPTION_LENGTH = 1000;
    private static final Pattern LANGUAGE_TAG = Pattern.compile("[A-Za-z]{2,3}(?:-[A-Za-z0-9]{1,8}){0,4}");

    private final HtmlDocument document;

    private final PageTree tree;

    /** Takes the document over, and may change it. {@code checkDeadline} is run as the work goes, and may throw. */
    public HtmlPage(HtmlDocument document, Runnable checkDeadline) {
        this.document = document;

        this.tree = PageTree.of(document, checkDeadline);
    }

    public PageTree tree() {
        return tree;
    }

    /** Returns the address of the frame that holds all of the content, if the page has none of its own. */
    public Optional<URI> contentFrame() {
        String reference = tree.contentFrame();
        if (reference.isEmpty()) {
            return Optional.empty();
        }
        return document.resolve(reference)
                .filter(frame -> !Urls.withoutFragment(frame).equals(Urls.withoutFragment(document.url())));
    }

    /** Converts the main content, or all of the page if the options ask for that. */
    public Page convert(ReadOptions options) {
        Page page = convert(options.wholePage() ? tree.allIndexes() : MainContent.choose(tree), options);
        LinkedDataArticle article = missingArticle();
        if (article == null) {
            return page;
        }
        return article.isPaywalled()
                ? page.toBuilder()
                        .truncationReason("The publisher keeps the rest behind a paywall")
                        .build()
                : article.complete(page, options);
    }

    /** Converts the article in the JSON-LD of a page whose HTML is only a placeholder, if there is one. */
    public Optional<Page> convertLinkedData(ReadOptions options) {
        LinkedDataArticle article = missingArticle();
        return article == null || article.isPaywalled()
                ? Optional.empty()
                : Optional.of(article.replace(convert(new BitSet(), options), options));
    }

    private @Nullable LinkedDataArticle missingArticle() {
        return LinkedDataArticle.missingFrom(document, tree.metadata().linkedData(), tree::checkDeadline)
                .orElse(null);
    }

    /** Converts the nodes whose indexes are chosen. */
    public Page convert(BitSet chosen, ReadOptions options) {
        PageMetadata declared = tree.metadata();
        String description = declared.first("description", "og:description", "twitter:description");
        String canonical = declared.first("<canonical>", "og:url");
        Matcher language = LANGUAGE_TAG.matcher(
                declared.first("<lang>", "content-language", "og:locale").replace('_', '-'));
        return PageTreeWriter.write(document.url(), tree, chosen, document.targets(), options)
                .title(TitleFinder.of(tree))
                .description(Texts.oneLine(Texts.abbreviate(description, MAX_DESCRIPTION_LENGTH)))
                .language(language.lookingAt() ? language.group() : null)
                .canonicalUrl(
                        canonical.isEmpty() ? null : document.resolve(canonical).orElse(null))
                .published(PublicationDateFinder.of(declared).orElse(null))
                .build();
    }
}
