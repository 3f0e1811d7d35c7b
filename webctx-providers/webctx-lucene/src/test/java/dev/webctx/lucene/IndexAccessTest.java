package dev.webctx.lucene;

import static dev.webctx.lucene.SampleSite.markdown;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Request;
import dev.webctx.spi.index.IndexStore;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.ManualClock;
import dev.webctx.tools.Budget;
import dev.webctx.tools.TaskOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An index gives a signed-in page only to those whom the site gives it to. */
class IndexAccessTest {
    private static final String WIKI = "https://wiki.example.com";
    private static final String PAYSLIP = WIKI + "/payslip";
    private static final String LEAVE = WIKI + "/leave";
    private static final String BOARD = WIKI + "/board";

    private final ManualClock clock = ManualClock.create();
    private final FakeWeb site = FakeWeb.create()
            .on(
                    WIKI + "/",
                    signedIn(user -> markdown("# Wiki\n\nSee [this](/payslip), [that](/leave) and [more](/board).")))
            .on(
                    PAYSLIP,
                    signedIn(user ->
                            markdown("# Payslip\n\nThe salary is " + (user.equals("ann") ? "84000" : "31000") + ".")))
            .on(LEAVE, signedIn(user -> markdown("# Leave\n\nEverybody has thirty days.")))
            .on(
                    BOARD,
                    signedIn(user ->
                            user.equals("ann") ? markdown("# Board\n\nThe merger is in May.") : FakeReply.status(403)));

    @TempDir
    Path folder;

    @Test
    void theSameHeadersNeedNoRequestAndAreNotStored() {
        SampleSite.add(as("ann-1"), WIKI);
        int requests = site.requests().size();

        try (WebContext web = as("ann-1").build()) {
            assertThat(texts(web, "salary")).contains("84000");
            assertThat(web.read(BOARD).markdown()).contains("merger");
        }
        assertThat(site.requests()).hasSize(requests);
        try (IndexStore store = new LuceneStore(IndexFolder.at(folder.toString()))) {
            assertThat(store.sites().toString()).doesNotContain("ann-1");
        }
    }

    @Test
    void anyOtherHeaderOpensNothing() {
        SampleSite.add(as("ann-1"), WIKI);

        try (WebContext web = context().header(WIKI, "Accept-Language", "de").build()) {
            assertThat(web.index().search("salary merger")).isEmpty();
            assertThat(web.search("salary merger").notes())
                    .singleElement()
                    .asString()
                    .startsWith("2 pages of the index are withheld")
                    .doesNotContain("payslip");
            assertThat(web.index().search("salary merger").notes())
                    .isEqualTo(web.search("salary merger").notes());
            assertThatThrownBy(() -> web.read(PAYSLIP)).hasMessageContaining("401");

            site.on(PAYSLIP, FakeReply.unreachable());
            assertThatThrownBy(() -> web.read(PAYSLIP)).isInstanceOf(WebContextException.class);
        }
    }

    @Test
    void anotherAccountGetsWhatTheSiteGivesIt() {
        SampleSite.add(as("ann-1"), WIKI);

        try (WebContext web = as("bob-1").build()) {
            assertThat(texts(web, "thirty days")).contains("Everybody");
            assertThat(texts(web, "salary")).contains("31000").doesNotContain("84000");
            assertThat(web.index().search("84000")).isEmpty();
            assertThat(web.index().search("merger")).isEmpty();
            assertThat(web.read(PAYSLIP).markdown()).contains("31000");
        }
    }

    @Test
    void aTaskWithHeadersOfItsOwnIsAnotherAccount() {
        try (WebContext web = as("ann-1").build()) {
            web.index().add(WIKI);
            TaskOptions bob =
                    TaskOptions.builder().header(WIKI, "X-Token", "bob-1").build();

            assertThat(web.newTask(Scope.publicWeb(), Budget.defaults(), bob)
                            .search("salary merger")
                            .toJson())
                    .contains("31000", "withheld")
                    .doesNotContain("84000", "May");
            assertThat(texts(web, "salary")).contains("84000");
        }
    }

    @Test
    void aProofLastsTenMinutes() {
        SampleSite.add(as("ann-1"), WIKI);

        try (WebContext web = as("ann-2").build()) {
            assertThat(texts(web, "merger")).contains("May");
            site.on(BOARD, FakeReply.status(401));

            clock.advance(Duration.ofMinutes(9));
            assertThat(texts(web, "merger")).contains("May");
            clock.advance(Duration.ofMinutes(2));
            assertThat(web.index().search("merger")).isEmpty();
        }
    }

    @Test
    void aTokenThatASupplierRenewsNeedsNoProof() {
        AtomicInteger renewals = new AtomicInteger();
        try (WebContext web = context()
                .header(WIKI, "X-Token", () -> "ann-" + renewals.incrementAndGet())
                .build()) {
            web.index().add(WIKI);
            int requests = site.requests().size();
            clock.advance(Duration.ofDays(1));

            assertThat(texts(web, "salary")).contains("84000");
            assertThat(site.requests()).hasSize(requests);
        }
    }

    @Test
    void aRefreshRecordsTheNewTokenForEveryPage() {
        site.on(
                WIKI + "/sitemap.xml",
                FakeReply.of(
                        "application/xml",
                        "<urlset><url><loc>" + BOARD + "</loc><lastmod>2020-01-01</lastmod></url></urlset>"));
        SampleSite.add(as("ann-1"), WIKI);
        SampleSite.add(as("ann-2"), WIKI);
        int requests = site.requests().size();

        assertThat(SampleSite.search(as("ann-2"), "merger")).hasSize(1);
        assertThat(site.requests()).hasSize(requests);
    }

    @Test
    void aTagThatIsTheSameForEveryAccountOpensNothingInARefresh() {
        Function<Request, FakeReply> payslip = signedIn(
                user -> markdown("# Payslip\n\nThe salary is " + (user.equals("ann") ? "84000" : "31000") + ".")
                        .withHeader("ETag", "\"template\""));
        site.on(
                PAYSLIP,
                request -> request.headers().containsKey("If-None-Match")
                        ? FakeReply.status(304)
                        : payslip.apply(request));
        SampleSite.add(as("ann-1"), WIKI);

        try (WebContext web = as("bob-1").build()) {
            web.index().refresh();

            assertThat(texts(web, "salary")).contains("31000").doesNotContain("84000");
        }
    }

    @Test
    void aStartWithACredentialIsRefused() {
        try (WebContext web = context().build()) {
            assertThatThrownBy(() -> web.index().add(WIKI + "/?access_token=s3cr3t"))
                    .hasMessageContaining("header")
                    .hasMessageNotContaining("s3cr3t");
        }
        assertThat(site.requests()).isEmpty();
    }

    private static Function<Request, FakeReply> signedIn(Function<String, FakeReply> page) {
        return request -> request.headers().containsKey("X-Token")
                ? page.apply(request.headers().get("X-Token").replaceFirst("-.*", ""))
                : FakeReply.status(401);
    }

    private static String texts(WebContext web, String query) {
        return web.index().search(query).stream().map(hit -> hit.chunk().text()).collect(joining("\n"));
    }

    private WebContext.Builder as(String token) {
        return context().header(WIKI, "X-Token", token);
    }

    private WebContext.Builder context() {
        return SampleSite.context(site, folder).clock(clock);
    }
}
