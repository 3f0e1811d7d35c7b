package dev.webctx.spring.boot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.NestedExceptionUtils;

/** An application with the starter, on a fake web with one small site. */
abstract class StarterFixture {
    static final String SITE = "https://docs.example.com/";
    static final String RETRIES = SITE + "retries";

    final FakeWeb web = FakeWeb.create()
            .html(SITE, page("Home", "See <a href=/retries>retries</a> and <a href=/blog/news>the news</a>."))
            .html(SITE + "blog/news", page("News", "The office has moved."))
            .on(
                    RETRIES,
                    FakeReply.html(page("Retries", "A call is tried three times."))
                            .withHeader("Cache-Control", "max-age=600"));

    final ApplicationContextRunner application = new ApplicationContextRunner()
            .withConfiguration(AutoConfigurations.of(WebContextAutoConfiguration.class))
            .withPropertyValues("webctx.use-environment=false")
            .withBean(
                    "fakeWeb",
                    WebContextCustomizer.class,
                    () -> builder -> builder.transport(web).resolver(web));

    @TempDir
    Path folder;

    static String page(String title, String text) {
        return "<!doctype html><title>%s</title><h1>%1$s</h1><p>%s".formatted(title, text);
    }

    /** Returns the application with an index of the site, which is complete when it has started. */
    ApplicationContextRunner indexed() {
        return application.withPropertyValues(
                "webctx.index.location=" + folder, "webctx.index.sites=" + SITE, "webctx.index.wait-on-start=true");
    }

    /** Returns the message with which the start fails. */
    static String refusal(ApplicationContextRunner runner) {
        AtomicReference<Throwable> failure = new AtomicReference<>();
        runner.run(context -> failure.set(context.getStartupFailure()));
        assertThat(failure.get()).hasRootCauseInstanceOf(PropertyException.class);
        for (Throwable cause = failure.get(); cause != null; cause = cause.getCause()) {
            assertThat(cause.toString()).doesNotContainIgnoringCase("s3cret");
        }
        return NestedExceptionUtils.getMostSpecificCause(failure.get()).getMessage();
    }
}
