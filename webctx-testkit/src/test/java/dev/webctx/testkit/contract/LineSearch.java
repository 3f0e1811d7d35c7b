package dev.webctx.testkit.contract;

import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.SearchHit;
import dev.webctx.spi.SearchProvider;
import dev.webctx.testkit.FakeReply;
import java.util.List;

/** A correct provider of a service that gives a hit a line, as URL, title and snippet. Tests break it by overriding. */
class LineSearch implements SearchProvider {
    static final String ENDPOINT = "https://api.example.com/search";
    static final FakeReply HITS =
            FakeReply.of("text/plain", "https://example.com/a,Guide,Set up\nhttps://example.com/b,,");

    @Override
    public String name() {
        return "Lines";
    }

    @Override
    public List<String> requiredKeys() {
        return List.of("LINES_KEY");
    }

    @Override
    public List<SearchHit> search(String query, SearchOptions options, Call call) {
        return call.send(request(query, call.settings().requireKey("LINES_KEY")), this::hits);
    }

    Request request(String query, String key) {
        return Request.get(ENDPOINT).query("q", query).secretHeader("X-Key", key);
    }

    List<SearchHit> hits(Response response) {
        if (response.status() == 429) {
            throw WebContextException.temporary(Reason.RATE_LIMITED, "Lines is busy; try again");
        }
        if (!response.isSuccess()) {
            throw new WebContextException(Reason.FAILED, "Lines failed: " + response.text());
        }
        return response.text()
                .lines()
                .map(line -> line.split(",", -1))
                .filter(fields -> fields.length == 3)
                .map(fields -> SearchHit.of(fields[0], fields[1], fields[2]))
                .toList();
    }
}
