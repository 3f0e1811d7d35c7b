package dev.webctx.internal.index;

import dev.webctx.api.WebContextException;
import dev.webctx.internal.index.state.Audience;
import dev.webctx.internal.index.state.PageState;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Passes what a run has found on to the other sites that hold the same URLs, as {@code /} holds those of {@code /docs/}.
 *
 * @param asked the URLs whose committed state is this run's finding
 * @param gone those that it found to be gone
 */
record SharedPages(StoreHandle store, SiteState site, Set<URI> asked, Set<URI> gone) {

    /** Returns the sites that may hold some of the URLs. What a site gives with headers says nothing of a copy without. */
    List<SiteState> otherSites() {
        return store.sites().stream()
                .filter(other -> !other.key().equals(site.key())
                        && other.source().isWeb()
                        && other.audience().needsHeaders() == site.audience().needsHeaders()
                        && other.audience().isPrivate() == site.audience().isPrivate()
                        && site.audience().folders().stream().anyMatch(other.audience()::overlaps))
                .toList();
    }

    void passOnTo(SiteState listed, RunTally tally) {
        try {
            String key = listed.source().key();
            Migration.run(store, key).ifPresent(note -> tally.note(listed.url() + ": " + note));
            store.change(key, this::update);
        } catch (WebContextException failure) {
            if (!failure.isTemporary()) {
                throw failure;
            }
            tally.note(listed.url() + " holds some of these pages too, and was busy; refresh it");
        }
    }

    private void update(SiteState before, SiteWriter writer) {
        // As in a run of its own, the other site's state comes before the pages that depend on it.
        Set<String> accounts = new TreeSet<>(before.audience().accounts());
        accounts.addAll(site.audience().accounts());
        boolean withholds = before.audience().withholds() || site.audience().withholds();
        SiteState other = before.with(new Audience(before.audience().origins(), accounts, withholds))
                .withEmbedderSample(
                        before.embedderSample().isEmpty() ? site.embedderSample() : before.embedderSample());
        writer.putSiteState(other.toJson());
        writer.commit();

        List<URI> urls = store.get().urls(other.key());
        int pages = urls.size();
        for (URI url : urls) {
            if (gone.contains(url)) {
                writer.remove(url);
                pages--;
            } else if (asked.contains(url)) {
                copy(url, other, writer);
            }
        }
        writer.putSiteState(other.withPages(pages).toJson());
    }

    private void copy(URI url, SiteState other, SiteWriter writer) {
        PageState found = store.pageState(site, url);
        PageState old = store.pageState(other, url);
        if (found == null || old == null) {
            return;
        }
        if (found.withheld()) {
            writer.putPageState(url, old.asWithheld().toJson());
        } else if (old.withheld() || !found.digest().equals(old.digest())) {
            PageState state = found.handedOver(found.retrieval().account());
            writer.put(store.document(site, url), state.toJson());
        }
    }
}
