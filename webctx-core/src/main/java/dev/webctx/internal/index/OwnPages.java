package dev.webctx.internal.index;

import static java.util.stream.Collectors.toSet;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.index.state.PageState;
import dev.webctx.internal.index.state.PageTitles;
import dev.webctx.internal.index.state.SiteSource;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.source.SourceUrls;
import dev.webctx.kit.markdown.MarkdownPages;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Stores and removes the pages that an application puts. */
final class OwnPages {
    private static final Pattern LINE_END = Pattern.compile("\\r\\n?");

    private OwnPages() {}

    static Set<URI> urlsOf(Collection<Page> pages) {
        return pages.stream()
                .flatMap(page -> SourceUrls.parse(page.finalUrl().toString()).stream())
                .collect(toSet());
    }

    static RunReport put(Collection<Page> given, SiteUpdate update) {
        Instant now = update.index.now();
        Map<URI, Page> pages = new LinkedHashMap<>();
        for (Page page : given) {
            try {
                URI url = checkedUrl(page);
                pages.put(url, page);
                update.expect(url);
            } catch (WebContextException refused) {
                update.tally.fail(UrlCredentials.redact(page.finalUrl()), refused);
            }
        }
        update.savingOnFailure(() -> pages.forEach((url, page) -> {
            update.putIfChanged(url, normalized(page, url, now), update.stateBefore(url), PageState.NO_VALIDATORS);
            update.commitIfDue();
        }));
        return update.finish();
    }

    /** Removes the page at a URL from each source of pages that has it, and returns whether one had. */
    static boolean remove(URI url, StoreHandle store) {
        boolean removed = false;
        List<SiteState> own = store.sites().stream()
                .filter(site -> SiteSource.isPut(site.url()))
                .toList();
        for (StoredCopy copy : store.copies(own, url)) {
            String key = copy.site().key();
            BiConsumer<SiteState, SiteWriter> removal = (site, writer) -> {
                int pages = site.pages() - (store.pageState(site, url) == null ? 0 : 1);
                writer.remove(url);
                writer.putSiteState(site.withPages(pages).toJson());
            };
            removed |= store.inTurn(key, () -> store.change(key, removal));
        }
        return removed;
    }

    private static URI checkedUrl(Page page) {
        URI url = SourceUrls.parse(page.finalUrl().toString())
                .orElseThrow(() -> refusal("A page needs an absolute URL, such as https://tickets.example.com/7"));
        if (UrlCredentials.holds(url)) {
            throw refusal("An index keeps no URL that holds a credential; leave it out");
        }
        if (!HashRoutes.pageUrl(url).equals(url)) {
            throw refusal("A fragment names a section, and not a page; tell pages apart by their path or query");
        }
        if (page.markdown().isBlank()) {
            throw new WebContextException(Reason.EMPTY, "The page has no text; to take it out, remove its URL");
        }
        return url;
    }

    private static Page normalized(Page given, URI url, Instant now) {
        Page page = MarkdownPages.withoutControls(MarkdownPages.replace(given, LINE_END, found -> "\n"));
        return page.toBuilder()
                .finalUrl(url)
                .title(Texts.oneLine(PageTitles.orElse(page, "")))
                .reader(page.reader().isEmpty() ? "application" : page.reader())
                .retrievedAt(page.retrievedAt().equals(Instant.EPOCH) ? now : page.retrievedAt())
                .build();
    }

    private static WebContextException refusal(String message) {
        return new WebContextException(Reason.REFUSED, message);
    }
}
