package dev.webctx.lucene;

import static dev.webctx.lucene.SampleSite.HOME;
import static dev.webctx.lucene.SampleSite.markdown;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.IndexHit;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResults;
import dev.webctx.spi.Call;
import dev.webctx.spi.SearchHit;
import dev.webctx.spi.SearchProvider;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.ManualClock;
import dev.webctx.testkit.TestWebContext;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Queries as people and models type them. The index and site search must answer alike. */
class QueryTest {
    private final Map<String, String> pages = new LinkedHashMap<>();

    @TempDir
    Path folder;

    @Test
    void signsTellNamesApartAndAreNamesThemselves() {
        for (String name : List.of("C", "C++", "C\\#", "F#")) {
            page("sdk" + pages.size(), "Library " + pages.size(), "The library for " + name + " sends requests.");
        }
        page("chain", "Chains", "## Optional chaining (?.)\n\nIt stops at null.");
        page("spread", "Lists", "Write `a <=> b` to compare, and `%` for the rest.\n\n- one\n- two");

        onBoth(search -> {
            assertThat(search.paths("C++ library")).startsWith("sdk1");
            assertThat(search.paths("c# library")).startsWith("sdk2");
            assertThat(search.paths("C library")).startsWith("sdk0");
            assertThat(search.paths("?.")).containsExactly("chain");
            assertThat(search.paths("what does `<=>` mean")).startsWith("spread");
            assertThat(search.paths("%")).containsExactly("spread");
            assertThat(search.paths("-")).isEmpty();
        });
    }

    @Test
    void aWordIsFoundWithOrWithoutItsHyphenOrItsAccents() {
        page("mail", "Notices", "We send an e-mail after each signup.");
        page(
                "es",
                "Ayuda",
                "La configuración de la cuenta está en el menú de los usuarios, y también para una compañía.");
        page("fr", "Aide", "Vous pouvez voir les données dans le tableau qui est réservé pour une société.");

        onBoth(search -> {
            for (String query : List.of("email", "e-mail", "sign-up", "sign up")) {
                assertThat(search.paths(query)).as(query).startsWith("mail");
            }
            assertThat(search.found("configuracion").notes()).isEmpty();
            assertThat(search.paths("configuracion")).containsExactly("es");
            assertThat(search.paths("donnees")).containsExactly("fr");
        });
    }

    @Test
    void thePageThatIsNamedAfterTheSubjectComesFirst() {
        page("if", "The if statement", "It runs a block when a test holds.");
        page("switch", "Choices", "A switch statement is a statement that chooses a statement.");
        page("parts", "Statements", "A statement is a line. Each statement ends.");
        page("tests", "Membership", "The in operator looks for an item.");
        page("logic", "Logic", "An operator joins tests. Each operator is lazy.");
        page("leave", "Leave policy (PTO, Vacation)", "Staff have thirty days off, and book them a week ahead.");
        page("hello", "Welcome", "Ask about PTO. PTO is booked online.");
        page("duty", "On-call", "Whoever carries the pager gets 200 a week, and a day off after each night of work.");
        for (int i = 0; i < 5; i++) {
            page("api" + i, "Billing " + i, "Call the service to pay. You pay for each call on the plan. ".repeat(40));
        }
        page("Mapper.html", "Mapper", "Reads and writes values, and keeps the settings that all of its readers share.");
        page("index-all.html", "Index", "- read - Method in class Mapper, gives an example\n".repeat(30));

        onBoth(search -> {
            assertThat(search.paths("if statement")).startsWith("if");
            assertThat(search.paths("in operator")).startsWith("tests");
            assertThat(search.paths("PTO")).startsWith("leave");
            assertThat(search.paths("on-call pay")).startsWith("duty");
            assertThat(search.paths("on call pay")).startsWith("duty");
            assertThat(search.paths("Mapper read example")).startsWith("Mapper.html");
        });
    }

    @Test
    void aPastedMessageFindsThePageThatQuotesIt() {
        page(
                "devices",
                "Devices",
                "Each device has space. The space left on a device is shown to the left of the device.");
        page("writes", "Writes", "A write that has failed is logged. Each failed write is tried again.");
        page(
                "faults",
                "Faults",
                "The log of a server that stopped may end in `write failed: No space left on device`.");

        onBoth(search -> {
            assertThat(search.paths("\"write failed\"")).startsWith("faults");
            assertThat(search.paths("no space left on device")).startsWith("faults");
            assertThat(search.paths("IOException: No space left on device")).startsWith("faults");
        });
    }

