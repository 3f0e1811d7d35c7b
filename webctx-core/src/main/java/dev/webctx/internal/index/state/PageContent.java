package dev.webctx.internal.index.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.api.Page;
import dev.webctx.internal.cache.PageJson;
import java.time.Instant;
import java.util.UUID;

/** A page as one text: a line of JSON with its metadata and anchors, then its markdown. The retrieval time is left out. */
public final class PageContent {
    private PageContent() {}

    public static String write(Page page) {
        return PageJson.write(page, StateFormat.newObject()) + "\n" + page.markdown();
    }

    public static Page read(String content, Instant retrievedAt) {
        int markdown = content.indexOf('\n') + 1;
        return StateFormat.read(
                content.substring(0, markdown), json -> PageJson.read(json, content.substring(markdown), retrievedAt));
    }

    /** Returns what tells a changed content from the same one. */
    public static String digest(String content) {
        return UUID.nameUUIDFromBytes(content.getBytes(UTF_8)).toString();
    }
}
