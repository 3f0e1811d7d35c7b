package dev.webctx.spring.ai;

import static dev.webctx.spring.ai.ScriptedModel.claim;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.testkit.FakeReader;
import dev.webctx.testkit.FakeSearchProvider;
import dev.webctx.testkit.TestWebContext;
import org.junit.jupiter.api.AutoClose;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.client.advisor.api.Advisor;

/** A small site, and real chat clients around a scripted model. */
abstract class ChatFixture {
    static final Scope DOCS = Scope.hosts("docs.example.com");
    static final String RETRIES = "https://docs.example.com/retries";
    static final String TIMEOUTS = "https://docs.example.com/timeouts";
    static final String TRUE_CLAIM = claim("There are three tries.", "source-1", "tried three times");
    static final String FALSE_CLAIM = claim("There are nine tries.", "source-1", "tried nine times");

    final ScriptedModel model = new ScriptedModel();

    @AutoClose
    final WebContext web = TestWebContext.of(
            FakeReader.create()
                    .page(RETRIES, "Retries", "A call is tried three times.")
                    .page(TIMEOUTS, "Timeouts", "A call ends after ten seconds."),
            FakeSearchProvider.create().hit(RETRIES, "Retries", "How often"));

    final WebToolAdvisor tools = WebToolAdvisor.create(web, DOCS);

    ChatClient client(Advisor... advisors) {
        return ChatClient.builder(model).defaultAdvisors(advisors).build();
    }

    ChatClientResponse ask(Advisor... advisors) {
        return client(advisors).prompt("How often?").call().chatClientResponse();
    }

    static String text(ChatClientResponse response) {
        return response.chatResponse().getResult().getOutput().getText();
    }
}