    @Test
    void aTypoIsCorrectedOnlyFromThePagesInScopeAndIsSaid() {
        page("guide/docs", "Writing", "Keep the documentation of the forms short.");
        page("secret/plan", "Plan", "The acquisition is near, say the farms.");

        onBoth(search -> {
            for (String typo : List.of("documentaton", "docuemntation", "short documentations", "documenttation")) {
                assertThat(search.paths(typo)).as(typo).containsExactly("guide/docs");
            }
            assertThat(search.found("documentaton").notes())
                    .containsExactly("No page has \"documentaton\", so \"documentation\" was searched for");
            assertThat(search.found("farms").notes()).isEmpty();

            SearchOptions guide =
                    SearchOptions.builder().sites(HOME + "guide/docs").build();
            assertThat(search.web.search("acquisiton", guide).toString()).contains("0 results");
            assertThat(search.web.search("acquisiton", guide).notes()).isEmpty();
            assertThat(search.web.search("farms", guide).notes())
                    .singleElement()
                    .asString()
                    .contains("\"forms\"");
        });
    }

    @Test
    void aWellSpelledWordThatNoPageHasIsSaidAndNotChanged() {
        page("api", "Types", "A bogus pattern is refused.");
        page("pay", "Salary", "Staff get leave, and a raise each year.");

        onBoth(search -> {
            assertThat(search.paths("bonus staff")).containsExactly("pay");
            assertThat(search.paths("paternity leave")).containsExactly("pay");
            assertThat(search.paths("bonus", "bonus for staff")).containsExactly("pay");
            assertThat(search.found("staff riase").notes())
                    .singleElement()
                    .asString()
                    .contains("\"raise\"");
        });
        try (WebContext web = SampleSite.context(FakeWeb.create(), folder).build()) {
            assertThat(web.search("dogs of staff").notes()).containsExactly("No page of the index has \"dogs\"");
            assertThat(web.index().search("dogs of staff").notes())
                    .containsExactly("No page of the index has \"dogs\"");
        }
    }

    @Test
    void aTypoIsNotCorrectedFromAPageThatIsWithheld() {
        FakeWeb site = FakeWeb.create()
                .on(HOME, markdown("# Home\n\nSee the [plan](/plan)."))
                .on(
                        HOME + "plan",
                        request -> "boss".equals(request.headers().get("X-User"))
                                ? markdown("# Plan\n\nThe acquisition is near.")
                                : FakeReply.status(403));
        try (WebContext boss = SampleSite.context(site, folder)
                        .header(HOME, "X-User", "boss")
                        .build();
                WebContext other = SampleSite.context(site, folder)
                        .header(HOME, "X-User", "other")
                        .build()) {
            boss.index().add(HOME);

            assertThat(boss.search("acquisiton").results()).hasSize(1);
            assertThat(other.search("acquisiton").results()).isEmpty();
            assertThat(other.search("acquisiton").notes()).noneMatch(note -> note.contains("acquisition"));
        }
    }

    @Test
    void theCurrentVersionComesFirstUnlessTheQueryNamesAnother() {
        for (String version : List.of("2.9", "v2.10", "3.0-rc1", "dev")) {
            page(
                    version + "/logs",
                    "Logs",
                    "Turn the log on. " + (version.equals("v2.10") ? "It is new." : "The log helps."));
        }
        page("9/cache", "Cache", "Empty the cache, the whole cache.");
        page("current/cache", "Cache", "Empty the cache at night.");
        page("tickets/7/", "Ticket 7", "The printer jams. A printer should not.");
        page("tickets/8/", "Ticket 8", "The printer is slow, and so is the lift.");

        onBoth(search -> {
            assertThat(search.paths("turn the log on")).startsWith("v2.10/logs").contains("2.9/logs");
            assertThat(search.paths("log in 2.9")).startsWith("2.9/logs");
            assertThat(search.paths("cache")).containsExactly("current/cache", "9/cache");
            assertThat(search.paths("printer")).containsExactly("tickets/7/", "tickets/8/");
        });
    }

    @Test
    void alternativesFindWhatTheQueryMissesAndBadOnesAreOnlyNoted() {
        page("leave", "Absence", "## Sickness\n\nCall in.\n\n## Allowance\n\nStaff have 30 days of annual leave.");
        page("trips", "Trips", "A holiday is no business trip.");
        page("fourth", "Pets", "Ferrets stay at home.");

        onBoth(search -> {
            assertThat(search.paths("holiday entitlement")).containsExactly("trips");
            assertThat(search.paths("holiday entitlement", "annual leave", "leave allowance"))
                    .containsExactly("leave", "trips");

            String[] bad = {
                " ", "HOLIDAY", "text:(*", "annual leave " + "x ".repeat(5_000), "{\"match_all\": {}}", "ferrets"
            };
            assertThat(search.paths("holiday", bad)).containsExactlyInAnyOrder("leave", "trips");
            assertThat(search.found("holiday", bad).notes())
                    .containsExactly(
                            "Alternatives that are blank or repeated were dropped",
                            "An alternative was cut to 300 characters",
                            "Only the first 3 alternatives were searched");
        });
    }

