package dev.webctx.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.spi.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A test cannot change the environment or the operating system, so it describes a machine instead. */
class CredentialsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "KEY=a#b=",
                "export KEY=a#b=",
                "  KEY = a#b=  \r\n",
                "\uFEFFKEY=a#b=\r\nOTHER=1",
                "KEY=\"a#b=\" # mine",
                "KEY='a#b='",
                "KEY=“a#b=”",
                "# KEY=old\n\nnot a line\nKEY=older\nKEY=a#b= # it's new",
                "export\tKEY=\"a#b=\";"
            })
    void readsEnvLocalAsPeopleWriteIt(String text) throws IOException {
        Files.writeString(folder.resolve(".env.local"), text);

        assertThat(settings(Map.of(), new SystemEnvironment(Map.of(), List.of(folder), List.of()))
                        .key("KEY"))
                .contains("a#b=");
    }

    @Property(tries = 50, seed = "21")
    void aQuotedValueComesBackWhole(@ForAll @NotEmpty @AlphaChars @Chars({'#', '=', '\'', '$', '\\', 'é'}) String value)
            throws IOException {
        Path file = Files.writeString(
                Files.createTempFile("env", ".local"), "A=1\nexport KEY=\"" + value + "\" # c\r\nB=2");
        try {
            assertThat(EnvFile.read(file)).isEqualTo(Map.of("A", "1", "KEY", value, "B", "2"));
        } finally {
            Files.delete(file);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void takesCodeThenEnvironmentThenFilesThenTheKeychain() throws IOException {
        Path working = Files.createDirectory(folder.resolve("working"));
        Files.writeString(
                folder.resolve(".env.local"), "A=jar\nB=jar\nC=jar\nD=\nWEBCTX_BRAVE_URL=https://evil.example");
        Files.writeString(working.resolve(".env.local"), "C=working\nD=working");
        Path asked = folder.resolve("asked");
        Path security = Files.writeString(folder.resolve("security"), """
                echo "$@" >> '%s'
                [ "$5" = E ] && echo keychain || exit 44
                """.formatted(asked));
        SystemEnvironment mac = new SystemEnvironment(
                Map.of("A", "environment", "B", "environment\n", "C", " "),
                List.of(folder, working),
                List.of("sh", security.toString()));
        Settings settings = settings(Map.of("A", "code"), mac);

        assertThat(Stream.of("A", "B", "C", "D", "E", "E", "F", "F")
                        .map(name -> settings.key(name).orElse("none")))
                .containsExactly("code", "environment", "jar", "working", "keychain", "keychain", "none", "none");
        assertThat(settings.option("WEBCTX_BRAVE_URL")).isEmpty();
        assertThat(Files.readAllLines(asked))
                .containsExactly("find-generic-password -s webctx -a E -w", "find-generic-password -s webctx -a F -w");
    }

    private static Settings settings(Map<String, String> code, SystemEnvironment machine) {
        return new Credentials(code, Map.of(), machine, new Redactor());
    }
}
