package dev.webctx.tools;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.Scope;
import dev.webctx.api.SearchOptions;
import dev.webctx.kit.json.Json;
import dev.webctx.spi.Provider;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A reply holds what was asked for, and little else. */
class ShortRepliesTest {
    private static final String URL = "https://docs.example.com/guide";

    private final StubWeb net = new StubWeb().page(URL, Manuals.ofSections(300));

    @Test
    void aFocusGivesTheSectionThatMatchesWholeAndStops() {
        String leave = "## Leave\n\nAsk your manager.\n\nSabbaticals last three months.\n\n- They are unpaid.";
        net.page(URL, Manuals.ofSections(20) + "\n\n" + leave + "\n\n## Pay\n\nMonthly.");

        assertThat(task().read(URL, "sabbatical").markdown()).isEqualTo("# Manual\n\n[…]\n\n" + leave + "\n\n[…]");
    }

    @Test
    void ofALongSectionComeTheMatchAndTheCodeThatItLeadsTo() {
        String filler = ("Filler words go on. ".repeat(30).strip() + "\n\n").repeat(5);
        net.page(URL, "# Guide\n\n" + filler + "To rotate a key, run:\n\n```\nkeys new\n```\n\n" + filler);

        assertThat(task().read(URL, "rotate").markdown())
                .contains("To rotate a key", "keys new")
                .hasSizeLessThan(100);
    }

