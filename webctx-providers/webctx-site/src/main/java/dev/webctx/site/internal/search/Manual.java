package dev.webctx.site.internal.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.webctx.api.WebContextException;
import dev.webctx.kit.response.PageStatus;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.kit.url.Urls;
import dev.webctx.site.internal.SameOrigin;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/** A manual being indexed: fetches the files under its root, and takes pages by their address from there. */
final class Manual {
    private static final int SNIFFED_BYTES = 256;
    private static final int REMEMBERED_ADDRESSES = 100_000;

    final IndexBuilder index;
    final Call call;
    private final URI root;
    private final Map<String, Integer> pages = new HashMap<>();

    Manual(URI root, IndexBuilder index, Call call) {
        this.root = root;
        this.index = index;
        this.call = call;
    }

    /** Sphinx's single-page builder puts a document's own anchor before the real one. */
    static String anchor(String address) {
        int mark = address.contains("#document-") ? address.lastIndexOf('#') : address.indexOf('#');
        return mark < 0 ? "" : address.substring(mark + 1);
    }

    static String withoutTags(String html) {
        return html.contains("<") || html.contains("&")
                ? Jsoup.parseBodyFragment(html).text()
                : html;
    }

    /**
     * Returns a file, or nothing if the site does not publish it.
     *
     * @throws WebContextException if it is too large, or the site cannot say for now
     */
    Optional<Response> file(String path, int maxBytes) {
        Response response =
                SameOrigin.fetchFile(root.resolve(path), url -> Request.get(url).maxBytes(maxBytes), call);
        PageStatus.failure(response).filter(WebContextException::isTemporary).ifPresent(failure -> {
            throw failure;
        });
        return Optional.of(response).filter(Response::isSuccess);
    }

    /** Returns a file whose first bytes have what comes before its JSON, unlike the page that some sites serve for any path. */
    Optional<JsonFile> json(String path, Pattern before) {
        byte[] body =
                file(path, call.limits().sitemapBytes()).map(Response::body).orElse(new byte[0]);
        Matcher start = before.matcher(new String(body, 0, Math.min(body.length, SNIFFED_BYTES), ISO_8859_1));
        return start.find() ? Optional.of(new JsonFile(root.resolve(path), body, start.end(), call)) : Optional.empty();
    }

    Optional<Inventory> inventory() {
        return file("objects.inv", call.limits().pageBytes()).flatMap(response -> Inventory.of(response.body()));
    }

    /** Adds the page at an address unless it is known or on another site, and returns its number. */
    int page(String address, String title) {
        call.checkDeadline();
        int mark = address.indexOf('#');
        String path = mark < 0 ? address : address.substring(0, mark);
        if (pages.size() > REMEMBERED_ADDRESSES) {
            pages.clear();
        }
        return pages.computeIfAbsent(
                path,
                unused -> Urls.resolve(root, path)
                        .filter(SiteArea.under(root)::isSameSite)
                        .map(url -> index.page(PageUrls.moveTo(root, url), title, ""))
                        .orElse(IndexBuilder.NO_PAGE));
    }
}
