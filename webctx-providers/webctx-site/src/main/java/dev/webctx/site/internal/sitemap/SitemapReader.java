package dev.webctx.site.internal.sitemap;

import dev.webctx.api.SiteLink;
import dev.webctx.kit.text.TextDecoder;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.kit.url.Urls;
import dev.webctx.site.internal.sitemap.XmlScanner.Tag;
import dev.webctx.spi.Call;
import dev.webctx.spi.Response;
import dev.webctx.spi.SiteListing;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jsoup.parser.Parser;

/**
 * Reads the addresses in a sitemap, a sitemap index, an RSS or Atom feed or a plain list, gzipped or not.
 *
 * <p>The sitemap parser of crawler-commons is not used, since it needs tidy XML: it loses the entries around a bare
 * {@code &}, drops relative addresses, and refuses tags in upper case.
 */
final class SitemapReader {
    private static final int MAX_SITEMAPS = 8_000;
    private static final int MAX_LASTMOD = 64;
    private static final Set<String> ROOTS = Set.of("urlset", "sitemapindex", "feed", "rss", "rdf");
    private static final Set<String> FEED_ENTRIES = Set.of("item", "entry");
    private static final Set<String> SITEMAP_ENTRIES = Set.of("url", "sitemap");
    /** These have addresses and dates of their own, which are not the page's. */
    private static final Set<String> NESTED = Set.of("image", "video", "source");

    private static final Pattern DECLARED_ENTITY = Pattern.compile("&(?!(amp|lt|gt|quot|apos);)[A-Za-z_][\\w.-]*+;");
    private static final Pattern HREF = Pattern.compile("(?i)\\shref\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)')");
    private static final Pattern OTHER_RELATION = Pattern.compile("(?i)\\srel\\s*+=\\s*+[\"'](?!alternate)");
    private static final Pattern NO_PERMALINK = Pattern.compile("(?i)isPermaLink\\s*+=\\s*+[\"']false");

    private final URI url;
    private final SiteListing listing;
    private final SiteArea area;
    private final Map<SiteLink, String> pages = new LinkedHashMap<>();
    private final List<URI> sitemaps = new ArrayList<>();
    private String entry = "";
    private String entryPrefix = "";
    private boolean rootIsOpen;
    private boolean inNested;
    private boolean guidIsAddress;
    private String address = "";
    private String guid = "";
    private String lastmod = "";

    private SitemapReader(URI url, SiteListing listing) {
        this.url = url;
        this.listing = listing;
        this.area = SiteArea.under(listing.url());
    }

    static PublishedPages.Contents read(Response file, SiteListing listing, Call call) {
        SitemapReader reader = new SitemapReader(file.url(), listing);
        return new PublishedPages.Contents(reader.pages, reader.sitemaps, reader.readAll(file.body(), call));
    }

    /** Returns whether the whole file was read: it was not damaged, cut off, too large once inflated, or more than is of use. */
    private boolean readAll(byte[] file, Call call) {
        try (Reader text = TextDecoder.reader(inflated(file))) {
            XmlScanner scanner = new XmlScanner(text, call.limits().sitemapBytes(), call::checkDeadline);
            for (Tag tag = scanner.nextTag(); tag != null && !isFull(); tag = scanner.nextTag()) {
                take(tag);
            }
            if (isFull() || scanner.isPastLimit()) {
                return false;
            }
            endEntry();
            return !isFull() && !rootIsOpen;
        } catch (IOException damaged) {
            return false;
        }
    }

    /** Several addresses may be one page, so more are read than the listing can take. */
    private boolean isFull() {
        return pages.size() / 2 > listing.limit() || sitemaps.size() >= MAX_SITEMAPS;
    }

    private static InputStream inflated(byte[] file) throws IOException {
        if (file.length > 1 && file[0] == 0x1F && file[1] == (byte) 0x8B) {
            return new GZIPInputStream(new ByteArrayInputStream(file));
        }
        return new ByteArrayInputStream(file);
    }

    private void take(Tag tag) {
        boolean isEntry = FEED_ENTRIES.contains(tag.name())
                || (SITEMAP_ENTRIES.contains(tag.name()) && !FEED_ENTRIES.contains(entry));
        if (tag.name().isEmpty()) {
            takeLine(tag.text());
        } else if (isEntry) {
            endEntry();
            entry = tag.opens() ? tag.name() : "";
            entryPrefix = tag.prefix();
        } else if (ROOTS.contains(tag.name())) {
            rootIsOpen = tag.opens() && !tag.isEmptyElement();
        } else if (NESTED.contains(tag.name())) {
            inNested = tag.opens() && !tag.isEmptyElement();
        } else if (!entry.isEmpty() && !inNested && tag.prefix().equals(entryPrefix)) {
            readField(tag, tag.text());
        }
    }

    private void takeLine(String line) {
        if (line.indexOf("://") > 0
                && line.length() < XmlScanner.MAX_LENGTH
                && Urls.parse(line).isPresent()) {
            addPage(line.strip());
        }
    }

    private void addPage(String written) {
        Urls.resolve(url, written)
                .filter(listing::wants)
                .ifPresent(page -> pages.putIfAbsent(SiteLink.of(page), lastmod));
    }

    /** RSS has only a date of publication, which would hide later changes, so its items get no {@code lastmod}. */
    private void readField(Tag tag, String text) {
        switch ((tag.opens() ? "" : "/") + tag.name()) {
            case "/loc" -> setAddress(text);
            case "/link" -> setAddress(FEED_ENTRIES.contains(entry) ? text : "");
            case "link" -> setAddress(FEED_ENTRIES.contains(entry) ? alternateHref(tag) : "");
            case "guid" ->
                guidIsAddress = !NO_PERMALINK.matcher(tag.attributes()).find();
            case "/guid" -> guid = guidIsAddress && text.startsWith("http") ? unescape(text) : "";
            case "/lastmod", "/updated" -> lastmod = text.length() <= MAX_LASTMOD ? text.strip() : "";
            default -> {}
        }
    }

    private void setAddress(String written) {
        if (address.isEmpty()) {
            address = unescape(written);
        }
    }

    private void endEntry() {
        String found = address.isEmpty() ? guid : address;
        if (!found.isEmpty() && entry.equals("sitemap")) {
            Urls.resolve(url, found).filter(area::isSameSite).ifPresent(sitemaps::add);
        } else if (!found.isEmpty()) {
            addPage(found);
        }
        address = "";
        guid = "";
        lastmod = "";
        inNested = false;
    }

    private static String alternateHref(Tag link) {
        Matcher href = HREF.matcher(link.attributes());
        if (!href.find() || OTHER_RELATION.matcher(link.attributes()).find()) {
            return "";
        }
        return href.group(1) == null ? href.group(2) : href.group(1);
    }

    /** Returns the empty string for an address that was cut, or that uses an entity of the file's own. */
    private static String unescape(String written) {
        if (written.length() >= XmlScanner.MAX_LENGTH
                || DECLARED_ENTITY.matcher(written).find()) {
            return "";
        }
        // As in an attribute, the bare ampersand of "?a=1&copy=2" starts no entity.
        return (written.contains("&") ? Parser.unescapeEntities(written, true) : written).strip();
    }
}
