package dev.webctx.internal.task;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.webctx.api.Chunk;
import dev.webctx.api.Page;
import dev.webctx.internal.citation.QuotableSource;
import dev.webctx.kit.markdown.Document;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task's sources, under every URL that led to them. Guarded by the task's lock. */
final class SourceRegistry {
    private static final int MAX_INHERITED = 10;
    private static final int MAX_ALIASES = 20;
    private static final int MAX_EARLIER_EXCERPTS = 50;

    /** A source. One that came from an earlier task has only what was kept of its page. */
    private static final class Entry {
        private final int number;
        private final String id;
        private final Deque<String> identities = new ArrayDeque<>();
        private List<Page> earlier = List.of();

        /** What this task's searches gave of the page, by the id of each chunk. */
        private final Map<String, Page> found = new LinkedHashMap<>();

        private @Nullable QuotableSource source;
        private @Nullable LoadedPage loaded;
        private boolean added;
        private boolean onlyFound;
        private boolean foundWhole;

        private Entry(int number, String id) {
            this.id = id;
            this.number = number;
        }

        QuotableSource source() {
            return requireNonNull(source);
        }

        /** Text of another version of the page can still be quoted, since the model saw it under this id. */
        private void update(LoadedPage page) {
            if (loaded != null && !page.equals(loaded)) {
                earlier = Stream.concat(loaded.excerpts().stream(), earlier.stream())
                        .limit(MAX_EARLIER_EXCERPTS)
                        .toList();
            }
            loaded = page;
            onlyFound = false;
            publish(page.page().finalUrl(), page.page().title(), page.page().retrievedAt());
        }

        private void update(FoundPassages passages) {
            onlyFound |= source == null;
            passages.chunks().forEach(chunk -> found.put(chunk.id(), passages.excerptOf(chunk)));
            found.keySet().stream()
                    .limit(Math.max(0, found.size() - MAX_EARLIER_EXCERPTS))
                    .toList()
                    .forEach(found::remove);
            foundWhole |= passages.isWholePage();
            if (loaded == null) {
                publish(passages.url(), passages.title(), passages.retrievedAt());
            } else {
                update(loaded);
            }
        }

        private void publish(URI url, String title, Instant retrievedAt) {
            String read = loaded == null ? "" : loaded.keptMarkdown();
            boolean truncated = loaded == null ? !foundWhole : loaded.isTruncated();
            String markdown = Stream.concat(
                            Stream.of(read),
                            foundTexts().filter(text -> (truncated || loaded == null) && !read.contains(text)))
                    .filter(text -> !text.isEmpty())
                    .collect(joining(truncated ? FoundPassages.BETWEEN : "\n\n"));
            List<Page> excerpts = new ArrayList<>(loaded == null ? List.of() : loaded.excerpts());
            excerpts.addAll(found.values());
            excerpts.addAll(earlier);
            source = new QuotableSource(id, url, title, markdown, retrievedAt, truncated, List.copyOf(excerpts));
        }

        private Entry inherited() {
            Entry copy = new Entry(number, id);
            copy.identities.addAll(identities);
            copy.source = source;
            copy.earlier =
                    source().excerpts().stream().limit(MAX_EARLIER_EXCERPTS).toList();
            copy.onlyFound = onlyFound;
            return copy;
        }

        private Stream<String> foundTexts() {
            return found.values().stream().map(Page::markdown);
        }
    }

    // Shared by all tasks of a conversation, so that no two of them give out the same id.
    private final AtomicInteger numbers;
    private final boolean randomIds;
    private final Deque<Entry> oldestFirst = new ArrayDeque<>();

    SourceRegistry(boolean randomIds) {
        this(new AtomicInteger(), randomIds);
    }

    private SourceRegistry(AtomicInteger numbers, boolean randomIds) {
        this.randomIds = randomIds;
        this.numbers = numbers;
    }

    /** Needs no lock. */
    void reserve(int last) {
        numbers.accumulateAndGet(last, Math::max);
    }

