package dev.webctx.tools;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.kit.json.Json;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Rung;
import dev.webctx.stubs.Rendered;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CitationTest {
    private static final String URL = "https://example.com/guide";
    private static final String PAGE = """
            # Guide

            The **default** timeout is `1.5` seconds; see [the set-up notes](https://example.com/n "x").
            It’s “unsafe” to retry 15 times — you can't send 5,000 calls at -3 °C. Use max\\_age or 2*3.

            ## Steps

            1. Open the café.
            2. Close it.

            | Name | Value |
            |---|---|
            | `size` | 10 MB |

            ```java
            int *a* = b
                + c;
            ```

            超时时间默认为30秒，可以修改。""";

    private final StubWeb net = new StubWeb().page(URL, PAGE);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The default timeout is 1.5 seconds",
                "the **default**  timeout\nis `1.5` seconds.",
                "default** timeout is `1.5",
                "*default timeout*",
                "see the set-up notes. It's \"unsafe\"",
                "see [the set-up notes](https://example.com/n \"x\")",
                "“to retry 15 times - you can’t”",
                "...5,000\u00a0calls at −3 °C…",
                "Use max_age or 2*3",
                "max\\_age",
                "Open the cafe\u0301. Close it.",
                "1. Open the café. 2. Close it.",
                "size | 10 MB",
                "size 10 MB",
                "int *a* = b + c;",
                "## Steps",
                "默认为 30 秒"
            })
    void acceptsAQuoteWhateverItsSpacingMarksAndTypography(String quote) {
        CheckedAnswer answer = reading(TaskOptions.defaults()).check(Manuals.answer("Claim.", quote, "source-1"));

        assertThat(answer.accepted()).singleElement().matches(Claim::verifiedByQuote);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The default timeout is 15 seconds",
                "timeout is 1",
                "5 seconds",
                "The maximum timeout is 1.5 seconds",
                "safe” to retry",
                "5 times",
                "you can",
                "send 5",
                "at 3 °C",
                "3 °C",
                "or 23",
                "10 Mb",
                "The default ... seconds",
                "de fault",
                "7. Open the café",
                "a = b - c",
                "默认为3秒",
                "默认为3",
                "**",
                "timeout default"
            })
    void rejectsAChangedWordOrNumber(String quote) {
        CheckedAnswer answer = reading(TaskOptions.defaults()).check(Manuals.answer("Claim.", quote, "source-1"));

        assertThat(answer.rejected())
                .singleElement()
                .matches(rejection -> rejection.reason().contains("quote is not in"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Here you go {as asked}:\n```json\n{\"claims\": [{\"text\": \"A\", \"sourceIds\": [\"source-1\"], \"quote\": null}], \"limitations\": null}\n```\nBye",
                "{\"claims\": []} On second thoughts: {\"claims\": [null, {\"text\": \"A\", \"sourceIds\": \"[Source-1]\"},],}",
                "[{\"text\": \"A\", \"source_ids\": [\"source-1\", null]}]",
                "{answer: {'claims': [{'text': 'A', 'sourceIds': ['source-1'], 'quote': ''}]}}"
            })
    void takesAnAnswerAsModelsWriteIt(String written) {
        assertThat(reading(TaskOptions.defaults()).check(written).accepted())
                .extracting(Claim::text)
                .containsExactly("A");
    }

    @Test
    void proseGetsFeedbackButAnHonestNothingDoesNot() {
        WebTools tools = reading(TaskOptions.defaults());

        assertThat(tools.check("It is 1.5 s [source-1].").feedback().orElseThrow())
                .contains("\"claims\"");
        CheckedAnswer nothing = tools.check("{\"claims\": null, \"limitations\": [\"Not covered.\"]}");
        assertThat(nothing.status()).isEqualTo(AnswerStatus.INSUFFICIENT_EVIDENCE);
        assertThat(nothing.feedback()).isEmpty();
        assertThat(nothing.toMarkdown()).contains("- Not covered.");
    }

    @Test
    void aClaimWithoutAQuoteCarriesItsBestPassage() {
        String json = reading(TaskOptions.defaults())
                .check(Manuals.answer("First open the café.", null, "source-1"))
                .toJson();

        assertThat(json).startsWith("""
                {"status":"ok","accepted":[{"text":"First open the café.","sourceIds":["source-1"],"verifiedByQuote":false,\
                "citations":[{"sourceId":"source-1","url":"https://example.com/guide#steps:~:text=Open%20the%20caf%C3%A9.,Close%20it.",\
                "passage":"Open the café. Close it."}],"support":0.667,"doubts":[]}],"rejected":[],"limitations":[],"markdown":""");
    }

    @Test
    void aLinkUsesThePagesOwnCharactersAndEncodesWhatTextFragmentsReserve() {
        CheckedAnswer answer =
                reading(TaskOptions.defaults()).check(Manuals.answer("x", "set-up notes. It's", "source-1"));

        assertThat(answer.accepted().get(0).citations().get(0).url())
                .hasToString(URL + "#guide:~:text=set%2Dup%20notes.%20It%E2%80%99s");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[\"The guide does not s", "[\"It names no \"pause\" at all\"]}"})
    void anAnswerWhoseLimitationsCannotBeReadIsSentBack(String limitations) {
        String claims = "[{\"text\": \"Clients retry 15 times.\", \"sourceIds\": [\"source-1\"]}]";
        WebTools tools = reading(TaskOptions.defaults());

        assertThat(tools.check("My claims: " + claims).accepted()).hasSize(1);
        assertThat(tools.check("{\"claims\": " + claims + ", \"limitations\": " + limitations)
                        .feedback())
                .hasValueSatisfying(feedback -> assertThat(feedback).contains("not JSON of the form"));
    }

    @Test
    void aQuoteDeepInACutPdfLinksToItsPage() {
        String text = IntStream.rangeClosed(1, 900)
                .mapToObj(n -> "Sentence number%d runs on.".formatted(n))
                .collect(joining("\n"));
        List<Anchor> pages = IntStream.rangeClosed(1, 900)
                .mapToObj(n -> new Anchor(text.indexOf("Sentence number" + n + " "), "page=" + n))
                .toList();
        Reader pdf = Stubs.reader(
                "pdf",
                Rung.NATIVE,
                (url, call) -> Reading.of(Page.builder(url, text).anchors(pages).build()));
        WebTools tools = net.context(pdf).build().newTask(Scope.publicWeb(), Budget.defaults());
        tools.read(URL, "number777");

        assertThat(tools.check(Manuals.answer("x", "number777 runs", "source-1"))
                        .toMarkdown())
                .contains("(" + URL + "#page=777)");
    }

    @Test
    void theApplicationCanRequireQuotesAndAddItsOwnCheck() {
        WebTools tools = reading(TaskOptions.builder()
                .requireQuotes(true)
                .verifier(claim -> claim.text().equals("wrong")
                        ? Optional.of("It does not follow.")
                        : Optional.of(Integer.parseInt(claim.text())).flatMap(number -> Optional.empty()))
                .build());

        assertThat(tools.check(Manuals.answer("15", "retry 15 times", "source-1"))
                        .status())
                .isEqualTo(AnswerStatus.OK);
        assertThat(tools.check(Manuals.answer("1", null, "source-1")).feedback().orElseThrow())
                .contains("no quote");
        assertThat(tools.check(Manuals.answer("wrong", "Close it", "source-1"))
                        .feedback()
                        .orElseThrow())
                .contains("It does not follow.");
        assertThat(tools.check(Manuals.answer("throws", "Close it", "source-1")).accepted())
                .isEmpty();
    }

    @Property(tries = 300, seed = "41")
    void whateverAModelOrATitleSaysComesOutAsText(@ForAll("markup") String markup) {
        Reader titled = Stubs.reader(
                "titled",
                Rung.NATIVE,
                (url, call) ->
                        Reading.of(Page.builder(url, "Text.").title(markup).build()));
        try (WebContext web = net.context(titled).build()) {
            WebTools tools = web.newTask(Scope.publicWeb(), Budget.defaults());
            tools.read(URL);
            ObjectNode answer = (ObjectNode) Json.parse(Manuals.answer(markup + "x", null, "source-1"));
            answer.putArray("limitations").add(markup);

            List<Node> nodes = Rendered.nodes(tools.check(answer.toString()).toMarkdown());

            assertThat(nodes)
                    .noneMatch(
                            node -> node instanceof Image || node instanceof HtmlInline || node instanceof HtmlBlock);
            assertThat(nodes)
                    .filteredOn(Link.class::isInstance)
                    .hasSize(2)
                    .allMatch(link -> ((Link) link).getDestination().startsWith(URL));
            assertThat(nodes)
                    .filteredOn(Text.class::isInstance)
                    .noneMatch(text -> ((Text) text).getLiteral().matches("(?s).*(\\w://|www\\.|\\w@)evil.*"));
            assertThat(tools.check(markup).accepted()).isEmpty();
            assertThat(tools.check(Manuals.answer("x", markup + " absent", "source-1"))
                            .accepted())
                    .isEmpty();
        }
    }

    @Provide
    Arbitrary<String> markup() {
        return Arbitraries.of(
                        "[",
                        "]",
                        "(",
                        ")",
                        "!",
                        "`",
                        "``",
                        "\\",
                        "<",
                        ">",
                        "<img src=x>",
                        "https://evil.example/a",
                        " www.evil.example",
                        "me@evil.example",
                        "\n\n",
                        " ",
                        "# ",
                        "    ",
                        "*",
                        "[1]: ",
                        "&lt;",
                        "{\"",
                        "a")
                .list()
                .ofMaxSize(10)
                .map(parts -> String.join("", parts));
    }

    private WebTools reading(TaskOptions options) {
        WebTools tools = net.context().build().newTask(Scope.publicWeb(), Budget.defaults(), options);
        tools.read(URL);
        return tools;
    }
}
