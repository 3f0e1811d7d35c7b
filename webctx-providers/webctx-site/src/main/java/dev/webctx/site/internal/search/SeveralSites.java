package dev.webctx.site.internal.search;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.site.internal.OrderedJobRunner;
import dev.webctx.spi.Call;
import dev.webctx.spi.SearchHit;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Searches sites side by side, so that one that fails or stalls loses nothing that the others brought. */
public final class SeveralSites extends OrderedJobRunner<URI, List<SearchHit>> {
    private static final int CONCURRENCY = 4;

    private final Function<URI, List<SearchHit>> search;
    private final List<List<SearchHit>> answers = new ArrayList<>();
    private final List<WebContextException> failures = new ArrayList<>();

    private SeveralSites(Function<URI, List<SearchHit>> search, Call call) {
        super(call, CONCURRENCY, Integer.MAX_VALUE);
        this.search = search;
    }

    /**
     * Returns the first hit of each site, then the second of each, and so on.
     *
     * @throws WebContextException if no site answered
     */
    public static List<SearchHit> search(List<URI> sites, Function<URI, List<SearchHit>> search, Call call) {
        if (sites.size() == 1) {
            return search.apply(sites.get(0));
        }
        SeveralSites work = new SeveralSites(search, call);
        sites.forEach(work::enqueue);
        if (!work.runFor(call.remaining().multipliedBy(9).dividedBy(10)).isEmpty()) {
            work.failures.add(
                    WebContextException.temporary(Reason.TIMEOUT, "The sites did not answer in time; try again"));
        }
        if (work.answers.isEmpty() && !work.failures.isEmpty()) {
            throw work.failures.get(0);
        }
        int longest = work.answers.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, longest)
                .boxed()
                .flatMap(place -> work.answers.stream()
                        .filter(hits -> place < hits.size())
                        .map(hits -> hits.get(place)))
                .toList();
    }

    @Override
    protected List<SearchHit> perform(URI site) {
        return search.apply(site);
    }

    @Override
    protected void onResult(URI site, List<SearchHit> hits) {
        answers.add(hits);
    }

    @Override
    protected void onFailure(URI site, WebContextException failure) {
        failures.add(failure);
    }

    @Override
    protected int resultsWanted() {
        return Integer.MAX_VALUE;
    }
}
