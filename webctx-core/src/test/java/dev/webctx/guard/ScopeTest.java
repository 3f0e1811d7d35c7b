package dev.webctx.guard;

import static dev.webctx.stubs.Stubs.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Rung;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import dev.webctx.tools.Budget;
import dev.webctx.tools.ToolStatus;
import dev.webctx.tools.WebTools;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScopeTest {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            https://docs.example.com/a true true
            HTTPS://DOCS.EXAMPLE.COM:443 true true
            https://docs.example.com./a true true
            https://docs.example.com\\@evil.example/ true true
            https://api.docs.example.com/ false true
            http://docs.example.com/ false false
            https://docs.example.com:8443/ false false
            https://user@docs.example.com/ false false
            https://docs.example.com@evil.example/ false false
            https://evil.example\\@docs.example.com/ false false
            https://evil.example#@docs.example.com/ false false
            https://evil.example/docs.example.com false false
            https://docs.example.com.evil.example/ false false
            https://evildocs.example.com/ false false
            https://dоcs.example.com/ false false
            https://docs.example.com%2eevil.example/ false false
            https://example.com/ false false
            //docs.example.com/ false false
            """)
    void hostsAreExactAndDomainsAddOnlyTheirSubdomains(String url, boolean byHosts, boolean byDomains) {
        assertThat(Scope.hosts("Docs.Example.com").allows(url)).isEqualTo(byHosts);
        assertThat(Scope.domains("docs.example.com").allows(url)).isEqualTo(byDomains);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "https://example.com/docs", "example.com/docs", "*.example.com", "https://a:b@example.com"})
    void anEntryThatWouldMisleadIsRejected(String entry) {
        assertThatIllegalArgumentException().isThrownBy(() -> Scope.hosts(entry));
        assertThatIllegalArgumentException().isThrownBy(() -> Scope.origins(entry));
    }

    @Test
    void aRedirectOrAReaderThatPointsOutsideIsRefusedBeforeAnyContact() {
        StubWeb net = new StubWeb().redirect("https://docs.example.com/moved", "//evil.example/");
        Reader pointing = Stubs.reader("pointing", Rung.NATIVE, (url, call) -> switch (url.getPath()) {
            case "/refresh" -> Reading.redirectTo(URI.create("https://evil.example/"));
            case "/claims" ->
                Reading.of(Page.builder(URI.create("https://evil.example/"), "text")
                        .build());
            default -> Reading.notMine();
        });
        WebContext web =
                net.context(pointing).scope(Scope.hosts("docs.example.com")).build();

        assertThat(List.of("moved", "refresh", "claims"))
                .allMatch(path -> failureOf(() -> web.read("https://docs.example.com/" + path))
                                .reason()
                        == Reason.REFUSED);
        assertThat(net.urls()).containsExactly("https://docs.example.com/moved");
        assertThat(net.lookups).containsExactly("docs.example.com");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            /docs /docs true
            /docs/ /docs true
            /docs /docs/ true
            /docs /docs/a/b?c=/d#e true
            /docs /%64ocs/a true
            /docs /blog/../docs/a true
            /docs /docs/a..b/a%2Fb true
            /bücher /b%c3%bccher/a true
            /docs/a.html /docs/a.html?x true
            /docs/a.html /docs/b.html false
            /docs/a.html /docs/ false
            /docs / false
            /docs /docs-old false
            /docs /Docs false
            /docs /?/docs false
            /docs /docs%2Fa false
            /docs /docs/../admin false
            /docs /docs/%2e%2E/admin false
            /docs /docs/..%2Fadmin false
            /docs /docs/a%2F..%2F..%2Fadmin false
            /docs /docs/..%5Cadmin false
            /docs /docs/..;/admin false
            /docs :8443/docs false
            /docs .evil.example/docs false
            """)
    void aPathAllowsWhatLiesUnderItByWholeSegments(String path, String asked, boolean allowed) {
        assertThat(Scope.urls("https://example.com" + path).allows("https://example.com" + asked))
                .isEqualTo(allowed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "example.com/docs",
                "https://example.com/docs?v=1",
                "https://example.com/#/docs",
                "https://example.com/docs/*",
                "https://a:hunter2@example.com/docs"
            })
    void aUrlThatWouldMisleadIsRejected(String entry) {
        assertThatIllegalArgumentException().isThrownBy(() -> Scope.urls(entry)).withMessageNotContaining("hunter2");
    }

    @Test
    void aPathScopeUsesTheCacheButNotForAPageThatCameFromOutsideIt() {
        StubWeb net = new StubWeb()
                .page("https://a.example/docs/in", "in")
                .redirect("https://a.example/docs/out", "/admin")
                .page("https://a.example/admin", "out");
        WebContext web = net.context().build();
        web.read("https://a.example/docs/in");
        web.read("https://a.example/docs/out");
        WebTools tools = web.newTask(Scope.urls("https://a.example/docs"), Budget.defaults());

        assertThat(tools.read("https://a.example/docs/in").status()).isEqualTo(ToolStatus.OK);
        assertThat(tools.read("https://a.example/docs/out").status()).isEqualTo(ToolStatus.OUTSIDE_SOURCE_SCOPE);
        assertThat(tools.read("https://a.example/robots.txt").status()).isEqualTo(ToolStatus.OUTSIDE_SOURCE_SCOPE);
        assertThat(net.urls()).containsOnlyOnce("https://a.example/docs/in", "https://a.example/admin");
    }

    @Test
    void aTaskCanOnlyNarrowItsContextsScope() {
        StubWeb net = new StubWeb()
                .page("https://a.example/", "a")
                .page("https://b.example/", "b")
                .page("https://c.example/", "c");
        WebContext web =
                net.context().scope(Scope.hosts("a.example", "b.example")).build();
        WebTools tools = web.newTask(Scope.hosts("b.example", "c.example"), Budget.defaults());

        assertThat(Stream.of("a", "b", "c")
                        .map(host -> tools.read("https://" + host + ".example/").status()))
                .containsExactly(ToolStatus.OUTSIDE_SOURCE_SCOPE, ToolStatus.OK, ToolStatus.OUTSIDE_SOURCE_SCOPE);
    }
}
