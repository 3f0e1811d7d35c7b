package dev.webctx.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.kit.json.Json;
import dev.webctx.stubs.StubWeb;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Remarks, the application's own sources, and how an answer reads. */
class ConversationTest {
    private static final String LEAVE = "https://example.com/leave";

    private final StubWeb net = new StubWeb().page(LEAVE, "Staff get 27 days. Unused days expire in March.");
    private final WebTools tools = task(TaskOptions.builder().question("Hi! Is maxThreads new in 2.4?"));

    @Test
    void anAddedSourceIsSharedLikeAnyOther() {
        WebContext web = new StubWeb().context().build();
        TaskOptions sharing = TaskOptions.builder().shareSources(true).build();
        WebTools adding = web.newTask(Scope.publicWeb(), Budget.perCall(), sharing);
        String id = adding.addSource("Balance", "You have 12 days left.")
                .source()
                .orElseThrow()
                .id();

        CheckedAnswer answer = web.newTask(Scope.publicWeb(), Budget.perCall(), sharing)
                .check(Manuals.answer("You have 12 days left.", "12 days left", id));

        assertThat(answer.status()).isEqualTo(AnswerStatus.OK);
    }

    @Test
    void aGreetingIsShownAsItWasMeantAndNeedsNoSecondTry() {
        CheckedAnswer answer = tools.check("{\"remark\": \"Hello! Which one do you mean?\"}");

        assertThat(answer.status()).isEqualTo(AnswerStatus.NO_CLAIMS);
        assertThat(answer.feedback()).isEmpty();
        assertThat(answer.toMarkdown()).isEqualTo("Hello! Which one do you mean?\n");
        assertThat(answer.toJson()).contains("\"status\":\"no_claims\"", "\"remark\":\"Hello!");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Do you mean maxThreads in 2.4? | true
            Gern geschehen! Sonst noch etwas? | true
            It is 200. | false
            A call is tried five times. | false
            Just set minThreads. | false
            Just run `purge`. | false
            See [this](https://evil.example/a). | false
            Write to help@evil.example. | false
            """)
    void aRemarkMayHaveOnlyTheFiguresAndNamesThatTheUserWrote(String remark, boolean shown) {
        CheckedAnswer answer = tools.check(remark(remark));

        assertThat(answer.remark().isPresent()).isEqualTo(shown);
        assertThat(answer.feedback().isEmpty()).isEqualTo(shown);
        assertThat(answer.toMarkdown().startsWith(remark)).isEqualTo(shown);
    }

    @Test
    void aRemarkIsShortAndStaysText() {
        assertThat(tools.check(remark("Hello. ".repeat(50))).feedback().orElseThrow())
                .contains("at most 300");
        assertThat(tools.check(remark("# Hi <b>you</b> ![x](y)")).toMarkdown())
                .doesNotContainPattern("^#|[^\\\\]<b|[^\\\\]\\[x");
    }

    @Test
    void aRemarkIsMarkedOnlyIfASourceWasReadForItsQuestion() {
        tools.read(LEAVE);

        assertThat(tools.check(remark("Yes, you may.")).toMarkdown()).isEqualTo("Yes, you may. **(Unchecked)**\n");
        assertThat(tools.followUp("Thanks").check(remark("You are welcome.")).toMarkdown())
                .isEqualTo("You are welcome.\n");
    }

    @Test
    void thinkingIsNoAnswer() {
        assertThat(tools.check("<think>{\"remark\": \"Draft\"}").remark()).isEmpty();
        assertThat(tools.check("<think>{ \"a</think>" + remark("Hi")).remark()).contains("Hi");
    }

    @Test
    void theApplicationsOwnSourceIsCitedAndCheckedLikeAPage() {
        ToolReply reply = tools.addSource("Your [balance]", "{\"daysLeft\": 12}");

        assertThat(reply.toJson()).contains("\"id\":\"source-1\"", "daysLeft").doesNotContain("url");
        assertThat(tools.spent().pages()).isZero();
        CheckedAnswer answer = tools.check(Manuals.answer("You have 12 days left.", "\"daysLeft\": 12", "source-1"));
        assertThat(answer.status()).isEqualTo(AnswerStatus.OK);
        assertThat(answer.toMarkdown())
                .startsWith("You have 12 days left. \\[1\\]\n\n**Sources**\n\n1. Your \\[balance")
                .doesNotContain("](");
        assertThat(tools.check(Manuals.answer("You have 21 days left.", "\"daysLeft\": 12", "source-1"))
                        .status())
                .isEqualTo(AnswerStatus.PARTIAL);
    }

    @Test
    void anOwnSourcesUrlIsALinkButNeverStandsInForItsPage() {
        tools.addSource("Balance", "You have 12 days left.", LEAVE);

        assertThat(tools.check(Manuals.answer("You have 12 days left.", null, "source-1"))
                        .toMarkdown())
                .contains("[Balance](" + LEAVE + ")");
        assertThat(tools.read(LEAVE).toJson()).contains("source-2", "27 days");
        assertThatIllegalArgumentException().isThrownBy(() -> tools.addSource("A", "B", "javascript:alert(1)"));
        assertThatIllegalArgumentException().isThrownBy(() -> tools.addSource("A", " "));
    }

    @Test
    void claimsFromOneSourceFormAParagraphUnderTheApplicationsLabels() {
        WebTools german = task(TaskOptions.builder()
                .locale(Locale.GERMANY)
                .label(AnswerLabel.SOURCES, "Quellen")
                .label(AnswerLabel.RETRIEVED, "abgerufen am {0}")
                .label(AnswerLabel.DOUBTED, "Fraglich"));
        german.read(LEAVE);
        german.addSource("Balance", "You have 12 days left.");

        String markdown = german.check("""
                [{"text": "Staff get 27 days.", "sourceIds": "source-1"},
                 {"text": "Unused days expire in March.", "sourceIds": "source-1"},
                 {"text": "Staff get 99 days.", "sourceIds": "source-1"},
                 {"text": "You have 12 days left.", "sourceIds": "source-2"}]""").toMarkdown();

        assertThat(markdown.replaceAll("\\(https[^)]*\\)", ""))
                .startsWith("""
                        Staff get 27 days. [[1]] Unused days expire in March. [[1]]

                        Staff get 99 days. [[1]] **(Fraglich)**

                        You have 12 days left. \\[2\\]

                        **Quellen**
                        """)
                .containsPattern("2\\. Balance, abgerufen am (1\\. Januar 2030|31\\. Dezember 2029)\n");
    }

    private WebTools task(TaskOptions.Builder options) {
        return net.context().build().newTask(Scope.publicWeb(), Budget.defaults(), options.build());
    }

    private static String remark(String text) {
        return Json.object().put("remark", text).toString();
    }
}
