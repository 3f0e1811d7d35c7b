package dev.webctx.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Reason;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ConcurrentToolsTest {
    private static final String SITE = "https://docs.example.com/";
    private static final int PAGES = 6;

    @Property(tries = 40, seed = "31")
    void randomCallsFromSeveralThreadsPassNoLimitLeaveNoScopeAndRepeatNoId(@ForAll long seed) {
        StubWeb net =
                new StubWeb().redirect(SITE + "out", "https://evil.example/").redirect(SITE + "alias", SITE + 0);
        IntStream.range(0, PAGES).forEach(n -> net.page(SITE + n, Manuals.ofSections(1 + 15 * n)));
        AtomicInteger searches = new AtomicInteger();
        AtomicInteger maps = new AtomicInteger();
        WebContext.Builder builder = net.context(
                        Stubs.searcher(
                                "A",
                                1,
                                (query, options, call) ->
                                        Stubs.hits(SITE + searches.incrementAndGet(), "https://evil.example/")),
                        Stubs.mapper(
                                "M", false, url -> List.of(SITE + maps.incrementAndGet(), "https://evil.example/")))
                .limits(Limits.builder().cacheBytes(0).build());
        try (WebContext web = builder.build()) {
            Budget budget = Budget.builder()
                    .pages(4)
                    .evidenceTokens(1_500)
                    .readCharacters(2_000)
                    .build();
            WebTools tools = web.newTask(Scope.hosts("docs.example.com"), budget);

            List<ToolReply> replies = IntStream.range(0, 5)
                    .mapToObj(thread -> CompletableFuture.supplyAsync(
                            () -> randomCalls(tools, new Random(seed + thread)), task -> new Thread(task).start()))
                    .toList()
                    .stream()
                    .flatMap(calls -> calls.join().stream())
                    .toList();

            assertThat(searches.get()).isLessThanOrEqualTo(2);
            assertThat(maps.get()).isLessThanOrEqualTo(1);
            assertThat(tools.spent().pages()).isLessThanOrEqualTo(4);
            assertThat(net.urls()).allMatch(url -> url.startsWith(SITE));
            assertThat(net.urls().stream().filter(url -> !url.equals(SITE + 0)))
                    .doesNotHaveDuplicates()
                    .hasSizeLessThanOrEqualTo(4);
            assertThat(replies).allMatch(reply -> reply.markdown().length() <= 2_000);
            assertThat(replies)
                    .filteredOn(reply -> reply.status() == ToolStatus.OK)
                    .noneMatch(reply -> reply.toJson().contains("evil"));
            assertThat(replies).noneMatch(reply -> reply.reason().equals(Optional.of(Reason.FAILED)));
            assertThat(replies.stream()
                            .mapToLong(reply -> TokenCounter.estimate().count(reply.markdown()))
                            .sum())
                    .isEqualTo(tools.spent().tokens())
                    .isLessThanOrEqualTo(1_500);
            assertThat(tools.sources()).extracting(Source::id).doesNotHaveDuplicates();
            assertThat(tools.sources()).extracting(Source::url).doesNotHaveDuplicates();
            assertThat(replies.stream()
                            .flatMap(reply -> reply.source().stream())
                            .map(source -> source.id() + source.url())
                            .distinct())
                    .hasSameSizeAs(tools.sources());
        }
    }

    private static List<ToolReply> randomCalls(WebTools tools, Random random) {
        List<ToolReply> replies = new ArrayList<>();
        for (int call = 0; call < 10; call++) {
            String page = SITE + random.nextInt(PAGES);
            ToolReply reply = switch (random.nextInt(7)) {
                case 0 -> tools.search("widget" + call);
                case 1 -> tools.map(SITE, "");
                case 2 ->
                    tools.read(List.of(SITE + "out", SITE + "alias", SITE + "gone", "https://evil.example/")
                            .get(random.nextInt(4)));
                default -> tools.read(page, "widget" + random.nextInt(60));
            };
            replies.add(reply);
            reply.nextCursor().ifPresent(cursor -> replies.add(tools.readOn(page, cursor)));
        }
        return replies;
    }
}
