package dev.webctx.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.WebContext;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResults;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/** A small manual about a job queue, as each generator publishes it. */
final class Manuals {
    static final String SPHINX_INDEX = """
            Search.setIndex({"alltitles": {"Exponential backoff": [[1, "exponential-backoff"]], "Retries": [[1, null]]},
              "docnames": ["index", "guide/retries", "api"],
              "objects": {"queue": [[2, 0, 1, "", "Worker"]], "queue.Worker": [[2, 1, 1, "", "run_once"]]},
              "objtypes": {"0": "py:class", "1": "py:method"},
              "terms": {"paus": 1, "queri": [2], "worker": [0, 1, 2], "run_onc": [1, 2], "journal": 0, "gross": 2, "再試行": 1},
              "titles": ["Welcome", "<code>Retries</code>", "API"],
              "titleterms": {"retri": 1, "backoff": 1}})""";

    static final String MKDOCS_INDEX = """
            {"config": {"lang": ["en"]}, "docs": [
              {"location": "", "title": "Welcome", "text": "A job queue with a journal."},
              {"location": "retries/", "title": "Retries", "text": "Jobs are tried again. Backoff Each pause doubles."},
              {"location": "retries/#backoff", "title": "Backoff", "text": "Each pause doubles."},
              {"location": "settings/", "title": "Settings", "text": ""},
              {"location": "settings/#max_pause", "title": "<code>max_pause</code>", "text": "<p>Keep it &lt; 60.</p>"}]}""";

    private Manuals() {}

    static FakeWeb sphinx(FakeWeb site, String root) {
        return site.html(root, "<html data-content_root='./'><title>Welcome</title>")
                .on(root + "searchindex.js", FakeReply.of("text/javascript", SPHINX_INDEX));
    }

    static FakeWeb mkdocs(FakeWeb site, String root) {
        return site.html(root, "<script>var base_url = '.';</script>")
                .on(root + "search/search_index.json", FakeReply.json(MKDOCS_INDEX));
    }

    static FakeWeb javadoc(FakeWeb site, String root) {
        return site.html(root, "<title>Overview</title><script>var pathtoroot = \"./\";</script>")
                .on(root + "module-search-index.js", script("module", "{'l':'jobs'}"))
                .on(root + "package-search-index.js", script("package", """
                        {'l':'All Packages','u':'allpackages-index.html'},{'m':'jobs','l':'org.queue'}"""))
                .on(root + "type-search-index.js", script("type", """
                        {'l':'All Classes','u':'allclasses-index.html'},{'p':'org.queue','l':'Backoff'},
                        {'p':'org.queue','l':'Worker'},{'p':'org.queue','l':'Worker.State'}"""))
                .on(root + "member-search-index.js", script("member", """
                        {'p':'org.queue','c':'Worker','l':'Worker()','u':'%3Cinit%3E()'},
                        {'p':'org.queue','c':'Worker','l':'runOnce()'},
                        {'p':'org.queue','c':'Worker','l':'runOnce(String, int[])','url':'runOnce(java.lang.String,int[])'},
                        {'p':'org.queue','c':'Worker.State','l':'idle'},{'p':'org.queue','c':'Worker.State','l':'IDLE'}"""))
                .on(root + "tag-search-index.js", script("tag", """
                        {'l':'queue.size','h':'class org.queue.Worker','u':'jobs/org/queue/Worker.html#queue.size'}"""));
    }

    private static FakeReply script(String kind, String entries) {
        return FakeReply.of(
                "text/javascript", kind + "SearchIndex = [" + entries.replace('\'', '"') + "];updateSearchResults();");
    }

    static FakeReply inventory(String... lines) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes("# Sphinx inventory version 2\n# Project: Queue\n# Version: 1\n# zlib\n".getBytes(UTF_8));
        try (OutputStream deflated = new DeflaterOutputStream(bytes)) {
            deflated.write(String.join("\n", lines).getBytes(UTF_8));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return FakeReply.of("application/octet-stream", bytes.toByteArray());
    }

    static SearchOptions.Builder on(String... sites) {
        return SearchOptions.builder().sites(sites);
    }

    static SearchResults search(FakeWeb site, String query, SearchOptions.Builder options) {
        try (WebContext web = Sites.context(site).build()) {
            return web.search(query, options.build());
        }
    }

    /** Searches the usual origin without a crawl. */
    static List<String> hits(FakeWeb site, String query) {
        return paths(search(site, query, on(Sites.HOME).crawlSites(false)));
    }

    static List<String> paths(SearchResults found) {
        return found.results().stream()
                .map(result -> result.url().toString().replace(Sites.HOME, "/"))
                .toList();
    }
}
