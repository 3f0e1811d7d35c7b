package dev.webctx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar with the installed Chromium. */
@Timeout(300)
@EnabledIfSystemProperty(named = "browser", matches = "true", disabledReason = "Only -Pbrowser needs Chromium")
class BrowserIT {
    private static final Map<String, String> BY_VARIABLES =
            Map.of("WEBCTX_BROWSER", "true", "WEBCTX_BROWSER_NO_SANDBOX", "true");

    @TempDir
    Path directory;

    @TempDir
    Path temporary;

    @AutoClose
    LoopbackSite site;

    private String app;

    @BeforeEach
    void serve() throws IOException {
        site = LoopbackSite.plain();
        app = site.origin() + "/app/";
    }

    @Test
    void theFlagsRenderAPageAndLeaveNoFolder() throws Exception {
        Run run = run(Map.of(), "read-link", app, app + "#/oil", "--browser", "--browser-no-sandbox");

        assertThat(run.field("/reader")).containsExactly("browser", "browser");
        assertThat(run.field("/markdown"))
                .satisfiesExactly(
                        home -> assertThat(home).contains("lit at dusk"),
                        oil -> assertThat(oil).contains("paraffin"));
        try (Stream<Path> left = Files.list(temporary)) {
            assertThat(left).isEmpty();
        }
    }

    @Test
    void theVariablesLetAnAppBeIndexedAndSearched() throws Exception {
        assertThat(run(BY_VARIABLES, "index", "add", app, "--index", "index")
                        .json()
                        .get(0)
                        .path("added")
                        .asInt())
                .isEqualTo(2);

        assertThat(run(Map.of(), "search", "paraffin", "--index", "index").field("/results/0/url"))
                .containsExactly(app + "#/oil");
    }

    @Test
    void aCheckedOutFolderCannotTurnTheBrowserOn() throws Exception {
        Files.writeString(directory.resolve(".env.local"), "WEBCTX_BROWSER=true\nWEBCTX_BROWSER_NO_SANDBOX=true\n");

        Run run = run(Map.of(), "read-link", app);

        assertThat(run.field("/status")).containsExactly("needs_javascript");
        assertThat(run.field("/message").get(0)).contains("--browser", "WEBCTX_BROWSER");
    }

    @Test
    void withNoBrowserOnThePathItSaysWhatToInstall() throws Exception {
        Run run = run(Map.of("PATH", directory.toString()), "read-link", app, "--browser");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.field("/message").get(0)).contains("install Chromium");
    }

    private Run run(Map<String, String> variables, String... args) throws IOException, InterruptedException {
        Map<String, String> environment = new HashMap<>();
        environment.put("PATH", System.getenv("PATH"));
        environment.put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary);
        environment.putAll(variables);
        List<String> all = Stream.concat(site.only(args).stream(), Stream.of("--json", "--timeout", "90"))
                .toList();
        return Installed.jar(Installed.JAR).run(directory, environment, all);
    }
}
