package dev.webctx.html.internal.page;

import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A feed in any format. What it does not give is the empty string. */
record Feed(String title, String description, String language, List<Entry> entries) {
    /**
     * One entry.
     *
     * @param base what relative links in the content are resolved against
     * @param date as the feed writes it
     * @param content HTML, or text with entities
     * @param attachments the addresses of enclosed files, such as an episode's audio
     */
    record Entry(
            String title,
            @Nullable URI link,
            URI base,
            String date,
            String author,
            String content,
            List<URI> attachments) {}
}
