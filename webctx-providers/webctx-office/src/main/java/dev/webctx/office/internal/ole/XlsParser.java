package dev.webctx.office.internal.ole;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.sheet.NumberFormats;
import dev.webctx.office.internal.sheet.Sheet;
import dev.webctx.office.internal.sheet.SheetMargins;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.ColumnInfoRecord;
import org.apache.poi.hssf.record.CommonObjectDataSubRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.HeaderFooterBase;
import org.apache.poi.hssf.record.HyperlinkRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.NoteRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.ObjRecord;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.RowRecord;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.record.TextObjectRecord;
import org.apache.poi.hssf.record.chart.SeriesTextRecord;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/** Reads an XLS file a record at a time, since POI's model of a whole workbook takes many times the file's size. */
final class XlsParser {
    private final RecordFactoryInputStream records;
    private final OfficePage page;
    private final NumberFormats formats = new NumberFormats();

    private final List<BoundSheetRecord> sheets = new ArrayList<>();
    /** By the id of the comment's shape. */
    private final Map<Integer, String> comments = new HashMap<>();

    private SSTRecord strings = new SSTRecord();
    /** The formula whose text, and the shape whose text, comes in a later record. */
    private @Nullable FormulaRecord formula;

    private @Nullable CommonObjectDataSubRecord shape;

    private XlsParser(InputStream workbook, OfficePage page) {
        this.records = new RecordFactoryInputStream(workbook, false);
        this.page = page;
    }

    static void parse(DirectoryNode root, OfficePage page) throws IOException {
        try (InputStream workbook = root.createDocumentInputStream(root.getEntryCaseInsensitive("Workbook"))) {
            XlsParser parser = new XlsParser(workbook, page);
            parser.readSubstream(parser::readGlobal, chart -> {});
            for (BoundSheetRecord entry : BoundSheetRecord.orderByBofPosition(parser.sheets)) {
                if (entry.isHidden() || entry.isVeryHidden()) {
                    page.omit(Omission.HIDDEN_SHEETS);
                    parser.readSubstream(any -> {}, any -> {});
                } else {
                    Sheet.read(page, entry.getSheetname(), parser::readSheet);
                }
            }
        }
    }

    /** Reads the workbook's own part or a sheet's. A chart is a part within that, or a sheet by itself. */
    private void readSubstream(Consumer<Object> own, Consumer<Object> ofCharts) {
        int depth = 0;
        boolean isChart = false;
        do {
            page.checkDeadline();
            Object record = records.nextRecord();
            if (record == null) {
                throw OfficeFailures.damaged();
            } else if (record instanceof BOFRecord start) {
                isChart |= depth++ == 0 && start.getType() == BOFRecord.TYPE_CHART;
            } else if (record instanceof EOFRecord) {
                depth--;
            } else {
                (depth > 1 || isChart ? ofCharts : own).accept(record);
            }
        } while (depth > 0);
    }

    private void readGlobal(Object record) {
        if (record instanceof BoundSheetRecord sheet) {
            sheets.add(sheet);
        } else if (record instanceof SSTRecord table) {
            strings = table;
        } else if (record instanceof FormatRecord format) {
            formats.define(format.getIndexCode(), format.getFormatString());
        } else if (record instanceof ExtendedFormatRecord style) {
            formats.addStyle(style.getFormatIndex() & 0xFFFF);
        } else if (record instanceof DateWindow1904Record window) {
            formats.countDaysFrom1904(window.getWindowing() == 1);
        }
    }

    /** A chart's values are cells of the same workbook, so only its titles are added. */
    private void readSheet(Sheet sheet) {
        Set<String> chartTitles = new LinkedHashSet<>();
        readSubstream(record -> readInSheet(record, sheet), record -> {
            if (record instanceof SeriesTextRecord title) {
                chartTitles.add(title.getText());
            }
        });
        sheet.floating(OfficeBlock.of(chartTitles.isEmpty() ? "" : "Chart: " + String.join("; ", chartTitles)));
    }

    private void readInSheet(Object record, Sheet sheet) {
        if (record instanceof CellValueRecordInterface cell) {
            sheet.cell(cell.getRow(), cell.getColumn(), shown(cell), code(cell));
        } else if (record instanceof StringRecord result && formula != null) {
            sheet.cell(formula.getRow(), formula.getColumn(), result.getString(), code(formula));
        } else if (record instanceof RowRecord row && row.getZeroHeight()) {
            sheet.hideRow(row.getRowNumber());
        } else if (record instanceof ColumnInfoRecord columns && columns.getHidden()) {
            sheet.hideColumns(columns.getFirstColumn(), columns.getLastColumn());
        } else if (record instanceof MergeCellsRecord merges) {
            for (int i = 0; i < merges.getNumAreas(); i++) {
                CellRangeAddress area = merges.getAreaAt(i);
                sheet.merge(new Sheet.Range(
                        area.getFirstRow(), area.getFirstColumn(), area.getLastRow(), area.getLastColumn()));
            }
        } else if (record instanceof HyperlinkRecord link && !link.isDocumentLink()) {
            sheet.link(
                    new Sheet.Range(link.getFirstRow(), link.getFirstColumn(), link.getLastRow(), link.getLastColumn()),
                    requireNonNullElse(link.getAddress(), ""));
        } else if (record instanceof HeaderFooterBase margin) {
            SheetMargins.add(margin.getText(), page);
        } else {
            readShape(record, sheet);
        }
    }

    private void readShape(Object record, Sheet sheet) {
        if (record instanceof ObjRecord object && !object.getSubRecords().isEmpty()) {
            shape = object.getSubRecords().get(0) instanceof CommonObjectDataSubRecord common ? common : null;
        } else if (record instanceof TextObjectRecord text) {
            if (shape != null && shape.getObjectType() == CommonObjectDataSubRecord.OBJECT_TYPE_COMMENT) {
                comments.put(shape.getObjectId(), text.getStr().getString());
            } else {
                sheet.floating(OfficeBlock.of(text.getStr().getString()));
            }
        } else if (record instanceof NoteRecord note) {
            sheet.comment(note.getRow(), note.getColumn(), comments.getOrDefault(note.getShapeId(), ""));
        }
    }

    private String shown(CellValueRecordInterface cell) {
        if (cell instanceof NumberRecord number) {
            return formats.format(number.getValue(), code(cell));
        } else if (cell instanceof LabelSSTRecord shared) {
            return strings.getString(shared.getSSTIndex()).getString();
        } else if (cell instanceof LabelRecord label) {
            return label.getValue();
        } else if (cell instanceof BoolErrRecord other) {
            return other.isBoolean() ? truth(other.getBooleanValue()) : error(other.getErrorValue());
        } else if (cell instanceof FormulaRecord calculated) {
            formula = calculated;
            return switch (calculated.getCachedResultType()) {
                case NUMERIC -> formats.format(calculated.getValue(), code(cell));
                case BOOLEAN -> truth(calculated.getCachedBooleanValue());
                case ERROR -> error(calculated.getCachedErrorValue());
                default -> "";
            };
        }
        return "";
    }

    private String code(CellValueRecordInterface cell) {
        return formats.codeOfStyle(cell.getXFIndex() & 0xFFFF);
    }

    private static String truth(boolean value) {
        return value ? "TRUE" : "FALSE";
    }

    private static String error(int code) {
        return FormulaError.isValidCode(code) ? FormulaError.forInt(code).getString() : "#N/A";
    }
}
