package com.example;

import dev.webctx.api.Chunk;
import dev.webctx.api.IndexHit;
import dev.webctx.api.WebContextException;
import dev.webctx.ranking.MemoryIndex;
import dev.webctx.ranking.PageAnalyzer;
import dev.webctx.ranking.PageRanker;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.IndexFilter;
import dev.webctx.spi.index.IndexStore;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A small index in files, which ranks by webctx-ranking. A commit replaces a site as a whole. */
final class JsonStore implements IndexStore {
    private final SiteFiles files;

    JsonStore(SiteFiles files) {
        this.files = files;
    }

    @Override
    public Map<String, String> sites() {
        Map<String, String> states = new HashMap<>();
        files.all().forEach(site -> states.put(site.name(), site.state()));
        return states;
    }

    @Override
    public List<URI> urls(String site) {
        return List.copyOf(pagesOf(site).keySet());
    }

    @Override
    public Optional<String> pageState(String site, URI url) {
        return Optional.ofNullable(pagesOf(site).get(url)).map(StoredPage::state);
    }

    @Override
    public Optional<IndexDocument> document(String site, URI url) {
        return Optional.ofNullable(pagesOf(site).get(url)).map(StoredPage::document);
    }

    @Override
    public List<IndexHit> search(String query, IndexFilter filter, int maxPages) {
        PageAnalyzer analyzer = new PageAnalyzer();
        MemoryIndex.Builder terms = MemoryIndex.builder();
        for (IndexDocument page : within(filter)) {
            terms.add(page.url(), page.chunks(), analyzer.analyze(page.chunks(), page.language()));
        }
        return PageRanker.rank(MemoryIndex.view(List.of(terms.build()), url -> true), query, List.of(), maxPages);
    }

    @Override
    public List<IndexHit> nearest(float[] vector, IndexFilter filter, int maxChunks) {
        List<IndexHit> hits = new ArrayList<>();
        for (IndexDocument page : within(filter)) {
            for (Chunk chunk : page.chunks()) {
                float[] stored = page.vectors().get(chunk.id());
                if (stored != null) {
                    hits.add(IndexHit.of(chunk, dotProduct(vector, stored)));
                }
            }
        }
        hits.sort(Comparator.comparingDouble(IndexHit::score).reversed());
        return hits.subList(0, Math.min(maxChunks, hits.size()));
    }

    @Override
    public SiteWriter lock(String site) {
        Runnable unlock = files.lock(site);
        return new Writer(files.get(site), unlock);
    }

    @Override
    public void close() {}

    private Map<URI, StoredPage> pagesOf(String site) {
        return files.get(site).pages();
    }

    private List<IndexDocument> within(IndexFilter filter) {
        return filter.sites().stream()
                .flatMap(site -> pagesOf(site).values().stream())
                .map(StoredPage::document)
                .filter(page -> !Collections.disjoint(page.folders(), filter.folders()))
                .toList();
    }

    private static double dotProduct(float[] one, float[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] * other[i])
                .sum();
    }

    private final class Writer implements SiteWriter {
        private final String site;
        private final Map<URI, StoredPage> pages;
        private final Runnable unlock;
        private String siteState;
        private boolean removed;

        Writer(SiteFiles.Site stored, Runnable unlock) {
            this.site = stored.name();
            this.pages = new HashMap<>(stored.pages());
            this.unlock = unlock;
            this.siteState = stored.state();
        }

        @Override
        public void putSiteState(String state) {
            siteState = state;
            removed = false;
        }

        @Override
        public void put(IndexDocument document, String state) {
            pages.put(document.url(), StoredPage.of(document, state));
        }

        @Override
        public void putPageState(URI url, String state) {
            pages.computeIfPresent(url, (same, old) -> new StoredPage(state, old.content()));
        }

        @Override
        public void remove(URI url) {
            pages.remove(url);
        }

        @Override
        public void removeSite() {
            pages.clear();
            removed = true;
        }

        @Override
        public Map<URI, WebContextException> commit() {
            if (removed) {
                files.remove(site);
            } else {
                files.put(new SiteFiles.Site(site, siteState, pages));
            }
            return Map.of();
        }

        @Override
        public void close() {
            unlock.run();
        }
    }
}
