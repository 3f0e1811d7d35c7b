package dev.webctx.testkit.contract;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.api.MapOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.SiteMapper;
import dev.webctx.testkit.FakeReply;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A correct mapper passes every inherited test, and a faulty one does not. */
class SiteMapperContractTest extends SiteMapperContract {
    private boolean cutsSilently;

    @Override
    protected SiteMapper provider() {
        return new SiteMapper() {
            @Override
            public String name() {
                return "Paths";
            }

            @Override
            public SiteMap map(URI url, MapOptions options, Call call) {
                Response response = call.send(Request.get("https://api.example.com/map"), reply -> reply);
                if (!response.isSuccess()) {
                    throw new WebContextException(Reason.FAILED, "The service failed");
                }
                List<SiteLink> links = response.text()
                        .lines()
                        .filter(path -> path.matches("\\w+"))
                        .map(path -> SiteLink.of(url.resolve(path), null, null))
                        .limit(cutsSilently ? options.limit() : Long.MAX_VALUE)
                        .toList();
                return SiteMap.of(url, links, false);
            }
        };
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.of("text/plain", "a\nb");
    }

    @Test
    void findsAMapThatIsCutSilently() {
        cutsSilently = true;

        assertThatThrownBy(this::saysWhenTheLimitCutIt)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("not marked as truncated");
    }
}
