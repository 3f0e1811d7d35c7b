package dev.webctx.internal.index;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.Reason;
import dev.webctx.api.SkipReason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.settings.Redactor;
import dev.webctx.kit.text.Texts;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts what a run does, and words its report. Not thread-safe. */
final class RunTally {
    private static final int MAX_FAILURES_KEPT = 100;

    int added;
    int changed;
    int unchanged;
    int removed;
    int failed;
    int cutPages;
    Map<SkipReason, Integer> skipped = Map.of();
    private int withoutVectors;

    private final Redactor redactor;
    private final Map<URI, WebContextException> failures = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();
    private @Nullable WebContextException firstRejection;
    private boolean truncated;

    RunTally(Redactor redactor) {
        this.redactor = redactor;
    }

    int confirmed() {
        return added + changed + unchanged;
    }

    boolean truncated() {
        return truncated;
    }

    /** Counts a page that was put in the store, or with a step of -1 takes it back. */
    void countStored(int step, boolean isNew, boolean cut, boolean lacksVectors) {
        added += isNew ? step : 0;
        changed += isNew ? 0 : step;
        cutPages += cut ? step : 0;
        withoutVectors += lacksVectors ? step : 0;
    }

    void fail(URI url, WebContextException failure) {
        failed++;
        if (failures.size() < MAX_FAILURES_KEPT) {
            failures.put(url, redactor.failure(failure));
        }
    }

    /** Notes why a URL is no page, such as a 404. It matters only if the run finds no page at all. */
    void reject(WebContextException reason) {
        if (firstRejection == null) {
            firstRejection = redactor.failure(reason);
        }
    }

    void cutShort(String reason) {
        truncated = true;
        note(reason);
    }

    void note(String note) {
        notes.add(redactor.text(note));
    }

    RunReport report(URI site) {
        List<String> all = new ArrayList<>(notes);
        WebContextException cause = null;
        if (!failures.isEmpty()) {
            Map.Entry<URI, WebContextException> first =
                    failures.entrySet().iterator().next();
            all.add("%s failed, %s %s: %s"
                    .formatted(
                            pages(failed),
                            failed == 1 ? "namely" : "first",
                            Texts.abbreviate(redactor.text(first.getKey().toString()), 200),
                            first.getValue().getMessage()));
            cause = first.getValue();
        } else if (confirmed() + removed == 0) {
            cause = requireNonNullElse(
                    firstRejection,
                    new WebContextException(Reason.EMPTY, "No page was found; check the URL and the patterns"));
            all.add(cause.getMessage());
        }
        int unread = skipped.getOrDefault(SkipReason.UNSUPPORTED, 0);
        if (unread > 0) {
            all.add(unread + (unread == 1 ? " file was" : " files were")
                    + " skipped, since no installed reader takes the format");
        }
        if (cutPages > 0) {
            all.add("Only a part of " + pages(cutPages) + " could be read");
        }
        if (withoutVectors > 0) {
            all.add(pages(withoutVectors) + " can be found by words alone; refresh with the index's Embedder");
        }
        return new RunReport(
                site,
                added,
                changed,
                unchanged,
                removed,
                failed,
                Collections.unmodifiableMap(failures),
                skipped,
                truncated,
                confirmed() + removed == 0 ? cause : null,
                List.copyOf(all));
    }

    static String pages(int count) {
        return count == 1 ? "1 page" : count + " pages";
    }
}