    @Test
    void onlyTheIndexsHitsHavePassagesAndAServiceGetsOnlyTheQuery() {
        List<String> asked = new ArrayList<>();
        SearchProvider paid = new SearchProvider() {
            @Override
            public String name() {
                return "Paid";
            }

            @Override
            public List<SearchHit> search(String query, SearchOptions options, Call call) {
                asked.add(query + options.alternatives());
                return List.of(SearchHit.of("https://other.example/", "Other", "Renewal."));
            }
        };
        SearchOptions options =
                SearchOptions.builder().alternatives("rotate monthly").build();
        try (WebContext web =
                SampleSite.context(SampleSite.create(), folder).provider(paid).build()) {
            assertThat(web.search("rotate", SearchOptions.builder().sites(HOME).build())
                            .results()
                            .get(0)
                            .passages())
                    .isEmpty();
            web.index().add(HOME);
            asked.clear();

            assertThat(web.search("renewal", options).results())
                    .flatExtracting(result ->
                            result.passages().stream().map(IndexHit::chunk).toList())
                    .singleElement()
                    .asString()
                    .contains(SampleSite.KEYS + "#rotation");
        }
        assertThat(asked).containsExactly("renewal[]");
    }

    @Test
    void passagesHaveTheirTimeAndGoOnceTheContextHasSeenThePageChange() {
        FakeWeb site = SampleSite.create();
        ManualClock clock = ManualClock.create();
        Instant indexedAt = clock.instant();
        try (WebContext web = SampleSite.context(site, folder).clock(clock).build()) {
            web.index().add(HOME);
            clock.advance(Duration.ofDays(1));
            assertThat(web.search("monthly").results().get(0).retrievedAt()).contains(indexedAt);

            site.on(SampleSite.KEYS, markdown("# Keys\n\nRotate each key yearly."));
            web.read(SampleSite.KEYS);
            assertThat(web.search("monthly").results().get(0).passages()).isEmpty();
        }
    }

    @Test
    void anyTextIsAQueryAndAnAlternative() {
        page("odd", "C++ ??= 密钥 re-run", "Ünïcode, l'été, a.b_c-d and `|>`.");
        List<String> scraps = List.of(
                "a", "Z", "é", "\u0301", "密", "😀", "9", "-", "_", ".", "'", "’s", "+", "++", "#", "?", "`", "\\", " ",
                " ", "(", "ﬁ", "İ");
        Random random = new Random(1);

        onBoth(search -> {
            for (int i = 0; i < 150; i++) {
                String text = random.ints(1 + random.nextInt(10), 0, scraps.size())
                        .mapToObj(scraps::get)
                        .collect(joining());
                assertThat(search.paths("rerun " + text, text, text + text))
                        .as(text)
                        .contains("odd");
            }
        });
    }

    private void page(String path, String title, String text) {
        pages.put(path, "# " + title + "\n\n" + text);
    }

    private void onBoth(Consumer<Search> check) {
        FakeWeb site = FakeWeb.create().on(HOME, markdown("# Home\n\nWelcome."));
        pages.forEach((path, text) -> site.on(HOME + path, markdown(text)));
        site.on(
                        HOME + "sitemap.txt",
                        FakeReply.of(
                                "text/plain",
                                pages.keySet().stream().map(HOME::concat).collect(joining("\n"))))
                .on(HOME + "robots.txt", FakeReply.of("text/plain", "Sitemap: " + HOME + "sitemap.txt"));
        try (WebContext indexed = SampleSite.context(site, folder).build();
                WebContext live = TestWebContext.on(site)) {
            indexed.index().add(HOME);
            check.accept(new Search(indexed));
            check.accept(new Search(live));
        }
    }

    private record Search(WebContext web) {
        SearchResults found(String query, String... alternatives) {
            return web.search(
                    query,
                    SearchOptions.builder()
                            .sites(HOME)
                            .alternatives(alternatives)
                            .build());
        }

        List<String> paths(String query, String... alternatives) {
            return found(query, alternatives).results().stream()
                    .map(result -> result.url().getPath().substring(1))
                    .toList();
        }
    }
}
