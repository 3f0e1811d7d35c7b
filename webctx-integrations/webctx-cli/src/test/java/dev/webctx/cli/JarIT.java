package dev.webctx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarIT extends PackagedContract {
    private static Installed webctx;

    @BeforeAll
    static void install(@TempDir Path folder) throws IOException {
        Path home = Files.createDirectory(folder.resolve("my tools"));
        webctx = Installed.jar(Files.copy(Installed.JAR, home.resolve("webctx.jar")));
    }

    @Override
    Installed webctx() {
        return webctx;
    }

    @Test
    void readingHtmlLoadsNoLibraryOfAnotherVerbOrFormat() throws Exception {
        run(
                Map.of("JAVA_TOOL_OPTIONS", "-Xlog:class+load:file=loaded.txt"),
                site.only("read-link", site.origin(), "--json"));

        List<String> loaded = Files.readAllLines(directory.resolve("loaded.txt"));
        String heavy = ".* (org.apache.pdfbox|io.modelcontextprotocol|reactor|java.awt|\\S+\\.ObjectMapper)[. ].*";
        assertThat(loaded).anyMatch(line -> line.contains(" org.jsoup."));
        assertThat(loaded.stream().filter(line -> line.matches(heavy))).isEmpty();
    }
}
