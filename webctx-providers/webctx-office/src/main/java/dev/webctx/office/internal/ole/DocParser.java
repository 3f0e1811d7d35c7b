package dev.webctx.office.internal.ole;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.office.internal.content.MarkedTables;
import dev.webctx.office.internal.content.MarkedTables.CellShape;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.Symbols;
import dev.webctx.office.internal.content.TextFlow;
import dev.webctx.office.internal.content.TextFormat;
import dev.webctx.office.internal.content.TextFormat.Flag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.poi.hwpf.HWPFDocument;
import org.apache.poi.hwpf.model.PAPX;
import org.apache.poi.hwpf.model.StyleDescription;
import org.apache.poi.hwpf.model.StyleSheet;
import org.apache.poi.hwpf.sprm.TableSprmUncompressor;
import org.apache.poi.hwpf.usermodel.CharacterRun;
import org.apache.poi.hwpf.usermodel.Notes;
import org.apache.poi.hwpf.usermodel.Paragraph;
import org.apache.poi.hwpf.usermodel.Range;
import org.apache.poi.hwpf.usermodel.TableCellDescriptor;
import org.apache.poi.hwpf.usermodel.TableProperties;
import org.apache.poi.poifs.filesystem.DirectoryNode;

/** Reads a DOC file, in whose text control characters mark the cells, fields and notes. */
final class DocParser {
    private static final char CELL_END = 7;
    private static final char LINE_BREAK = 11;
    private static final char FIELD_BEGIN = 19;
    private static final char FIELD_RESULT = 20;
    private static final char FIELD_END = 21;
    private static final char NO_BREAK_HYPHEN = 30;
    private static final int LAST_HEADING_STYLE = 9;

    private final HWPFDocument document;
    private final OfficePage page;
    private final DocLists lists = new DocLists();
    private final Map<Integer, Role> roles = new HashMap<>();
    /** By the position of their marks. */
    private final Map<Integer, List<OfficeBlock>> notes = new HashMap<>();
    /** By where they start. */
    private final NavigableMap<Integer, PAPX> paragraphProperties = new TreeMap<>();

    private DocParser(HWPFDocument document, OfficePage page) {
        this.document = document;
        this.page = page;
        document.getParagraphTable().getParagraphs().forEach(entry -> paragraphProperties.put(entry.getStart(), entry));
    }

    static void parse(DirectoryNode root, OfficePage page) throws IOException {
        HWPFDocument document = new HWPFDocument(root);
        DocParser parser = new DocParser(document, page);
        parser.readNotes(document.getFootnotes(), document.getFootnoteRange());
        parser.readNotes(document.getEndnotes(), document.getEndnoteRange());
        parser.read(document.getRange(), page::add);
        parser.read(document.getMainTextboxRange(), page::add);
        parser.read(document.getCommentsRange(), comment -> page.addComment("", comment.text()));
        parser.read(document.getHeaderStoryRange(), margin -> page.addMargin(List.of(margin)));
    }

    private void readNotes(Notes all, Range texts) {
        for (int i = 0; i < all.getNotesCount(); i++) {
            int start = texts.getStartOffset() + all.getNoteTextStartOffset(i);
            int end = texts.getStartOffset() + all.getNoteTextEndOffset(i);
            List<OfficeBlock> note = new ArrayList<>();
            read(new Range(start, end, document), note::add);
            notes.put(all.getNoteAnchorPosition(i), note);
        }
    }

    private void read(Range story, Consumer<OfficeBlock> blocks) {
        MarkedTables tables = new MarkedTables(blocks);
        TextFlow flow = new TextFlow(page, tables);
        int count = story.getEndOffset() > story.getStartOffset() ? story.numParagraphs() : 0;
        for (int i = 0; i < count; i++) {
            Paragraph paragraph = story.getParagraph(i);
            int depth = paragraph.isInTable() ? Math.max(1, paragraph.getTableLevel()) : 0;
            tables.setDepth(depth);
            if (depth > 0 && paragraph.isTableRowEnd()) {
                tables.endRow(shapes(paragraph));
                continue;
            }
            boolean markIsShown = readRuns(paragraph, flow);
            boolean endsCell = depth > 0
                    && (paragraph.isEmbeddedCellMark() || paragraph.text().endsWith(Character.toString(CELL_END)));
            if (endsCell || (markIsShown && paragraph.getDropCap().getDropCapType() == 0)) {
                flow.endParagraph(paragraph.isInList() ? lists.count(role(paragraph), paragraph) : role(paragraph));
            }
            if (endsCell) {
                tables.endCell();
            }
        }
        flow.endParagraph(Role.BODY);
        tables.setDepth(0);
    }