    @Test
    void eachWordOfAFocusThatThePageHasIsInTheReply() {
        net.page(
                URL,
                Manuals.ofSections(300) + "\n\n## Sites\n\n" + "Other words go here. ".repeat(40) + "One is in Oslo.");

        assertThat(task().read(URL, "The limit of widget12 is 12 units in Oslo").markdown())
                .contains("widget12 is", "Oslo");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C#", "C++", "work_mem", "max_work_mem", "E2350", "E23505"})
    void aNameWithMarksOrDigitsFindsItsOwnSection(String name) {
        net.page(
                URL,
                Stream.of("max_work_mem", "C++", "C#", "C", "work_mem", "E23505", "E2350")
                        .map(other -> "## Part\n\nThis is about " + other + ". " + "Filler words go on. ".repeat(30))
                        .collect(joining("\n\n")));

        assertThat(task().read(URL, name, 300).markdown()).contains("about " + name + ".");
    }

    @Test
    void theUsersQuestionAloneDoesNotCutAPageThatFits() {
        net.page(URL, Manuals.ofSections(15));
        WebTools tools = net.context()
                .build()
                .newTask(
                        Scope.publicWeb(),
                        Budget.defaults(),
                        TaskOptions.builder().question("Sum up widget3").build());

        assertThat(tools.read(URL).markdown()).isEqualTo(Manuals.ofSections(15));
    }

    @Test
    void aWordThatThePageLacksIsNamed() {
        ToolReply reply = task().read(URL, "Kubernetes");

        assertThat(reply.note().orElseThrow()).contains("The page does not have \"Kubernetes\"");
        assertThat(reply.toJson()).hasSizeLessThan(2_500).contains("\"outline\":[{");
        assertThat(task().read(URL, "What are the límits of widget7 on Mars?")
                        .note()
                        .orElseThrow())
                .contains("does not have \"Mars\".");
    }

    @Test
    void aShortSectionComesInAShortReply() {
        ToolReply reply = task().read(URL + "#part-200");

        assertThat(reply.toJson().length() - reply.markdown().length()).isLessThan(700);
    }

    @Test
    void theOutlineNamesNoHeadingThatTheReplyHasAndNoCustomId() {
        net.page(URL, Manuals.ofSections(300).replaceAll("## Part (\\d+)", "$0 {#p$1}"));

        ToolReply reply = task().read(URL);

        assertThat(Json.parse(reply.toJson()).get("outline").findValuesAsText("heading"))
                .hasSizeGreaterThan(10)
                .allMatch(heading ->
                        heading.matches("Part \\d+") && !reply.markdown().contains(heading + " "));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 400})
    void maxTokensIsObeyedAlsoOnAPageThatIsLoadedAndWithACursor(int maxTokens) {
        WebTools tools = task();
        String first = tools.read(URL, "widget12").nextCursor().orElseThrow();

        for (String more : List.of("\"focus\": \"widget250\"", "\"cursor\": \"" + first + "\"")) {
            String reply =
                    tools.call("read", "{\"url\": \"%s\", %s, \"maxTokens\": %d}".formatted(URL, more, maxTokens));
            String markdown = Json.parse(reply).get("markdown").asText();

            assertThat(TokenCounter.estimate().count(markdown)).isBetween(5, maxTokens);
            assertThat(markdown).containsAnyOf("widget250", "widget0");
        }
        assertThat(tools.check(Manuals.answer("x", "widget12 is 12 units", "source-1"))
                        .accepted())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-5", "1", "\"many\"", "true", "[]"})
    void aMaxTokensThatAllowsNothingIsInvalidAndCostsNothing(String maxTokens) {
        WebTools tools = task();

        assertThat(tools.call("read", "{\"url\": \"%s\", \"maxTokens\": %s}".formatted(URL, maxTokens)))
                .contains("invalid_arguments", "maxTokens");
        assertThat(tools.spent().pages()).isZero();
    }

    @Test
    void aFocusOnALongTableKeepsItsHeader() {
        net.page(URL, "| City | Days |\n|---|---|\n" + "| Oslo | 25 |\n".repeat(900) + "| Berlin | 30 |");

        assertThat(task().read(URL, "Berlin").markdown())
                .startsWith("[…]\n\n| City | Days |\n|---|---|\n")
                .endsWith("| Berlin | 30 |");
    }

    @Test
    void aSmallExcerptCutsNoShortRowOrColumnNameAndNoLabelFromItsValue() {
        String header = "| Product of the catalogue | List price (in euros) | Lead time (weeks) |\n|---|---|---|\n";
        String row = "| A standing desk with two motors and a memory | 640 | 6 |";
        net.page(
                URL,
                header + "| A chair with arms and five wheels | 120 | 2 |\n".repeat(200) + row
                        + "\n\n**Since:**\n\n2.19");

        assertThat(task().read(URL, "standing desk", 110).markdown()).contains(header, row);
        assertThat(task().read(URL, "since", 40).markdown()).contains("**Since:**\n\n2.19");
    }

    @Test
    void theCheckAnswersWithAtMostTwiceItsInput() {
        WebTools tools = net.context().build().newTask(Scope.publicWeb(), Budget.perCall());
        tools.read(URL, "widget7");
        String claims = Manuals.answer(
                "The limit of widget7 is 7 units.", "The limit of widget7 is 7 units. Filler words go on.", "source-1");

        assertThat(tools.call("check_citations", claims))
                .contains("\"doubts\":[]", URL + "#part-7:~:text=")
                .hasSizeLessThanOrEqualTo(2 * claims.length());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ["b", "c"]               | [b, c]    | false
            "b"                      | [b]       | false
            "[\\"b\\", \\"c\\"]"     | [b, c]    | false
            null                     | []        | false
            ["b", " ", "b", null]    | [b]       | true
            ["b", "c", "d", "e"]     | [b, c, d] | true
            {"b": 1}                 | []        | true
            """)
    void alternativesNeverFailASearch(String written, String searched, boolean noted) {
        List<SearchOptions> asked = new ArrayList<>();
        WebTools tools = task(Stubs.siteSearcher((query, options, call) -> {
            asked.add(options);
            return Stubs.hits(URL);
        }));

        JsonNode reply = Json.parse(tools.call(
                "search", "{\"query\": \"a\", \"site\": \"docs.example.com\", \"alternatives\": " + written + "}"));

        assertThat(reply.get("status").asText()).isEqualTo("ok");
        assertThat(reply.has("note")).isEqualTo(noted);
        assertThat(asked.get(0).alternatives()).hasToString(searched);
        assertThat(tools.spent().searches()).isOne();
    }

    private WebTools task(Provider... providers) {
        return net.context(providers).build().newTask(Scope.publicWeb(), Budget.defaults());
    }
}
