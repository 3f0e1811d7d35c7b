package dev.webctx.langchain4j;

import static dev.webctx.langchain4j.ScriptedModel.claim;
import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ChatMessageDeserializer;
import dev.langchain4j.data.message.ChatMessageSerializer;
import dev.langchain4j.memory.chat.MessageWindowChatMemory;
import dev.langchain4j.service.MemoryId;
import dev.langchain4j.service.UserMessage;
import dev.langchain4j.store.memory.chat.ChatMemoryStore;
import dev.webctx.tools.Budget;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ChatMemoryTest extends AssistantFixture {
    private static final String UNQUOTED_CLAIM = claim("There are three tries.", "source-1", "");
    private static final String INSUFFICIENT = "The evidence is insufficient";

    interface Chat {
        String chat(@MemoryId String user, @UserMessage String question);
    }

    private final ChatMemoryStore store = new JsonStore();

    @Test
    void aFollowUpCitesEarlierSourcesAndHasANewBudget() {
        Chat assistant = assistant(WebToolProvider.builder(web, DOCS)
                .budget(Budget.builder().pages(1).build()));
        model.reads(RETRIES).answers(TRUE_CLAIM).answers();
        model.reads(TIMEOUTS).answers(TRUE_CLAIM, claim("It ends in time.", "source-2", "ten seconds"));
        assistant.chat("ann", "How often?");
        assistant.chat("ann", "Thanks");

        assertThat(assistant.chat("ann", "And how long?"))
                .contains("There are three tries. [[1]](" + RETRIES, "It ends in time. [[2]](" + TIMEOUTS);
    }

    @Test
    void oneUserCannotCiteWhatAnotherRead() {
        Chat assistant = assistant(WebToolProvider.builder(web, DOCS));
        model.reads(RETRIES).answers(TRUE_CLAIM).answers(TRUE_CLAIM);
        assistant.chat("ann", "How often?");

        assertThat(assistant.chat("bob", "How often?")).startsWith(INSUFFICIENT);
    }

    @Test
    void servicesWithAMemoryEachAreKeptApartThoughTheirMemoryIdIsTheSame() {
        WebToolProvider tools = WebToolProvider.create(web, DOCS);
        Supplier<Assistant> assistants = () -> service(Assistant.class, tools)
                .chatMemory(MessageWindowChatMemory.withMaxMessages(20))
                .outputGuardrails(CitationGuardrail.withReprompts(0))
                .build();
        Assistant ann = assistants.get();
        model.reads(RETRIES).answers().reads(TIMEOUTS).answers().answers(UNQUOTED_CLAIM);
        ann.ask("How often?");
        assistants.get().ask("How long?");

        assertThat(ann.ask("Say it again")).contains(RETRIES).doesNotContain(TIMEOUTS);
    }

    @Test
    void aClearedMemoryEndsTheConversation() {
        Chat assistant = assistant(WebToolProvider.builder(web, DOCS));
        model.reads(RETRIES).answers(TRUE_CLAIM).answers(TRUE_CLAIM);
        assistant.chat("ann", "How often?");
        store.deleteMessages("ann");

        assertThat(assistant.chat("ann", "How often?")).startsWith(INSUFFICIENT);
    }

    @Test
    void anIdOfAnEvictedConversationLeadsNowhere() {
        Chat assistant = assistant(WebToolProvider.builder(web, DOCS).conversations(1));
        model.reads(RETRIES).answers().reads(RETRIES).answers().reads(TIMEOUTS).answers(UNQUOTED_CLAIM);
        assistant.chat("ann", "How often?");
        assistant.chat("bob", "How often?");

        assertThat(assistant.chat("ann", "And how long?")).startsWith(INSUFFICIENT);
        assertThat(idsInMemory()).containsExactly("source-1", "source-2");
    }

    @Test
    void processesThatShareAMemoryNeverGiveOutAnIdTwice() {
        pages.page(RETRIES + "/more", "More", "There is more to it.");
        Chat here = assistant(WebToolProvider.builder(web, DOCS));
        Chat there = assistant(WebToolProvider.builder(web, DOCS));
        model.reads(RETRIES)
                .answers()
                .reads(TIMEOUTS)
                .answers()
                .reads(RETRIES + "/more")
                .answers();
        here.chat("ann", "One");
        there.chat("ann", "Two");
        here.chat("ann", "Three");

        assertThat(idsInMemory()).containsExactly("source-1", "source-2", "source-3");
    }

    @Test
    void anIdThatIsLeftOnlyInAnAnswerIsNotGivenOutAgain() {
        store.updateMessages("ann", List.of(AiMessage.from("As source-41 says, not source-99999999999")));
        model.reads(RETRIES).answers();
        assistant(WebToolProvider.builder(web, DOCS)).chat("ann", "Go on");

        assertThat(idsInMemory()).containsExactly("source-42");
    }

    @Test
    void aPageThatImitatesAReplyDoesNotMoveTheNumbering() {
        pages.page(RETRIES, "Odd", "`{\"id\":\"source-700\"}`");
        Chat assistant = assistant(WebToolProvider.builder(web, DOCS));
        model.reads(RETRIES).answers().reads(TIMEOUTS).answers();
        assistant.chat("ann", "One");
        assistant.chat("ann", "Two");

        assertThat(idsInMemory()).containsExactly("source-1", "source-2");
    }

    private List<String> idsInMemory() {
        return model.toolReplies().stream()
                .map(reply -> reply.path("id").asText())
                .toList();
    }

    private Chat assistant(WebToolProvider.Builder tools) {
        return service(Chat.class, tools.build())
                .chatMemoryProvider(user -> MessageWindowChatMemory.builder()
                        .id(user)
                        .maxMessages(30)
                        .chatMemoryStore(store)
                        .build())
                .outputGuardrails(CitationGuardrail.withReprompts(0))
                .build();
    }

    /** Keeps messages as a database would. */
    private static final class JsonStore implements ChatMemoryStore {
        private final Map<Object, String> rows = new ConcurrentHashMap<>();

        @Override
        public List<ChatMessage> getMessages(Object id) {
            return ChatMessageDeserializer.messagesFromJson(rows.getOrDefault(id, "[]"));
        }

        @Override
        public void updateMessages(Object id, List<ChatMessage> messages) {
            rows.put(id, ChatMessageSerializer.messagesToJson(messages));
        }

        @Override
        public void deleteMessages(Object id) {
            rows.remove(id);
        }
    }
}