    /** Returns the whole page that this task has loaded under a URL's identity, or null. */
    @Nullable
    LoadedPage loadedPage(String identity) {
        return find(identity).map(entry -> entry.loaded).orElse(null);
    }

    private Optional<Entry> find(String identity) {
        return oldestFirst.stream()
                .filter(entry -> entry.identities.contains(identity))
                .findFirst();
    }

    /** Registers what has been kept of a page, under the identity of its final URL and of the one asked for. */
    QuotableSource put(String identity, String alias, LoadedPage page) {
        Entry entry = touch(identity, alias);
        entry.update(page);
        return entry.source();
    }

    /** Registers what a search gave of a page. */
    QuotableSource put(String identity, FoundPassages passages) {
        Entry entry = touch(identity, identity);
        entry.update(passages);
        return entry.source();
    }

    /** Returns the text that this task's searches gave of a page. */
    String foundText(String identity) {
        return find(identity).stream().flatMap(Entry::foundTexts).collect(joining("\n"));
    }

    /** Returns whether a search or a read of this task gave a chunk's text, which has no link targets. */
    boolean hasReturned(String identity, Chunk chunk) {
        LoadedPage page = loadedPage(identity);
        String read = page == null ? "" : Document.of(page.keptMarkdown()).unlink((text, target) -> true);
        return read.contains(chunk.text()) || foundText(identity).contains(chunk.text());
    }

    private Entry touch(String identity, String alias) {
        Entry entry = find(identity).orElseGet(this::newEntry);
        oldestFirst.remove(entry);
        oldestFirst.forEach(other -> other.identities.remove(alias));
        oldestFirst.add(entry);
        Stream.of(alias, identity).forEach(name -> {
            entry.identities.remove(name);
            entry.identities.addFirst(name);
        });
        while (entry.identities.size() > MAX_ALIASES) {
            entry.identities.removeLast();
        }
        return entry;
    }

    /** Registers a text of the application's. It is under no URL, so that a read of its URL gets the page itself. */
    QuotableSource add(String title, String markdown, @Nullable URI url, Instant now) {
        Entry entry = newEntry();
        URI link = url != null ? url : URI.create("webctx://application/" + entry.id);
        Page text = Page.builder(link, markdown).retrievedAt(now).build();
        entry.added = true;
        entry.source = new QuotableSource(entry.id, link, title, markdown, now, false, List.of(text));
        oldestFirst.add(entry);
        return entry.source();
    }

    /** Forgets the least recently read sources past a number, or past a length of all loaded pages together. */
    void trim(int sources, long characters) {
        while (oldestFirst.size() > sources || (oldestFirst.size() > 1 && loadedCharacters() > characters)) {
            oldestFirst.remove();
        }
    }

    List<QuotableSource> sources() {
        return oldestFirst.stream()
                .sorted(comparingInt(entry -> entry.number))
                .map(Entry::source)
                .toList();
    }

    /** Returns the ids of the sources that this task has read, found or been given, as opposed to an earlier one. */
    Set<String> idsOfOwnReads() {
        return oldestFirst.stream()
                .filter(entry -> entry.loaded != null || entry.added || !entry.found.isEmpty())
                .map(entry -> entry.id)
                .collect(toSet());
    }

    SourceRegistry inherited() {
        SourceRegistry next = new SourceRegistry(numbers, randomIds);
        // The many sources of searches must not push out the pages that were read.
        Map<Boolean, Integer> counts = new HashMap<>();
        oldestFirst.descendingIterator().forEachRemaining(entry -> {
            if (counts.merge(entry.onlyFound, 1, Integer::sum) <= MAX_INHERITED) {
                next.oldestFirst.addFirst(entry.inherited());
            }
        });
        return next;
    }

    private Entry newEntry() {
        int number = numbers.incrementAndGet();
        return new Entry(number, randomIds ? SharedSources.newId() : "source-" + number);
    }

    private long loadedCharacters() {
        return oldestFirst.stream()
                .flatMap(entry -> Stream.ofNullable(entry.loaded))
                .mapToLong(loaded -> loaded.page().markdown().length())
                .sum();
    }
}
