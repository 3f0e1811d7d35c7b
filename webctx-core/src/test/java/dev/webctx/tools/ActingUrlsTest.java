package dev.webctx.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.ReadOptions;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A page can ask a model to open a URL that acts for the signed-in user. The tools do not. */
class ActingUrlsTest {
    private static final String SITE = "https://wiki.example.com";

    private final StubWeb net = new StubWeb();

    @ParameterizedTest
    @ValueSource(strings = {"/logout", "/index.php?title=A&action=delete", "/a?csrf_token=9f86d081884c7d65"})
    void readAndMapRefuseThemWhoeverGaveTheHeaders(String path) {
        net.page(SITE + path, "Done.").redirect(SITE + "/short", SITE + path);
        WebContext.Builder context = net.context(Stubs.mapper("map", false, url -> List.of(SITE + "/a")));
        ReadOptions signedIn =
                ReadOptions.builder().header(SITE, "Cookie", "a=b").build();
        List<WebTools> tasks = List.of(
                task(context, TaskOptions.builder().header(SITE, "Cookie", "a=b")),
                task(context, TaskOptions.builder().read(signedIn)),
                task(context.header(SITE, "Cookie", "a=b"), TaskOptions.builder())
                        .followUp(""));

        for (WebTools tools : tasks) {
            assertThat(List.of(tools.read(SITE + path), tools.read(SITE + "/short"), tools.map(SITE + path)))
                    .allSatisfy(reply -> {
                        assertThat(reply.status()).isEqualTo(ToolStatus.OUTSIDE_SOURCE_SCOPE);
                        assertThat(reply.message().orElseThrow()).contains("would act for the signed-in user");
                    });
        }
        assertThat(net.urls()).containsOnly(SITE + "/short");
    }

    @ParameterizedTest
    @ValueSource(strings = {SITE + ":443", SITE + "."})
    void theyAreRefusedHoweverTheHeadersOriginIsSpelled(String origin) {
        net.page(SITE + "/logout", "Done.");
        WebTools tools = task(net.context(), TaskOptions.builder().header(origin, "Cookie", "a=b"));

        assertThat(tools.read(SITE + "/logout").status()).isEqualTo(ToolStatus.OUTSIDE_SOURCE_SCOPE);
        assertThat(net.urls()).isEmpty();
    }

    @Test
    void pagesAboutActionsOtherOriginsAndTheApplicationsOwnReadsAreNotLimited() {
        List<String> pages = List.of(
                SITE + "/wiki/How_to_log_out", SITE + "/a?action=view&id=3", "https://docs.example.com/api/logout");
        pages.forEach(url -> net.page(url, "Text."));
        net.page(SITE + "/logout", "Done.");
        WebContext web = net.context().header(SITE, "Cookie", "a=b").build();
        WebTools tools = web.newTask(Scope.publicWeb(), Budget.perCall());

        assertThat(pages).allMatch(url -> tools.read(url).status() == ToolStatus.OK);
        assertThat(web.read(SITE + "/logout").markdown()).isEqualTo("Done.");
    }

    private static WebTools task(WebContext.Builder context, TaskOptions.Builder options) {
        return context.build().newTask(Scope.publicWeb(), Budget.perCall(), options.build());
    }
}
