package dev.webctx.internal.crawl;

import dev.webctx.kit.url.PageUrls;
import java.net.URI;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The pages that a store holds of the site being crawled, by the keys of their URLs. Thread-safe. */
public final class KnownPages {
    /** For a crawl that starts from nothing. */
    public static final KnownPages NONE = new KnownPages(List.of(), url -> null);

    private final Map<String, URI> urlByKey = new LinkedHashMap<>();
    private final Function<URI, @Nullable KnownPage> states;

    /** Takes the URLs of the pages, and what looks one of them up on any thread. */
    public KnownPages(Collection<URI> urls, Function<URI, @Nullable KnownPage> states) {
        urls.forEach(url -> urlByKey.putIfAbsent(PageUrls.key(url), url));
        this.states = states;
    }

    Map<String, URI> byKey() {
        return Collections.unmodifiableMap(urlByKey);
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
    KnownPage find(String key) {
        URI url = urlByKey.get(key);
        return url == null ? null : states.apply(url);
    }
}
