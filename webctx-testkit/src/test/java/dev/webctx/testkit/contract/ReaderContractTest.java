package dev.webctx.testkit.contract;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.Rung;
import dev.webctx.testkit.FakeReply;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A correct reader passes every inherited test, and a faulty one does not. */
class ReaderContractTest extends HostedReaderContract {
    private int anchorOffset = 0;

    @Override
    protected Reader provider() {
        return new Reader() {
            @Override
            public String name() {
                return "Text";
            }

            @Override
            public Rung rung() {
                return Rung.HOSTED;
            }

            @Override
            public Reading read(URI url, ReadOptions options, Call call) {
                String text = call.send(Request.get("https://api.example.com/read"), ReaderContractTest::text);
                return Reading.of(Page.builder(url, "# Guide\n\n" + text)
                        .anchors(List.of(new Anchor(anchorOffset, "guide")))
                        .build());
            }
        };
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.of("text/plain", "Set up");
    }

    @Override
    protected String errors() {
        return "400 | Bad | FAILED | false | The service failed";
    }

    @Test
    void findsAnAnchorInTheMiddleOfALine() {
        anchorOffset = 3;

        assertThatThrownBy(this::readsItsPage)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("start of a line");
    }

    private static String text(Response response) {
        if (!response.isSuccess()) {
            throw new WebContextException(
                    response.status() == 429 ? Reason.RATE_LIMITED : Reason.FAILED, "The service failed");
        }
        return response.text();
    }
}
