package dev.webctx.site.internal.crawl;

import dev.webctx.spi.SiteCrawler.StoredCopy;
import java.net.URI;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The pages that an earlier crawl stored, found by any spelling of their URLs. Thread-safe. */
public final class StoredPages {
    /** For a crawl that starts from nothing. */
    public static final StoredPages NONE = new StoredPages(List.of(), url -> Optional.empty());

    private final Map<String, URI> urlByKey = new LinkedHashMap<>();
    private final Function<URI, Optional<StoredCopy>> copies;

    /** Takes the stored URLs, and the means to look up what is stored about one. */
    public StoredPages(Collection<URI> urls, Function<URI, Optional<StoredCopy>> copies) {
        urls.forEach(url -> urlByKey.putIfAbsent(PageUrls.key(url), url));
        this.copies = copies;
    }

    Collection<URI> urls() {
        return urlByKey.values();
    }

    boolean contains(String key) {
        return urlByKey.containsKey(key);
    }

    /** Returns the spelling under which a page is stored. */
    @Nullable
    URI url(String key) {
        return urlByKey.get(key);
    }

    @Nullable
    StoredCopy copy(String key) {
        URI url = urlByKey.get(key);
        return url == null ? null : copies.apply(url).orElse(null);
    }
}
