package dev.webctx.langchain4j;

import static dev.webctx.langchain4j.ScriptedModel.claim;

import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.service.AiServices;
import dev.langchain4j.service.UserMessage;
import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.testkit.FakeReader;
import dev.webctx.testkit.FakeSearchProvider;
import dev.webctx.testkit.TestWebContext;
import org.junit.jupiter.api.AutoClose;

/** A small site, and real AI services around a scripted model. */
abstract class AssistantFixture {
    static final Scope DOCS = Scope.hosts("docs.example.com");
    static final String RETRIES = "https://docs.example.com/retries";
    static final String TIMEOUTS = "https://docs.example.com/timeouts";
    static final String TRUE_CLAIM = claim("There are three tries.", "source-1", "tried three times");
    static final String FALSE_CLAIM = claim("There are nine tries.", "source-1", "tried nine times");

    interface Assistant {
        String ask(String question);

        String ask(@UserMessage String question, InvocationParameters parameters);
    }

    final FakeReader pages = FakeReader.create()
            .page(RETRIES, "Retries", "A call is tried three times.")
            .page(TIMEOUTS, "Timeouts", "A call ends after ten seconds.");
    final ScriptedModel model = new ScriptedModel();
    final InvocationParameters parameters = new InvocationParameters();

    @AutoClose
    final WebContext web = TestWebContext.of(pages, FakeSearchProvider.create().hit(RETRIES, "Retries", "How often"));

    <T> AiServices<T> service(Class<T> type, WebToolProvider tools) {
        return AiServices.builder(type)
                .chatModel(model)
                .systemMessage(tools.instructions())
                .toolProvider(tools)
                .executeToolsConcurrently();
    }

    <T> AiServices<T> service(Class<T> type) {
        return service(type, WebToolProvider.create(web, DOCS));
    }
}
