package dev.webctx.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.Scope;
import dev.webctx.stubs.StubWeb;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoubtsTest {
    private static final String URL = "https://example.com/guide";
    private static final String ENGLISH = """
            # Ferry 3.10 connector

            | Attribute | Description |
            |---|---|
            | `maxThreads` | The most worker threads. If not specified, this attribute is set to 200. |
            | `minSpareThreads` | The threads that always run. If not specified, the default of 25 is used. |
            | `connectionTimeout` | How long to wait, in milliseconds. The default is 60000. |

            Callers must not modify the returned list. A call is tried five times, and a queue holds 1,000 requests.

            The buffer takes 64 KB. A load factor (.75) is a good choice. The limit is -1 when there is none.

            Support for compression was added in version 2.4.1 on November 2, 2004. It has 2,534,000 users.

            The pool is not thread-safe. It is not only fast but also small. Sessions are replicated to every node.

            ## `json.dumps`

            If ensure_ascii is true, the output has all other characters escaped. The job starts at 10:30 each day.""";
    private static final String GERMAN = """
            # Anleitung

            Die Warteschlange fasst 1.000 Anfragen und wartet 2,5 Sekunden. Ein Aufruf wird fünfmal versucht.

            Die Liste darf nicht verändert werden. Der Wert von maxThreads ist 200. Es gibt 2,5 Millionen Nutzer.

            超时时间默认为30秒，最多重试三次。""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maxThreads defaults to 500. | set to 200 | "500" where the source has "200"
            maxThreads defaults to 25. | set to 200 | "25" where the source has "200"
            minSpareThreads defaults to 200. | set to 200 | "minSpareThreads" is not in the passage
            maxWorkers defaults to 200. | | "maxWorkers" is not in the text
            Callers may modify the returned list. | modify the returned list | leaves out the "not"
            Callers may modify the returned list. | must not modify the returned list | The source says "not modify"
            Callers may modify the returned list. | | The source says "not modify"
            Callers are obliged to. | Callers must | leaves out the "not"
            Sessions aren't replicated. | Sessions are replicated | The claim says "aren't replicated"
            No, sessions are not replicated. | Sessions are replicated | The claim says "not replicated"
            No sessions are replicated to every node. | Sessions are replicated | The claim says "No sessions"
            Step 1: size the buffer at 32 KB. Step 2: pick a load factor. | takes 64 KB | "32 KB"
            The buffer is sized in step 7. | takes 64 KB | "7"
            The pool is thread-safe. | | The source says "not thread"
            Ferries are free on Sundays. | the | too slight
            Ferries are free on Sundays. | is a | too slight
            The tickets cost nothing for children. | the output has all other characters | none of the claim's words
            A call is tried three times. | tried five times | "three" where the source has "five"
            A call is tried 25 times. | | "25" where the source has "five"
            The queue holds 10,000 requests. | | "10,000"
            The buffer takes 64 MB. | | "64 MB" where the source has "64 KB"
            The connectionTimeout is 60000 seconds. | The default is 60000 | "60000 seconds"
            The limit is 1 when there is none. | | "1" where the source has "-1"
            This is about Ferry 3.1. | | "3.1"
            Compression came with version 2.4.2. | added in version 2.4.1 | "2.4.2" where the source has "2.4.1"
            Compression came on 2004-12-02. | | "2004-12-02"
            Compression came on 3 November 2004. | | "3 November"
            It has 25 million users. | | "25 million"
            Use `--max-threads-now` for it. | | "--max-threads-now"
            It was written by Orla Quennell. | | "Orla Quennell"
            If minSpareThreads is true, the output has all other characters escaped. | | "minSpareThreads" where the source has "ensure_ascii"
            """)
    void saysWhatDisagrees(String claim, String quote, String doubt) {
        assertThat(check(ENGLISH, claim, quote).doubts()).anyMatch(text -> text.contains(doubt));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maxThreads defaults to 200. | set to 200
            In Ferry 3.10, `maxThreads` is two hundred by default. | set to 200
            A call is tried 5 times. | tried five times
            The queue takes 1000 requests. | holds 1,000 requests
            The connectionTimeout is 60 seconds. | The default is 60000
            The connection times out after one minute. |
            The buffer is 65,536 bytes. | takes 64 KB
            The load factor is 0.75. |
            Compression came in 2.4, on 2 Nov 2004. | added in version 2.4.1
            Compression came on 2004-11-02. |
            It has about 2.5 million users. |
            Modifying the returned list is forbidden. | must not modify the returned list
            You can't modify the list. | must not modify the returned list
            The pool is unsafe for threads. | is not thread-safe
            No, sessions are replicated to every node. | Sessions are replicated
            No — a call is tried five times. |
            These rules hold: 1) leave the list alone, 2) keep the buffer at 64 KB, and (3) retry. | takes 64 KB
            Step 1: size the buffer at 64 KB. Step 2: pick a load factor. | takes 64 KB
            The pool is fast and small. | not only fast but also small
            json.dumps escapes other characters if ensure_ascii is set. | the output has all other characters escaped
            Der Pool ist nicht thread-safe. | The pool is not thread-safe
            Die Warteschlange fasst 1.000 Anfragen. | holds 1,000 requests
            """)
    void doesNotDoubtTheSameFactInOtherWords(String claim, String quote) {
        assertThat(check(ENGLISH, claim, quote).doubts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Die Warteschlange fasst 1000 Anfragen. | | false
            The queue waits 2.5 seconds. | wartet 2,5 Sekunden | false
            Ein Aufruf wird 5-mal versucht. | wird fünfmal versucht | false
            The list must not be changed. | darf nicht verändert werden | false
            Es gibt 2.500.000 Nutzer. | | false
            最多重试3次。 | 最多重试三次 | false
            Die Warteschlange fasst 2.000 Anfragen. | | true
            Der Wert von maxThreads ist 500. | maxThreads ist 200 | true
            Der Wert von minThreads ist 200. | | true
            超时时间默认为60秒。 | 超时时间默认为30秒 | true
            Irgendetwas. | Die | true
            """)
    void inAnotherLanguageRaisesOnlyTheDoubtsThatHoldInAny(String claim, String quote, boolean doubted) {
        assertThat(check(GERMAN, claim, quote).doubts()).hasSizeBetween(doubted ? 1 : 0, doubted ? 5 : 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            75) is a good | false
            (.75) is a good | true
            .75) is a good | true
            30 each day | false
            starts at 10 | false
            .1 on November | false
            ,000 requests | false
            """)
    void aQuoteMayNotBeginOrEndInsideANumber(String quote, boolean accepted) {
        assertThat(reading(ENGLISH, TaskOptions.defaults())
                        .check(Manuals.answer("x", quote, "source-1"))
                        .accepted())
                .hasSize(accepted ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The moon is made of cheese. | | true
            The moon is made of cheese. | tried five times | true
            Der Mond besteht aus Käse. | | true
            Ein Aufruf wird fünfmal versucht. | tried five times | false
            """)
    void aClaimThatSharesNothingWithItsSourceIsDoubtedUnlessItTranslatesAQuote(
            String claim, String quote, boolean doubted) {
        for (String page : List.of(ENGLISH, "A call is tried five times.")) {
            CheckedAnswer answer =
                    reading(page, TaskOptions.defaults()).check(Manuals.answer(claim, quote, "source-1"));

            assertThat(answer.status()).isEqualTo(doubted ? AnswerStatus.PARTIAL : AnswerStatus.OK);
            assertThat(answer.toMarkdown().contains("(Doubted)")).isEqualTo(doubted);
        }
    }

    @Test
    void supportFallsFromACopyToAnUnrelatedClaim() {
        List<Double> supports = List.of(
                check(ENGLISH, "Sessions are replicated to every node.", null).support(),
                check(ENGLISH, "Sessions are copied to every node.", null).support(),
                check(ENGLISH, "Sessions are not replicated to every node.", null)
                        .support(),
                check(ENGLISH, "Bananas ripen quickly.", null).support());

        assertThat(supports)
                .startsWith(1.0)
                .endsWith(0.0)
                .doesNotHaveDuplicates()
                .isSortedAccordingTo((a, b) -> b.compareTo(a));
    }

    @Test
    void ofSeveralPlacesOfAQuoteTheClaimsOwnIsShown() {
        String page = "The read buffer is set to 200.\n\nThe write queue is set to 200.";

        assertThat(check(page, "The write queue holds 200.", "set to 200")
                        .citations()
                        .get(0)
                        .passage())
                .isEqualTo("The write queue is set to 200.");
    }

    @Test
    void anExampleInACodeBlockRaisesNoDoubt() {
        assertThat(check(ENGLISH, "Set `maxThreads`:\n\n```xml\n<MyConnector maxThreads=\"400\"/>\n```", null)
                        .doubts())
                .isEmpty();
    }

    @Test
    void twoDaysThatACommaListsAreNoRange() {
        String page = "The office is open Monday, Wednesday.";

        assertThat(check(page, "The office is open Tuesday.", page).doubts()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"Tuesday, false", "Sunday, false", "Friday, true", "Saturday, true"})
    void aRangeOfDaysMayRunOverTheWeekend(String day, boolean doubted) {
        String page = "The office is open from Sunday to Thursday.";

        assertThat(check(page, "The office is open on " + day + ".", page).doubts())
                .hasSize(doubted ? 1 : 0);
    }

    @Test
    void theKeywordsOfAnExampleDoNotMakeAClaimEnglish() {
        String claim = "Der Hinweis steht in den Weiteren Optionen.";
        String example = "\n\n```python\nif this and not that:\n    pass\n```";
        String page = "The note is in the advanced settings, and it can be hidden.";

        assertThat(check(page, claim + example, "The note is in the advanced settings")
                        .doubts())
                .isEmpty();
    }

    @Test
    void aDoubtedClaimIsMarkedOrIfSupportIsRequiredRejected() {
        String answer = Manuals.answer("maxThreads defaults to 500.", "set to 200", "source-1");

        CheckedAnswer lenient = reading(ENGLISH, TaskOptions.defaults()).check(answer);
        CheckedAnswer strict = reading(
                        ENGLISH, TaskOptions.builder().requireSupport(true).build())
                .check(answer);

        assertThat(lenient.status()).isEqualTo(AnswerStatus.PARTIAL);
        assertThat(lenient.feedback().orElseThrow()).contains("\"500\" where the source has \"200\"");
        assertThat(lenient.toMarkdown()).contains("**(Doubted)** The claim has \"500\" where the source has \"200\".");
        assertThat(lenient.toJson()).contains("\"doubts\":[\"The claim has");
        assertThat(strict.status()).isEqualTo(AnswerStatus.INSUFFICIENT_EVIDENCE);
        assertThat(strict.feedback().orElseThrow()).contains("\"500\" where the source has \"200\"");
    }

    @Test
    void aVerifierCanTakeAllClaimsAtOnce() {
        List<Integer> batches = new ArrayList<>();
        ClaimVerifier verifier = new ClaimVerifier() {
            @Override
            public Optional<String> objection(Claim claim) {
                throw new AssertionError("asked about a single claim");
            }

            @Override
            public Map<Claim, String> objections(List<Claim> claims) {
                batches.add(claims.size());
                return Map.of(claims.get(0), "No.");
            }
        };

        CheckedAnswer answer = reading(
                        ENGLISH, TaskOptions.builder().verifier(verifier).build())
                .check("""
                [{"text": "A", "sourceIds": "source-1"}, {"text": "B"}, {"text": "C", "sourceIds": "source-1"}]""");

        assertThat(batches).containsExactly(2);
        assertThat(answer.accepted()).extracting(Claim::text).containsExactly("C");
        assertThat(answer.rejected()).extracting(CheckedAnswer.Rejection::text).containsExactly("A", "B");
    }

    private static Claim check(String page, String claim, String quote) {
        CheckedAnswer answer = reading(page, TaskOptions.defaults()).check(Manuals.answer(claim, quote, "source-1"));
        assertThat(answer.rejected()).isEmpty();
        return answer.accepted().get(0);
    }

    private static WebTools reading(String page, TaskOptions options) {
        WebTools tools =
                new StubWeb().page(URL, page).context().build().newTask(Scope.publicWeb(), Budget.defaults(), options);
        tools.read(URL);
        return tools;
    }
}
