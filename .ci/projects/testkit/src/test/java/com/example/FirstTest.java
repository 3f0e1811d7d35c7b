package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.webctx.WebContext;
import dev.webctx.testkit.FakeReader;
import dev.webctx.testkit.TestWebContext;
import org.junit.jupiter.api.Test;

class FirstTest {
    @Test
    void readsAFakePage() {
        FakeReader pages = FakeReader.create().page("https://docs.example.com/a", "Retries", "Three tries.");
        try (WebContext web = TestWebContext.of(pages)) {
            assertEquals("Retries", web.read("https://docs.example.com/a").title());
        }
    }
}
