package dev.webctx.office.internal.content;

import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.markdown.MarkdownWriter.Style;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Urls;
import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.content.OfficeBlock.Paragraph;
import dev.webctx.office.internal.content.OfficeBlock.Table;
import dev.webctx.office.internal.content.TextFormat.Flag;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes blocks as markdown: it nests list items, joins lines of code, and numbers the notes. */
final class OfficeBlockWriter {
    /** Leaves room for markup, and for what a page that is cut says at its end. */
    private static final int MAX_LENGTH = MarkdownWriter.MAX_LENGTH - 200_000;

    private static final int MAX_ANCHORS = 100_000;
    private static final int NOTE_OVERHEAD = 100;
    private static final Pattern DECIMAL_LABEL = Pattern.compile("([1-9]\\d{0,8})[.)]?");
    private static final Pattern MAIL = Pattern.compile("(?i)mailto:[^\\s<>]++");
    private static final List<Map.Entry<Flag, Style>> STYLES = List.of(
            Map.entry(Flag.STRUCK, Style.STRUCK),
            Map.entry(Flag.BOLD, Style.BOLD),
            Map.entry(Flag.ITALIC, Style.ITALIC),
            Map.entry(Flag.SUPERSCRIPT, Style.SUPERSCRIPT),
            Map.entry(Flag.SUBSCRIPT, Style.SUBSCRIPT));

    private final MarkdownWriter out;
    private final URI base;
    private final boolean links;
    private final List<List<OfficeBlock>> notes = new ArrayList<>();
    private final IdentityHashMap<List<OfficeBlock>, Integer> noteNumbers = new IdentityHashMap<>();
    private final StringBuilder code = new StringBuilder();
    /** The levels of the open list items, innermost first. */
    private Deque<Integer> items = new ArrayDeque<>();

    private long heldLength;
    private int anchors;

    OfficeBlockWriter(MarkdownWriter out, URI base, boolean links) {
        this.out = out;
        this.base = base;
        this.links = links;
    }

    /** Returns the notes that were referred to so far, in the order of their numbers. */
    List<List<OfficeBlock>> notes() {
        return notes;
    }

    /** Fails if the page could not take so many more characters. */
    void requireRoom(long length) {
        if (out.length() + heldLength + code.length() + length > MAX_LENGTH) {
            throw OfficeFailures.pageFull();
        }
    }

    /** Keeps room for blocks that are written at the end. */
    void hold(List<OfficeBlock> blocks) {
        long length = OfficeBlock.text(blocks).length() + (long) NOTE_OVERHEAD;
        requireRoom(length);
        heldLength += length;
    }

    void releaseHeldRoom() {
        heldLength = 0;
    }

    void write(OfficeBlock block) {
        if (block instanceof Paragraph paragraph) {
            write(paragraph);
        } else if (block instanceof Table table) {
            writeTable(table.rows().iterator());
        }
    }

    /** Writes blocks whose lists are their own, within whatever has just been opened, and then closes that. */
    void writeWithin(List<OfficeBlock> blocks) {
        Deque<Integer> outer = items;
        items = new ArrayDeque<>(1);
        try {
            blocks.forEach(this::write);
        } finally {
            endRun();
            items = outer;
            out.closeBlock();
        }
    }

    /** Takes the rows one by one, so that a sheet's need not all exist at once. */
    void writeTable(Iterator<List<List<OfficeBlock>>> rows) {
        endRun();
        out.openTable();
        try {
            boolean header = true;
            while (rows.hasNext()) {
                List<List<OfficeBlock>> row = rows.next();
                writeRow(row, header);
                header &= row.stream().allMatch(List::isEmpty);
            }
        } finally {
            out.closeBlock();
        }
    }

    /** Ends the open lists and code. */
    void endRun() {
        endCode();
        closeItemsFrom(Integer.MIN_VALUE);
    }

    private void writeRow(List<List<OfficeBlock>> row, boolean header) {
        // A page is better cut between two rows than within one.
        requireRoom(1000L * Math.min(row.size(), 100));
        out.openRow();
        try {
            for (List<OfficeBlock> cell : row) {
                out.openCell(header, 1, 1);
                writeWithin(cell);
            }
        } finally {
            out.closeBlock();
        }
    }

