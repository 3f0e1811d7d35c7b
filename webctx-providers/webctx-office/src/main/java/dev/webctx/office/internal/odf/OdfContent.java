package dev.webctx.office.internal.odf;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.container.ZipArchive;
import dev.webctx.office.internal.content.ListCounter;
import dev.webctx.office.internal.content.ListLevel;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.TableBuilder;
import dev.webctx.office.internal.content.TextFlow;
import dev.webctx.office.internal.content.TextFormat;
import dev.webctx.office.internal.content.TextFormat.Flag;
import dev.webctx.office.internal.html.Equations;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads paragraphs, lists, tables and shapes, which all kinds of OpenDocument file write alike. */
final class OdfContent {
    private static final Pattern WHITE_SPACE = Pattern.compile("[\\n\\r\\t]\\s*+");
    private static final int MAX_SPACES = 200;
    private static final int MAX_REPEATS = 1024;

    private record OpenList(ListCounter counter, List<ListLevel> labels, int level) {}

    private final ZipArchive zip;
    private final OdfStyles styles;
    private final OfficePage page;
    private final ListCounter outline = new ListCounter();
    private final Map<String, ListCounter> listsById = new HashMap<>();
    private final Map<String, ListCounter> listsByStyle = new HashMap<>();

    OdfContent(ZipArchive zip, OdfStyles styles, OfficePage page) {
        this.zip = zip;
        this.styles = styles;
        this.page = page;
    }

    static boolean isHidden(XmlElement sectionOrShape) {
        return sectionOrShape.attribute("display").equals("none") || sectionOrShape.flag("is-hidden", false);
    }

    /** Returns a cell's bare value. Some programs leave the text that it shows to the reader. */
    static String value(XmlElement cell) {
        return cell.attribute("date-value", cell.attribute("boolean-value", cell.attribute("value")));
    }

    /** Returns the blocks within an element. */
    List<OfficeBlock> blocks(XmlElement container) {
        return TextFlow.collect(page, flow -> container.children().forEach(child -> write(child, flow)));
    }

    /** Returns the blocks that an element is. */
    List<OfficeBlock> blocksOf(XmlElement element) {
        return TextFlow.collect(page, flow -> write(element, flow));
    }

    void write(XmlElement element, TextFlow flow) {
        if (isHidden(element)) {
            page.omit(element.is("section") ? Omission.HIDDEN_TEXT : Omission.HIDDEN_SHAPES);
            return;
        }
        switch (element.name()) {
            case "p", "h" -> writeParagraph(element, roleOutsideLists(element), flow);
            case "list" -> writeList(element, null, flow);
            case "table" -> flow.blocks(table(element.children().stream()));
            case "frame" -> writeFrame(element, flow);
            case "annotation" -> page.addComment("", OfficeBlock.text(blocks(element)));
            // Tracked deletions stand in the first of these, and nowhere in the text.
            case "tracked-changes", "forms", "notes", "custom-animation" -> {}
            default -> element.children().forEach(child -> write(child, flow));
        }
    }

    /** Takes the children of a table, which are rows or anything that may hold rows. */
    List<OfficeBlock> table(Stream<XmlElement> children) {
        TableBuilder table = new TableBuilder();
        children.flatMap(child -> child.selfOrAll("table-row")).forEach(row -> {
            for (int copy = repeats(row, "number-rows-repeated"); copy > 0; copy--) {
                addCells(row, table);
                table.endRow();
            }
        });
        return table.build();
    }

    private void addCells(XmlElement row, TableBuilder table) {
        int column = 0;
        for (XmlElement cell : row.children()) {
            int repeats = cell.name().endsWith("table-cell") ? repeats(cell, "number-columns-repeated") : 0;
            List<OfficeBlock> blocks =
                    cell.is("table-cell") && !cell.children().isEmpty() ? blocks(cell) : OfficeBlock.of(value(cell));
            for (int copy = 0; copy < repeats; copy++, column++) {
                if (cell.is("table-cell")) {
                    table.cell(column, cell.number("number-rows-spanned", 1), blocks);
                }
            }
        }
    }

    private static int repeats(XmlElement element, String attribute) {
        return Math.min(element.number(attribute, 1), MAX_REPEATS);
    }

    private Role roleOutsideLists(XmlElement paragraph) {
        Role role = styles.role(paragraph);
        if (!paragraph.is("h") || paragraph.flag("is-list-header", false) || !styles.isInOutline(paragraph)) {
            return role;
        }
        return role.inList(0, outline.next(ListCounter.clamp(role.level() - 1), styles.outline()::get));
    }

    private void writeList(XmlElement list, @Nullable OpenList outer, TextFlow flow) {
        String style = list.attribute("style-name");
        List<ListLevel> labels = outer != null && style.isEmpty() ? outer.labels : styles.list(style);
        OpenList open = outer == null
                ? new OpenList(counterOf(list, style), labels, 0)
                : new OpenList(outer.counter, labels, ListCounter.clamp(outer.level + 1));
        for (XmlElement item : list.children()) {
            if (!item.attribute("start-value").isEmpty()) {
                open.counter.setNext(open.level, item.number("start-value", 1));
            }
            boolean labelled = item.is("list-item");
            for (XmlElement child : item.children()) {
                if (child.is("list")) {
                    writeList(child, open, flow);
                } else if (child.is("p") || child.is("h")) {
                    writeParagraph(child, roleInList(child, open, labelled), flow);
                    labelled = false;
                }
            }
        }
    }

