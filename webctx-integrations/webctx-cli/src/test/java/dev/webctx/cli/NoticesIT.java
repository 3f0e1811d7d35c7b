package dev.webctx.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Holds the jar's notices against what it really bundles, so that a new or upgraded library cannot go unnoticed. */
class NoticesIT {
    private static final Pattern ROW = Pattern.compile("(?m)^\\| \\S+ \\| (\\S+) \\| (\\d\\S*) \\| .+ \\|$");
    private static final Pattern LEGAL_FILE = Pattern.compile("(?i)(.*/)?[^/.]*(LICENSE|NOTICE)[^/.]*(\\.txt|\\.md)?");

    @AutoClose
    ZipFile shaded;

    private final List<File> bundled = new ArrayList<>();

    @BeforeEach
    void findWhatIsBundled() throws IOException {
        shaded = new ZipFile(Installed.JAR.toFile());
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            if (entry.endsWith(".jar") && isBundled(entry)) {
                bundled.add(new File(entry));
            }
        }
    }

    @Test
    void theListNamesExactlyTheBundledLibraries() throws IOException {
        Stream<String> listed = ROW.matcher(text(shaded, "META-INF/THIRD-PARTY.md"))
                .results()
                .map(row -> row.group(1) + "-" + row.group(2) + ".jar");

        assertThat(listed)
                .as("src/main/resources/META-INF/THIRD-PARTY.md; check the licence of each library that changed")
                .containsExactlyInAnyOrderElementsOf(bundled.stream()
                        .map(File::getName)
                        .filter(name -> !name.startsWith("webctx-"))
                        .toList());
    }

    @Test
    void everyLicenceAndNoticeSurvivesWhole() throws IOException {
        List<String> lost = new ArrayList<>();
        for (File file : bundled) {
            try (ZipFile library = new ZipFile(file)) {
                for (String name :
                        names(library).filter(LEGAL_FILE.asMatchPredicate()).toList()) {
                    if (!text(shaded, name).contains(text(library, name))) {
                        lost.add(file.getName() + "!/" + name);
                    }
                }
            }
        }

        assertThat(bundled).isNotEmpty();
        assertThat(lost).as("files that the shade plugin must append").isEmpty();
    }

    private boolean isBundled(String jar) throws IOException {
        try (ZipFile library = new ZipFile(jar)) {
            List<String> classes = names(library)
                    .filter(name -> name.endsWith(".class") && !name.endsWith("module-info.class"))
                    .toList();
            return !classes.isEmpty() && classes.stream().allMatch(name -> shaded.getEntry(name) != null);
        }
    }

    private static Stream<String> names(ZipFile jar) {
        return jar.stream().map(ZipEntry::getName);
    }

    private static String text(ZipFile jar, String name) throws IOException {
        try (InputStream content = jar.getInputStream(jar.getEntry(name))) {
            return new String(content.readAllBytes(), ISO_8859_1);
        }
    }
}
