package dev.webctx.testkit.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.webctx.WebContext;
import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.spi.Reader;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The tests for a {@link Reader}. Its {@linkplain #answer answers} must let it read {@link #url()}. */
public abstract class ReaderContract extends ProviderContract<Reader> {
    /** For JUnit. */
    protected ReaderContract() {}

    /** Returns a URL that the reader takes; {@code https://example.com/page} by default. */
    protected String url() {
        return "https://example.com/page";
    }

    /** The reader makes a page of its URL, with anchors that lead into it. */
    @Test
    public void readsItsPage() {
        try (WebContext web = context(FakeWeb.create().otherwise(this::answer))) {
            Page page = web.read(url());
            assertEquals(provider().name(), page.reader());
            assertFalse(page.markdown().isBlank());
            for (Anchor anchor : page.anchors()) {
                assertTrue(
                        anchor.offset() == 0 || page.markdown().charAt(anchor.offset() - 1) == '\n',
                        anchor + " is not at the start of a line");
            }
        }
    }

    /** A rate limit is named as one, so that callers can wait. */
    @Test
    public void reportsARateLimit() {
        assertEquals(
                Reason.RATE_LIMITED,
                failureOn(FakeReply.rateLimited(Duration.ofHours(1))).reason());
    }

    @Override
    String use(WebContext web) {
        Page page = web.read(url());
        return page.finalUrl() + page.title() + page.markdown() + page.anchors();
    }
}