    /** Returns whether the last run, which has the paragraph's mark, is shown. */
    private boolean readRuns(Paragraph paragraph, TextFlow flow) {
        TextFormat format = TextFormat.PLAIN;
        boolean isHeading = role(paragraph).kind() == Role.Kind.HEADING;
        for (int i = 0; i < paragraph.numCharacterRuns(); i++) {
            CharacterRun run = paragraph.getCharacterRun(i);
            format = TextFormat.PLAIN
                    .with(Flag.BOLD, run.isBold())
                    .with(Flag.ITALIC, run.isItalic() && !isHeading)
                    .with(Flag.STRUCK, run.isStrikeThrough() || run.isDoubleStrikeThrough())
                    .with(Flag.SUPERSCRIPT, run.getSubSuperScriptIndex() == 1)
                    .with(Flag.SUBSCRIPT, run.getSubSuperScriptIndex() == 2)
                    .with(Flag.HIDDEN, run.isVanished())
                    .with(Flag.DELETED, run.isMarkedDeleted());
            if (run.isSymbol()) {
                String font =
                        run.getSymbolFont() == null ? "" : run.getSymbolFont().getMainFontName();
                flow.text(Symbols.of(font, run.getSymbolCharacter()), format);
            } else {
                readText(run, format, flow);
            }
        }
        return !format.has(Flag.DELETED) && (format.isShown() || flow.hasContent());
    }

    private void readText(CharacterRun run, TextFormat format, TextFlow flow) {
        if (run.isOle2() && format.isShown()) {
            page.omit(Omission.EMBEDDED_OBJECTS);
        }
        String text = run.text();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            List<OfficeBlock> note = notes.isEmpty() ? null : notes.get(run.getStartOffset() + at);
            if ((c < ' ' && c != '\t') || note != null) {
                flow.text(text.substring(start, at), format);
                start = at + 1;
                flow.note(note != null && format.isShown() ? note : List.of());
                readMark(c, format, flow);
            }
        }
        flow.text(text.substring(start), format);
    }

    private static void readMark(char mark, TextFormat format, TextFlow flow) {
        switch (mark) {
            case LINE_BREAK -> flow.text("\n", format);
            case NO_BREAK_HYPHEN -> flow.text("-", format);
            case FIELD_BEGIN -> flow.beginField();
            case FIELD_RESULT -> flow.beginFieldResult();
            case FIELD_END -> flow.endField();
            default -> {}
        }
    }

    private Role role(Paragraph paragraph) {
        return roles.computeIfAbsent(paragraph.getStyleIndex() * 16 + (paragraph.getLvl() & 15), first -> {
            int index = paragraph.getStyleIndex();
            // Styles are named in the author's language, but the headings always come first.
            if (index >= 1 && index <= LAST_HEADING_STYLE) {
                return Role.heading(index);
            }
            StyleSheet styles = document.getStyleSheet();
            StyleDescription style =
                    index >= 0 && index < styles.numStyles() ? styles.getStyleDescription(index) : null;
            String name = style == null ? "" : requireNonNullElse(style.getName(), "");
            return Role.ofStyle(name, Role.ofOutlineLevel(paragraph.getLvl()));
        });
    }

    private List<CellShape> shapes(Paragraph rowEnd) {
        Map.Entry<Integer, PAPX> properties = paragraphProperties.floorEntry(rowEnd.getEndOffset() - 1);
        if (properties == null) {
            return List.of();
        }
        TableProperties row =
                TableSprmUncompressor.uncompressTAP(properties.getValue().getSprmBuf());
        List<CellShape> shapes = new ArrayList<>();
        for (int i = 0; i < row.getItcMac(); i++) {
            TableCellDescriptor cell = row.getRgtc()[i];
            shapes.add(new CellShape(
                    row.getRgdxaCenter()[i],
                    row.getRgdxaCenter()[i + 1],
                    cell.isFVertMerge() && !cell.isFVertRestart(),
                    cell.isFMerged() && !cell.isFFirstMerged()));
        }
        return shapes;
    }
}
