package dev.webctx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeSearchProvider;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    private final FakeWeb web = FakeWeb.create();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --json                                  | Start with a verb: search, read-link, map-site, crawl, index, mcp
            read example.com                        | Start with a verb
            read-link                               | URL
            search                                  | QUERY
            read-link example.com --colour          | Unknown flag '--colour'
            search css -html                        | put -- before
            read-link example.com --timeout soon    | not a positive number of seconds
            read-link example.com --timeout 0       | not a positive number of seconds
            read-link example.com --max-tokens 0    | not a positive whole number
            map-site example.com --limit -1         | not a positive whole number
            --scope *.a.com/docs map-site a.com     | no paths
            --scope a.com/docs/* map-site a.com     | wildcards
            read-link example.com --scope ,         | Not a host name
            read-link example.com --scope=          | Not a host name
            search -Xmx                             | put -- before
            --timeout                               | SECONDS
            --timeout soon search q                 | not a positive number of seconds
            search q --freshness decade             | --freshness
            search q --country Germany              | Germany
            mcp --max-pages many                    | not a whole number
            mcp extra                               | extra
            """)
    void wrongUsageIsOneLineAndStatus2(String line, String advice) {
        Run run = Run.on(web, line.split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("webctx: ").contains(advice).hasLineCount(1);
        assertThat(web.requests()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "search --help", "read-link --help", "map-site -h", "crawl --help", "mcp --help"})
    void helpHasTheSharedFlagsAndExamples(String line) {
        Run run = Run.on(web, line.split(" "));

        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("--timeout", "--allow-private", "--scope", "Examples:");
    }

    @Test
    void aFlagMayBeRepeated() {
        web.otherwise(request -> FakeReply.of("text/markdown", "Text."));

        Run run = Run.on(web, "--json read-link --json --json --timeout 0.001 --timeout 30 example.com".split(" "));

        assertThat(run.field("/status")).containsExactly("ok");
    }

    @Test
    void scopesBeforeAndAfterTheVerbAddUp() {
        web.otherwise(request -> FakeReply.of("text/markdown", "Text."));

        Run run = Run.on(
                web, "--scope a.example read-link --scope b.example --json a.example b.example c.example".split(" "));

        assertThat(run.field("/status")).containsExactly("ok", "ok", "refused");
    }

    @Test
    void noControlCharacterReachesTheTerminal() {
        String noisy = "a\033[2J\007\u009b31m\u202e\177b" + " and plain words".repeat(20);
        web.on("https://example.com/llms.txt", FakeReply.of("text/plain", "# D\n\n- [%s](/p): %<s".formatted(noisy)))
                .on("https://example.com/text", FakeReply.of("text/plain", "Some words " + noisy))
                .html("https://example.com/page", "<title>%s</title><p>%<s&#27;</p><pre>%<s</pre>".formatted(noisy));
        FakeSearchProvider search = FakeSearchProvider.create().hit("https://example.com/", noisy, noisy);

        for (String format : List.of("--json", "--timeout=30")) {
            for (String[] args : List.of(
                    new String[] {"read-link", format, "example.com/page", "example.com/text", noisy},
                    new String[] {"map-site", format, "example.com", noisy},
                    new String[] {"search", format, noisy},
                    new String[] {"search", format, "--" + noisy})) {
                Run run = Run.of(TestWebContext.builder(web, search).discoverProviders(true), "", args);

                assertThat(run.out() + run.err())
                        .contains("2J")
                        .doesNotContain("unsupported")
                        .doesNotContainPattern("[\\p{Cc}\\u202e&&[^\\n\\t]]|\\\\u001[bB]");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Broken pipe, ''",
        "No space left on device, 'webctx: The output could not be written: No space left on device'"
    })
    void outputThatCannotBeWrittenIsAFailure(String cause, String said) {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int octet) throws IOException {
                throw new IOException(cause);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        StandardStreams streams = new StandardStreams(InputStream.nullInputStream(), closed, err, false);

        int exit = WebctxCommand.run(TestWebContext.builder(web, FakeSearchProvider.create()), streams, "search", "q");

        assertThat(exit).isOne();
        assertThat(err.toString(UTF_8).strip()).isEqualTo(said);
    }
}
