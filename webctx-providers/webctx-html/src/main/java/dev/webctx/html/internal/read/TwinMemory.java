package dev.webctx.html.internal.read;

import dev.webctx.common.url.Urls;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Remembers, for each origin and top folder, whether guessed twins exist. Bounded and thread-safe. */
final class TwinMemory {
    private static final int MAX_AREAS = 2048;
    private static final Duration LIFETIME = Duration.ofHours(1);
    /** An area that has twins may lack one for the odd page. */
    private static final int MISSES_FORGIVEN = 3;

    private final Map<String, Finding> findings = new LinkedHashMap<>(16, 0.75f, true);

    private record Finding(List<TwinForm> forms, Instant since, int misses) {}

    /**
     * Returns the forms worth a request. The first caller for an area gets all of them, and until it has {@linkplain
     * #found found} one the others get none, so that reads which start together neither all probe nor wait.
     */
    synchronized List<TwinForm> formsToTry(URI page, Instant now) {
        Finding finding = findings.get(area(page));
        if (finding != null && now.isBefore(finding.since.plus(LIFETIME))) {
            return finding.forms;
        }
        remember(page, new Finding(List.of(), now, 0));
        return TwinForm.candidates(page);
    }

    synchronized void found(URI page, TwinForm form, Instant now) {
        remember(page, new Finding(List.of(form), now, 0));
    }

    synchronized void missed(URI page) {
        Finding finding = findings.get(area(page));
        if (finding != null && !finding.forms.isEmpty()) {
            List<TwinForm> forms = finding.misses < MISSES_FORGIVEN ? finding.forms : List.of();
            remember(page, new Finding(forms, finding.since, finding.misses + 1));
        }
    }

    private void remember(URI page, Finding finding) {
        findings.put(area(page), finding);
        if (findings.size() > MAX_AREAS) {
            findings.remove(findings.keySet().iterator().next());
        }
    }

    private static String area(URI page) {
        String path = page.getRawPath();
        return Urls.origin(page) + path.substring(0, Math.max(0, path.indexOf('/', 1)));
    }
}
