package dev.webctx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "dist", matches = "true", disabledReason = "Only -Pdist builds the archive")
class ArchiveIT extends PackagedContract {
    private static Installed webctx;

    @BeforeAll
    static void install(@TempDir Path folder) throws IOException, InterruptedException {
        webctx = Installed.archive(folder.resolve("my tools"));
    }

    @Override
    Installed webctx() {
        return webctx;
    }

    @Test
    void worksThroughAChainOfSymbolicLinks() throws Exception {
        Path bin = Files.createDirectory(directory.resolve("local bin"));
        Files.createSymbolicLink(bin.resolve("absolute"), webctx.home().resolve("webctx"));
        Path link = Files.createSymbolicLink(directory.resolve("webctx"), Path.of("local bin", "absolute"));

        Run run = Installed.launcher(link).run(directory, Map.of(), site.only("map-site", site.origin()));

        assertThat(run.out()).contains(site.origin() + "/sjis");
    }

    @Test
    void takesNonAsciiArgumentsInAnAsciiLocale() throws Exception {
        // A script passes UTF-8 whatever the locale of this test.
        String script = "webctx=$1; shift; exec \"$webctx\" read-link " + site.origin() + "/größe \"$@\"";
        Installed shell = new Installed(
                directory,
                List.of(
                        "/bin/sh",
                        Files.writeString(directory.resolve("run"), script).toString()));

        Run run = shell.run(directory, Map.of(), site.only(webctx.command().get(0)));

        assertThat(run.out()).contains("/gr%C3%B6%C3%9Fe");
    }

    @Test
    void speaksTlsAndChecksCertificates() throws Exception {
        Path store = directory.resolve("site.p12");
        try (LoopbackSite secure = LoopbackSite.secure(store)) {
            List<String> read = secure.only("read-link", secure.origin());

            assertThat(run(Map.of(), read).err()).containsIgnoringCase("certificate");
            assertThat(run(Map.of("WEBCTX_JAVA_OPTS", LoopbackSite.trusting(store.getFileName())), read)
                            .out())
                    .contains(LoopbackSite.QUOTE);
        }
    }

    @Test
    void trustsThePublicCertificateAuthorities() throws Exception {
        Path store = webctx.home().resolve("runtime/lib/security/cacerts");

        assertThat(Files.isSymbolicLink(store)).isFalse();
        assertThat(KeyStore.getInstance(store.toFile(), (char[]) null).size()).isGreaterThan(50);
    }

    @Test
    void sharesClassDataAfterItIsCopied() throws Exception {
        Path copy = directory.resolve("copy");
        Installed.execute(new ProcessBuilder("cp", "-R", webctx.home().toString(), copy.toString()), "");

        Installed.launcher(copy.resolve("webctx"))
                .run(
                        directory,
                        Map.of("WEBCTX_JAVA_OPTS", "-Xlog:class+load:file=loaded.txt"),
                        site.only("read-link", site.origin()));

        assertThat(Files.readString(directory.resolve("loaded.txt")))
                .contains("dev.webctx.WebContext source: shared objects file");
    }

    @Test
    void carriesTheLicences() {
        assertThat(Stream.of("THIRD-PARTY.md", "NOTICE", "LICENSE", "jsoup/LICENSE"))
                .allSatisfy(file -> assertThat(webctx.home().resolve("licenses").resolve(file))
                        .isNotEmptyFile());
        assertThat(webctx.home().resolve("runtime/legal/java.base/LICENSE")).isNotEmptyFile();
    }
}