    private Role roleInList(XmlElement paragraph, OpenList list, boolean labelled) {
        Role role = styles.role(paragraph);
        if (labelled) {
            return role.inList(list.level, list.counter.next(list.level, list.labels::get));
        }
        return role.kind() == Role.Kind.BODY ? new Role(Role.Kind.CONTINUATION, list.level, "") : role;
    }

    private ListCounter counterOf(XmlElement list, String style) {
        ListCounter continued = list.flag("continue-numbering", false) ? listsByStyle.get(style) : null;
        ListCounter counter = listsById.getOrDefault(
                list.attribute("continue-list"), requireNonNullElse(continued, new ListCounter()));
        listsByStyle.put(style, counter);
        if (!list.attribute("id").isEmpty()) {
            listsById.put(list.attribute("id"), counter);
        }
        return counter;
    }

    private void writeParagraph(XmlElement paragraph, Role role, TextFlow flow) {
        TextFormat format = styles.format("paragraph", paragraph, TextFormat.PLAIN);
        if (isHidden(paragraph.child("hidden-paragraph"))) {
            format = format.with(Flag.HIDDEN, true);
        }
        writeInlines(paragraph, role.kind() == Role.Kind.HEADING ? format.with(Flag.ITALIC, false) : format, flow);
        flow.endParagraph(role);
    }

    private void writeInlines(XmlElement parent, TextFormat format, TextFlow flow) {
        for (XmlElement child : parent.children()) {
            switch (child.name()) {
                case XmlElement.TEXT -> flow.text(folded(child.text()), format);
                case "s" -> flow.text(" ".repeat(Math.max(1, Math.min(child.number("c", 1), MAX_SPACES))), format);
                case "tab" -> flow.text("\t", format);
                case "line-break" -> flow.text("\n", format);
                case "span" -> writeInlines(child, styles.format("text", child, format), flow);
                case "a" -> writeInlines(child, format.linkedTo(target(child)), flow);
                case "hidden-text" ->
                    writeInlines(child, isHidden(child) ? format.with(Flag.HIDDEN, true) : format, flow);
                case "number", "ruby-text", "page-number", "page-count" -> {}
                default -> writeOther(child, format, flow);
            }
        }
    }

    /** What is not a note, a comment or a shape is a field, which holds the text that it shows. */
    private void writeOther(XmlElement element, TextFormat format, TextFlow flow) {
        boolean isShape = element.is("annotation")
                || element.is("g")
                || !element.attribute("anchor-type").isEmpty();
        if (!element.is("note")
                && !element.is("frame")
                && !isShape
                && !element.child("p").exists()) {
            writeInlines(element, format, flow);
        } else if (!format.isShown()) {
            page.omit(Omission.HIDDEN_TEXT);
        } else if (element.is("note")) {
            flow.note(blocks(element.child("note-body")));
        } else if (element.is("frame") && !isHidden(element)) {
            writeFrame(element, flow);
        } else {
            flow.floating(blocksOf(element));
        }
    }

    /** A frame holds one thing, and then pictures of it for programs that cannot show that. */
    private void writeFrame(XmlElement frame, TextFlow flow) {
        if (frame.child("object").exists()) {
            writeObject(frame.child("object"), flow);
        } else if (frame.child("object-ole").exists()) {
            page.omit(Omission.EMBEDDED_OBJECTS);
        } else if (frame.child("text-box").exists() || frame.child("table").exists()) {
            flow.floating(blocks(frame));
        } else {
            flow.picture(frame.child("title").text() + " " + frame.child("desc").text());
            flow.floating(blocks(frame.child("image")));
        }
    }

    private void writeObject(XmlElement object, TextFlow flow) {
        String folder = ZipArchive.resolve("", object.attribute("href"));
        XmlElement root = folder.isEmpty()
                ? object.child(object.child("math").exists() ? "math" : "document")
                : zip.tree(folder + "/" + OdfParser.CONTENT);
        XmlElement chart = root.child("body").child("chart").child("chart");
        if (root.is("math")) {
            flow.formula(Equations.ofMathMl(root, page));
        } else if (chart.exists()) {
            // A chart's styles are its own, and it may not lead on to objects, since it could name itself.
            OdfContent textOnly = new OdfContent(ZipArchive.empty(), new OdfStyles(), page);
            String title = OfficeBlock.text(textOnly.blocks(chart.child("title")));
            String axes = chart.child("plot-area").findAll("title").stream()
                    .map(axis -> axis.text().strip())
                    .collect(Collectors.joining("; "));
            flow.chart(title, axes);
            flow.floating(textOnly.table(chart.child("table").children().stream()));
        } else {
            page.omit(Omission.EMBEDDED_OBJECTS);
        }
    }

    /** A relative link counts the file as a folder. */
    static String target(XmlElement link) {
        String href = link.attribute("href");
        return href.startsWith("../") ? href.substring("../".length()) : href;
    }

    private static String folded(String text) {
        return text.indexOf('\n') < 0 ? text : WHITE_SPACE.matcher(text).replaceAll(" ");
    }
}
