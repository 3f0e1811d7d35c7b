package dev.webctx.internal.index;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.SkipReason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.BackgroundJob;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.crawl.KnownPage;
import dev.webctx.internal.index.files.FileConverter;
import dev.webctx.internal.index.files.FileListing;
import dev.webctx.internal.index.state.FolderKeys;
import dev.webctx.internal.index.state.PageState;
import dev.webctx.internal.index.state.SiteSource;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One run of adding or refreshing a folder, a file or an archive. It opens only the files whose stamp has changed. A few are
 * converted ahead on workers, and all are stored in order on the caller's thread.
 */
final class FileRefresh {
    private static final int FILES_AHEAD = 2 * Runtime.getRuntime().availableProcessors();
    private static final long BYTES_AHEAD = 16L << 20;
    // A file this small that gives no text is blank. A larger one, such as a scan, has content that was lost.
    private static final int MAX_BLANK_BYTES = 256;

    private record Conversion(
            URI url, FileListing.File file, @Nullable PageState old, BackgroundJob<Optional<Page>> job) {}

    private final ContextIndex index;
    private final SiteUpdate update;
    private final RunTally tally;
    private final SiteSource source;
    private final boolean force;
    private final FileConverter converter;
    private final Set<URI> gone;
    private final Map<SkipReason, Integer> skipped = new EnumMap<>(SkipReason.class);
    private final Queue<Conversion> conversions = new ArrayDeque<>();
    private final Duration timeout;
    // What the files' paths are relative to, once they are listed.
    private URI root;
    private long bytesAhead;

    /** With {@code force}, every file is read, and any number of pages may be removed. */
    FileRefresh(SiteUpdate update, boolean force) {
        this.index = update.index;
        this.update = update;
        this.tally = update.tally;
        this.source = update.site().source();
        this.force = force;
        this.converter = new FileConverter(index.reader, index.context.limits(), source.options());
        this.gone = new LinkedHashSet<>(update.urlsBefore);
        this.timeout = source.options()
                .readOptions()
                .timeout()
                .orElse(index.context.limits().timeout());
        this.root = source.url();
        tally.skipped = Collections.unmodifiableMap(skipped);
    }

    RunReport run() {
        FileListing listing;
        try {
            listing = FileListing.of(source.url(), converter::reasonToSkip);
        } catch (WebContextException failure) {
            return RunReport.ofFailure(source.url(), failure);
        }
        root = requireNonNullElse(source.baseUrl(), listing.root());
        try (listing) {
            update.expect(root);
            noteWhatIsLeftOut(listing);
            update.savingOnFailure(() -> takeAll(listing.files()));
        } finally {
            conversions.forEach(conversion -> conversion.job.cancel());
        }
        removeGone();
        tally.reject(new WebContextException(
                Reason.EMPTY, "No document was found; check the path, the patterns and .gitignore"));
        return update.finish();
    }

    /** The pages of a folder that cannot be listed stay. */
    private void noteWhatIsLeftOut(FileListing listing) {
        skipped.putAll(listing.skipped());
        listing.failures().forEach((path, failure) -> tally.fail(URI.create(root + path), failure));
        if (!listing.failures().isEmpty()) {
            Set<String> unlisted = listing.failures().keySet().stream()
                    .map(path -> FolderKeys.key(URI.create(root + path)))
                    .collect(toSet());
            gone.removeIf(url -> FolderKeys.keys(url).stream().anyMatch(unlisted::contains));
        }
        if (listing.symbolicLinks() > 0) {
            tally.note("Symbolic links are not followed (" + listing.symbolicLinks()
                    + " here); add a folder that one leads to as a source of its own");
        }
    }

    private void takeAll(Collection<FileListing.File> files) {
        long storedFiles = files.stream()
                .filter(file -> gone.contains(URI.create(root + file.path())))
                .count();
        long room = source.options().limit() - storedFiles;
        int beyondLimit = 0;
        for (FileListing.File file : files) {
            URI url = URI.create(root + file.path());
            PageState old = update.stateBefore(url);
            gone.remove(url);
            if (old != null && isUnchanged(file, old)) {
                update.keep(url, old);
                update.commitIfDue();
            } else if (old != null || hasRoom(room)) {
                convertAhead(url, file, old);
            } else {
                beyondLimit++;
            }
        }
        storeWhile(() -> true);
        if (beyondLimit > 0) {
            tally.cutShort("Stopped at the limit of " + source.options().limit() + " pages, with " + beyondLimit
                    + " left unread");
        }
    }

