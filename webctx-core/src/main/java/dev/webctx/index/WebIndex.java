package dev.webctx.index;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Page;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.WebContextException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/**
 * A context's index: add a site, a folder or a jar once, then search its passages with no network and no key.
 *
 * <pre>{@code
 * try (WebContext web = WebContext.builder().index(Path.of("docs-index")).build()) {
 *     web.index().add("https://docs.example.com/");
 *     List<IndexHit> passages = web.index().search("how do I rotate a key");
 * }
 * }</pre>
 *
 * <p>Each source has a name, and may have a version. Where a method takes a {@code source}, that is its URL, {@code
 * NAME@VERSION}, or a name alone for its newest version.
 *
 * <p>Thread-safe, and others can search while one thread or process writes. Adding and refreshing block until the source is
 * done. If they are interrupted or killed they lose only their last few seconds, and the next run goes on from there.
 * Every method fails with a {@link WebContextException} if the store cannot be used, and those that write also if another
 * context is writing the source. Within one context, they wait for each other.
 *
 * <p>Only webctx implements this interface, and a later release may add methods.
 */
public interface WebIndex {
    /** Adds a site with the default options. */
    default IndexReport add(String url) {
        return add(url, SourceOptions.defaults());
    }

    /** Adds a site, with the options that choose its pages. */
    default IndexReport add(String url, CrawlOptions options) {
        return add(url, SourceOptions.defaults().crawl(options));
    }

    /**
     * Crawls the pages under an http or https URL into the index, and keeps the options for later refreshes. A site that is
     * already there is refreshed, with these options.
     *
     * @throws WebContextException if another source has its name, or it is new and not one page of it could be read
     */
    IndexReport add(String url, SourceOptions options);

    /** Adds a folder, a file, a zip or a jar, named after its file name. */
    default IndexReport add(Path path) {
        return add(path, SourceOptions.defaults());
    }

    /**
     * Reads a folder, a file, a zip or a jar into the index, or refreshes it with these options. Hidden files, what {@code
     * .gitignore} names, and symbolic links are left out. Its pages are later read from the index alone.
     *
     * @throws WebContextException if another source has its name, or it is new and not one page of it could be read
     */
    IndexReport add(Path path, SourceOptions options);

    /**
     * Stores the application's own pages under a name, each in place of an earlier one with its URL. The name's other pages
     * stay, until they are {@linkplain #remove removed}. The URLs are never requested.
     *
     * @throws IllegalArgumentException if the name is not {@linkplain SourceOptions#named valid}
     * @throws WebContextException if a site or a local source has the name, or not one of the pages could be stored
     */
    IndexReport put(String name, Collection<Page> pages);

    /** Refreshes each source in turn. One that fails does not stop the others: its report has the failure. */
    List<IndexReport> refresh();

    /**
     * Brings a source up to date, reading only what may have changed. A page that cannot be read keeps its old copy. So does
     * a source that seems to be broken: one whose folder is missing, whose start leads to another site, whose pages give one
     * notice, or more than half of whose pages are gone. The report says so.
     *
     * @throws WebContextException if the index has no such source
     */
    IndexReport refresh(String source);

    /** Reads every page of a source, and believes what a {@linkplain #refresh(String) refresh} would doubt. */
    IndexReport forceRefresh(String source);

    /**
     * Removes a source with all its pages or, given its URL, one page that was {@linkplain #put put}.
     *
     * @return whether the index had it
     */
    boolean remove(String source);

    /** Returns all sources, in the order of their URLs. */
    List<IndexedSite> list();

    /** Returns the ten best passages. */
    default IndexHits search(String query) {
        return search(query, SearchOptions.builder().limit(10).build());
    }

    /**
     * Returns the best passages within the context's scope, best first and at most three of a page. Of each name it covers
     * the newest version, unless the sites name another. Of the options, the
     * limit, sites, domains, keyword and timeout apply. A page that came with other header values than this context's is
     * left out unless its site gives it to this context too, and the {@linkplain IndexHits#notes() notes} count it.
     *
     * @param query a question, a few words or an API name; never query syntax
     * @throws WebContextException if the query is blank or longer than 2,000 characters, or if the only sites to search
     *     came with headers or from a private address that this context does not have
     */
    IndexHits search(String query, SearchOptions options);
}
