package dev.webctx.kit.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.api.Chunk;
import dev.webctx.kit.url.HashRoutes;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Cuts a document into chunks: each {@linkplain Sections#group section} fills as few as it fits in, with no overlap. A
 * stored vector is kept by its chunk's id, so a change to where this cuts makes users embed their edited pages anew.
 */
final class Chunks {
    private final Document document;
    private final String pageUrl;
    private final ChunkSize size;
    private final Map<String, Integer> repeats = new HashMap<>();
    private final List<Chunk> chunks = new ArrayList<>();

    private Chunks(Document document, ChunkSize size) {
        this.document = document;
        this.pageUrl = HashRoutes.pageUrl(document.page().finalUrl()).toString();
        this.size = size;
    }

    static List<Chunk> of(Document document, ChunkSize size) {
        Chunks cutter = new Chunks(document, size);
        document.sections(Splitter.forChunks(document, size)).forEach(cutter::addSection);
        return List.copyOf(cutter.chunks);
    }

    private void addSection(List<Passage> section) {
        int from = 0;
        while (from < section.size()) {
            int to = from + 1;
            long tokens = (long) size.count(section.get(from).prefix()) + tokens(section, from);
            while (to < section.size()) {
                tokens += tokens(section, to);
                if (tokens > size.maxTokens()) {
                    break;
                }
                to++;
            }
            // The tokens of a text need not be the sum of its parts'.
            String text = ExcerptWriter.markdown(document, section.subList(from, to));
            while (to > from + 1 && size.count(text) > size.maxTokens()) {
                to--;
                text = ExcerptWriter.markdown(document, section.subList(from, to));
            }
            // Headings that did not fit with their first block are in the next chunk's path.
            if (!text.isBlank() && (to == section.size() || !section.get(to - 1).isHeading())) {
                addChunk(section.subList(from, to), text);
            }
            from = to;
        }
    }

    private int tokens(List<Passage> section, int index) {
        int start = index == 0 ? section.get(0).start() : section.get(index - 1).end();
        return size.count(document.markdown(), start, section.get(index).end());
    }

    /** A chunk is at its last leading heading, or at the term that follows that. */
    private void addChunk(List<Passage> run, String text) {
        Passage at = run.get(0);
        for (Passage passage : run) {
            at = passage.isHeading() || passage.isTerm() ? passage : at;
            if (!passage.isHeading()) {
                break;
            }
        }
        List<String> path = at.block().headings();
        URI url = Document.link(document.page().finalUrl(), document.fragmentAt(at.start()));
        chunks.add(Chunk.of(id(path, text), url, document.page().title(), path, text));
    }

    private String id(List<String> path, String text) {
        String id = uuid(String.join("\n", pageUrl, String.join("\n", path), "", text));
        int earlier = repeats.merge(id, 1, Integer::sum) - 1;
        return earlier == 0 ? id : uuid(id + earlier);
    }

    private static String uuid(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
    }
}