    private boolean isUnchanged(FileListing.File file, PageState old) {
        return !force
                && old.crawled().etag().equals(file.stamp())
                && old.conversion().equals(source.conversion());
    }

    /** A file that is being converted may turn out to be no page. */
    private boolean hasRoom(long room) {
        storeWhile(() -> tally.added + conversions.size() >= room);
        return tally.added < room;
    }

    private void convertAhead(URI url, FileListing.File file, @Nullable PageState old) {
        storeWhile(() -> conversions.size() >= FILES_AHEAD || bytesAhead + file.size() > BYTES_AHEAD);
        bytesAhead += file.size();
        conversions.add(new Conversion(url, file, old, start(file)));
    }

    private BackgroundJob<Optional<Page>> start(FileListing.File file) {
        index.requireReady();
        return index.context.workers().start(Deadline.after(timeout), () -> converter.convert(file, root));
    }

    /** A file that ran out of time or memory beside others, as scans do, is tried once more by itself. */
    private Optional<Page> resultOf(Conversion conversion) {
        try {
            return conversion.job.result();
        } catch (WebContextException failure) {
            if (failure.reason() != Reason.TIMEOUT && failure.reason() != Reason.TOO_LARGE) {
                throw failure;
            }
            Deadline patience = Deadline.after(index.context.limits().timeout());
            conversions.forEach(other -> other.job.endsBy(patience));
            return start(conversion.file).result();
        }
    }

    private void storeWhile(BooleanSupplier condition) {
        while (!conversions.isEmpty() && condition.getAsBoolean()) {
            Conversion next = conversions.remove();
            bytesAhead -= next.file.size();
            Page page = pageOf(next);
            if (page != null) {
                KnownPage stamp = new KnownPage(next.file.stamp(), "", "", "", List.of(), false);
                update.putIfChanged(next.url, page, next.old, stamp);
            }
            update.commitIfDue();
        }
    }

    private @Nullable Page pageOf(Conversion conversion) {
        SkipReason reason = SkipReason.NOT_A_DOCUMENT;
        try {
            Optional<Page> page = resultOf(conversion);
            if (page.isPresent()) {
                return page.get();
            }
        } catch (WebContextException failure) {
            // An interrupt or a closed context ends the run, and is no fault of the file's.
            index.requireReady();
            boolean isNoPage = failure.reason() == Reason.UNSUPPORTED
                    ? conversion.old == null
                    : failure.reason() == Reason.EMPTY && conversion.file.size() <= MAX_BLANK_BYTES;
            if (!isNoPage) {
                tally.fail(conversion.url, failure);
                return null;
            }
            tally.reject(failure);
            reason = failure.reason() == Reason.UNSUPPORTED ? SkipReason.UNSUPPORTED : reason;
        }
        skipped.merge(reason, 1, Integer::sum);
        if (conversion.old != null) {
            gone.add(conversion.url);
        }
        return null;
    }

    /** The pages under an earlier base URL go once those under the new one are in. */
    private void removeGone() {
        Map<Boolean, List<URI>> byRoot = gone.stream()
                .collect(Collectors.partitioningBy(url -> url.toString().startsWith(root.toString())));
        List<URI> missing = requireNonNull(byRoot.get(true));
        List<URI> renamed = requireNonNull(byRoot.get(false));
        boolean replaced = !renamed.isEmpty() && 2 * tally.confirmed() >= renamed.size();
        List<URI> doubted = replaced ? missing : List.copyOf(gone);
        if (force || update.mayRemove(doubted.size(), update.urlsBefore.size() - (replaced ? renamed.size() : 0))) {
            doubted.forEach(update::remove);
        }
        if (replaced) {
            renamed.forEach(update::remove);
            update.change(update.site().with(update.site().audience().onlyAt(root)));
        }
    }
}
