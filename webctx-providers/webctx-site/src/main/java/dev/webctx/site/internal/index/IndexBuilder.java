package dev.webctx.site.internal.index;

import dev.webctx.api.SiteLink;
import dev.webctx.common.text.Texts;
import dev.webctx.common.url.PercentEncoding;
import dev.webctx.common.url.Urls;
import dev.webctx.site.internal.crawl.PageUrls;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects pages within a bound on memory. As that nears, it leaves out their text, then the words of their text, and
 * at last further pages. Not thread-safe.
 */
public final class IndexBuilder {
    /** The number of a page that there was no room for. Whatever is added to it is ignored. */
    public static final int NO_PAGE = -1;

    private static final double LENGTH_WEIGHT = 0.5;
    private static final double HEADINGS_LENGTH_WEIGHT = 0.6;
    private static final int PAGE_BYTES = 600;
    private static final int PLACE_BYTES = 150;
    private static final int MAX_HEADING = 300;
    private static final int MAX_TEXT = 20_000;
    private static final int MAX_INDEXED_TEXT = 200_000;

    private final long maxBytes;
    private final List<IndexedPage> pages = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Set<Spot> spots = new HashSet<>();
    private final WordIndex.Builder titles = new WordIndex.Builder();
    private final WordIndex.Builder headings = new WordIndex.Builder();
    private final WordIndex.Builder texts = new WordIndex.Builder();
    private long ownBytes;

    private record Spot(int page, String anchor, String heading) {}

    /** Creates a builder for an index of about this size at most. */
    public IndexBuilder(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Adds a page unless it is known, and returns its number. */
    public int page(URI url, String title, String description) {
        String key = PageUrls.key(url);
        if (numbers.containsKey(key) || isFull()) {
            return numbers.getOrDefault(key, NO_PAGE);
        }
        int number = pages.size();
        String shortTitle = Texts.abbreviate(title, MAX_HEADING);
        numbers.put(key, number);
        pages.add(new IndexedPage(Urls.withoutFragment(url), shortTitle, description, new ArrayList<>()));
        ownBytes += PAGE_BYTES + 4L * key.length() + 2L * (shortTitle.length() + description.length());
        String path = PercentEncoding.decode(key.substring(Urls.origin(url).length()));
        titles.add(shortTitle + " " + path.replaceFirst("\\.[a-z]{2,4}$", ""), number);
        headings.add(description, number);
        return number;
    }

    /** Adds a link's page unless it is known, and returns its number. */
    public int page(SiteLink link) {
        return page(link.url(), link.title().orElse(""), link.description().orElse(""));
    }

    /** Adds a heading and the text under it. */
    public void section(int page, String anchor, String heading, String text) {
        String kept = bytes() < maxBytes / 2 ? Texts.abbreviate(text, MAX_TEXT) : "";
        add(page, new Place(anchor, Texts.abbreviate(heading, MAX_HEADING), kept, false));
        if (page != NO_PAGE && bytes() < maxBytes * 3 / 4) {
            texts.add(Texts.abbreviate(text, MAX_INDEXED_TEXT), page);
        }
    }

    /** Adds the place that defines a function, a class, an option or the like. */
    public void definition(int page, String anchor, String name) {
        add(page, new Place(anchor, Texts.abbreviate(name, MAX_HEADING), "", true));
    }

    /** Notes that a word stands in the text of these pages. */
    public void word(String word, int[] inPages) {
        if (inPages.length > 0 && !isFull()) {
            texts.add(word, inPages);
        }
    }

    /** Returns the index, which takes over what was added. */
    public SiteIndex build() {
        int count = pages.size();
        Ranking ranking = new Ranking(
                count,
                titles.build(count, LENGTH_WEIGHT),
                headings.build(count, HEADINGS_LENGTH_WEIGHT),
                texts.build(count, LENGTH_WEIGHT));
        return new SiteIndex(pages, ranking, bytes());
    }

    private void add(int page, Place place) {
        if (page != NO_PAGE && !isFull() && !isRepeat(page, place)) {
            pages.get(page).places().add(place);
            ownBytes += PLACE_BYTES
                    + 2L
                            * (place.anchor().length()
                                    + place.heading().length()
                                    + place.text().length());
            headings.add(place.heading(), page);
        }
    }

    /** Sphinx names a heading in several lists. */
    private boolean isRepeat(int page, Place place) {
        return place.text().isEmpty()
                && !place.definesName()
                && !spots.add(new Spot(page, place.anchor(), place.heading()));
    }

    private boolean isFull() {
        return bytes() >= maxBytes;
    }

    private long bytes() {
        return ownBytes + titles.bytes() + headings.bytes() + texts.bytes();
    }
}