    private void write(Paragraph paragraph) {
        long length = 0;
        for (Inline inline : paragraph.inlines()) {
            int link = inline instanceof Inline.Text text ? text.format().link().length() : 0;
            length += 2L * inline.text().length() + link;
        }
        requireRoom(length);
        Role role = paragraph.role();
        if (role.kind() == Role.Kind.CODE) {
            closeItemsFrom(Integer.MIN_VALUE);
            code.append(Texts.withoutControls(paragraph.text())).append('\n');
            for (Inline inline : paragraph.inlines()) {
                // A note's mark would change the code, but the note must not be lost.
                if (inline instanceof Inline.Note note) {
                    numberOf(note.blocks());
                }
            }
            return;
        }
        endCode();
        switch (role.kind()) {
            case HEADING -> writeHeading(paragraph);
            case ITEM -> {
                openItem(role);
                writeInlines(paragraph.inlines());
            }
            default -> {
                closeItemsFrom(role.kind() == Role.Kind.CONTINUATION ? role.level() + 1 : Integer.MIN_VALUE);
                writeBody(paragraph.inlines());
            }
        }
        out.endParagraph();
    }

    private void writeHeading(Paragraph heading) {
        closeItemsFrom(Integer.MIN_VALUE);
        if (anchors++ < MAX_ANCHORS) {
            out.anchorFromHeading(Texts.oneLine(heading.text()));
        }
        out.openHeading(heading.role().level()).text(heading.role().label() + " ");
        writeInlines(heading.inlines());
        out.closeBlock();
    }

    private void writeBody(List<Inline> inlines) {
        if (inlines.stream().allMatch(inline -> inline instanceof Inline.Formula)) {
            inlines.forEach(formula -> out.formulaBlock(formula.text()));
        } else {
            writeInlines(inlines);
        }
    }

    /** Markdown has only 1, 2, 3. Any other label stays as text, since people refer to "4.2" and "(b)". */
    private void openItem(Role item) {
        closeItemsFrom(item.level());
        Matcher decimal = DECIMAL_LABEL.matcher(item.label());
        if (decimal.matches()) {
            out.openNumberedItem(Integer.parseInt(decimal.group(1)));
        } else {
            out.openBulletItem().text(item.label() + " ");
        }
        items.push(item.level());
    }

    private void closeItemsFrom(int level) {
        while (!items.isEmpty() && items.element() >= level) {
            items.pop();
            out.closeBlock();
        }
    }

    private void endCode() {
        if (!code.isEmpty()) {
            String lines = code.toString().stripTrailing();
            code.setLength(0);
            if (!lines.isEmpty()) {
                out.codeBlock(lines, "");
            }
        }
    }

    /** Files split their text at every edit, so runs that look the same share their spans. */
    private void writeInlines(List<Inline> inlines) {
        TextFormat format = TextFormat.PLAIN;
        int spans = 0;
        Inline previous = null;
        for (Inline inline : inlines) {
            TextFormat wanted = inline instanceof Inline.Text text ? text.format() : TextFormat.PLAIN;
            if (!wanted.equals(format)) {
                closeSpans(spans);
                spans = openSpans(wanted);
                format = wanted;
            }
            if (inline instanceof Inline.Note note) {
                out.text("[" + numberOf(note.blocks()) + "]");
            } else if (inline instanceof Inline.Formula) {
                // The signs of two formulas must not meet.
                out.text(previous instanceof Inline.Formula ? " " : "").formula(inline.text());
            } else {
                writeLines(inline.text());
            }
            previous = inline;
        }
        closeSpans(spans);
    }

    private void writeLines(String text) {
        int start = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
            out.text(text.substring(start, end)).lineBreak();
            start = end + 1;
        }
        out.text(text.substring(start));
    }

    private int openSpans(TextFormat format) {
        int spans = 0;
        String target = links ? target(format.link().strip()) : "";
        if (!target.isEmpty()) {
            out.openLink(target);
            spans++;
        }
        for (Map.Entry<Flag, Style> style : STYLES) {
            if (format.has(style.getKey())) {
                out.openSpan(style.getValue());
                spans++;
            }
        }
        return spans;
    }

    private void closeSpans(int spans) {
        for (int i = 0; i < spans; i++) {
            out.closeSpan();
        }
    }

    /** A link to a script, to the author's disk or to a place in the same file leads nowhere for a model. */
    private String target(String link) {
        if (link.isEmpty() || link.startsWith("#") || link.contains("\\")) {
            return "";
        }
        return MAIL.matcher(link).matches()
                ? link
                : Urls.resolve(base, link).map(URI::toString).orElse("");
    }

    private int numberOf(List<OfficeBlock> note) {
        return noteNumbers.computeIfAbsent(note, first -> {
            notes.add(first);
            heldLength += OfficeBlock.text(first).length() + (long) NOTE_OVERHEAD;
            return notes.size();
        });
    }
}
