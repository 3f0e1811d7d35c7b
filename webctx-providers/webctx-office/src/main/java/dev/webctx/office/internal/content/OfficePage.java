package dev.webctx.office.internal.content;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.text.Texts;
import dev.webctx.office.internal.content.OfficeBlock.Paragraph;
import java.net.URI;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The page that a parser fills, from start to end. Notes, comments, headers and footers follow the content, and a last
 * line says what was left out. When the page is full, adding to it fails, and what it has so far can still be finished.
 */
public final class OfficePage {
    private static final int SECTION_LEVEL = 2;
    /** A heading names the document only if little stands before it. */
    private static final int MAX_TITLE_OFFSET = 200;
    /** Less than this is what remains of "Page 1 of 2". */
    private static final int MIN_MARGIN_LENGTH = 10;

    private final URI url;
    private final ReadOptions options;
    private final Runnable checkDeadline;
    private final MarkdownWriter out = new MarkdownWriter();
    private final OfficeBlockWriter blocks;
    private final Set<Omission> omissions = EnumSet.noneOf(Omission.class);
    private final List<List<OfficeBlock>> comments = new ArrayList<>();
    private final Map<String, List<OfficeBlock>> margins = new LinkedHashMap<>();
    private String title = "";
    private @Nullable String language;

    public OfficePage(URI url, ReadOptions options, Runnable checkDeadline) {
        this.url = url;
        this.options = options;
        this.checkDeadline = checkDeadline;
        this.blocks = new OfficeBlockWriter(out, url, options.links());
    }

    public URI url() {
        return url;
    }

    public ReadOptions options() {
        return options;
    }

    public void checkDeadline() {
        checkDeadline.run();
    }

    public boolean isEmpty() {
        return out.length() == 0;
    }

    /** Sets the title unless there is one. A file's own is often its template's, so parsers offer that last. */
    public void offerTitle(Supplier<String> offered) {
        if (title.isBlank()) {
            title = Texts.oneLine(offered.get());
        }
    }

    public void language(String tag) {
        language = tag;
    }

    public void omit(Omission omission) {
        omissions.add(omission);
    }

    public void add(OfficeBlock block) {
        checkDeadline();
        if (out.length() <= MAX_TITLE_OFFSET
                && block instanceof Paragraph paragraph
                && paragraph.role().kind() == Role.Kind.HEADING) {
            offerTitle(paragraph::text);
        }
        blocks.write(block);
    }

    public void addTable(Iterator<List<List<OfficeBlock>>> rows) {
        blocks.writeTable(rows);
    }

    /** Adds a part that was converted from HTML, with the anchors given. */
    public void addConverted(String markdown, List<Anchor> anchors) {
        if (!markdown.isBlank()) {
            blocks.endRun();
            blocks.requireRoom(markdown.length());
            out.markdown(markdown, anchors);
        }
    }

    /** Starts a sheet or a chapter. */
    public void addSection(String name, String fragment) {
        blocks.endRun();
        blocks.requireRoom(2L * name.length());
        out.anchor(fragment).heading(SECTION_LEVEL, name);
    }

    /** Adds a slide, which is numbered from 1 as the program numbers it. */
    public void addSlide(
            int number, List<OfficeBlock> heading, List<OfficeBlock> content, List<OfficeBlock> speakerNotes) {
        String name = Texts.oneLine(OfficeBlock.text(heading));
        if (name.isEmpty() && content.isEmpty() && speakerNotes.isEmpty()) {
            return;
        }
        if (isEmpty()) {
            offerTitle(() -> name);
        }
        addSection(name.isEmpty() ? "Slide " + number : name, "slide=" + number);
        content.forEach(blocks::write);
        if (!speakerNotes.isEmpty()) {
            blocks.endRun();
            out.openQuote().paragraph("Speaker notes:");
            blocks.writeWithin(speakerNotes);
        }
    }

    /** Adds a reviewer's comment. Its place, such as a cell's name, may be empty. */
    public void addComment(String place, String text) {
        if (!text.isBlank()) {
            List<OfficeBlock> comment = OfficeBlock.of(place.isEmpty() ? text : place + ": " + text);
            blocks.hold(comment);
            comments.add(comment);
        }
    }

    /** Adds a header or a footer, which is given once however often it is shown. */
    public void addMargin(List<OfficeBlock> margin) {
        String text = Texts.oneLine(OfficeBlock.text(margin));
        if (text.length() >= MIN_MARGIN_LENGTH && !margins.containsKey(text)) {
            blocks.hold(margin);
            margins.put(text, margin);
        }
    }

    /** Returns the page, which is truncated if a failure ended the parser early. */
    public Page finish(String fileName, @Nullable WebContextException failure) {
        String cut = failure == null ? null : failure.getMessage();
        try {
            writeAppendices();
        } catch (WebContextException full) {
            cut = requireNonNullElse(cut, full.getMessage());
        }
        // A document with nothing to show must stay empty, or it would pass for a source.
        if (!omissions.isEmpty() && !isEmpty()) {
            String what = omissions.stream().map(omission -> omission.words).collect(Collectors.joining(", "));
            out.paragraph("Left out of this document: " + what + ".");
        }
        offerTitle(() -> fileName);
        return out.toPage(url)
                .title(title)
                .language(language)
                .truncationReason(cut)
                .build();
    }

    private void writeAppendices() {
        blocks.endRun();
        blocks.releaseHeldRoom();
        writeAppendix("Notes", blocks.notes(), out::openNumberedItem);
        writeAppendix("Comments", comments, number -> out.openBulletItem());
        writeAppendix("Headers and footers", List.copyOf(margins.values()), number -> out.openBulletItem());
    }

    /** The list of notes grows as it is written, where a note has notes of its own. */
    private void writeAppendix(String name, List<List<OfficeBlock>> entries, IntConsumer openItem) {
        if (!entries.isEmpty()) {
            out.anchorFromHeading(name).heading(SECTION_LEVEL, name);
        }
        for (int i = 0; i < entries.size(); i++) {
            openItem.accept(i + 1);
            blocks.writeWithin(entries.get(i));
        }
    }
}
