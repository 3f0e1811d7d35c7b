package dev.webctx.pdf.internal.extract;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.pdf.internal.font.FontCatalog;
import dev.webctx.pdf.internal.font.FontInfo;
import dev.webctx.pdf.internal.table.CellTag;
import dev.webctx.pdf.internal.text.PageText;
import dev.webctx.pdf.internal.text.Table;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.contentstream.PDFStreamEngine;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.markedcontent.BeginMarkedContentSequence;
import org.apache.pdfbox.contentstream.operator.markedcontent.BeginMarkedContentSequenceWithProperties;
import org.apache.pdfbox.contentstream.operator.markedcontent.EndMarkedContentSequence;
import org.apache.pdfbox.contentstream.operator.state.Concatenate;
import org.apache.pdfbox.contentstream.operator.state.Restore;
import org.apache.pdfbox.contentstream.operator.state.Save;
import org.apache.pdfbox.contentstream.operator.state.SetMatrix;
import org.apache.pdfbox.contentstream.operator.text.BeginText;
import org.apache.pdfbox.contentstream.operator.text.EndText;
import org.apache.pdfbox.contentstream.operator.text.MoveText;
import org.apache.pdfbox.contentstream.operator.text.MoveTextSetLeading;
import org.apache.pdfbox.contentstream.operator.text.NextLine;
import org.apache.pdfbox.contentstream.operator.text.SetCharSpacing;
import org.apache.pdfbox.contentstream.operator.text.SetTextHorizontalScaling;
import org.apache.pdfbox.contentstream.operator.text.SetTextLeading;
import org.apache.pdfbox.contentstream.operator.text.SetTextRenderingMode;
import org.apache.pdfbox.contentstream.operator.text.SetTextRise;
import org.apache.pdfbox.contentstream.operator.text.SetWordSpacing;
import org.apache.pdfbox.contentstream.operator.text.ShowText;
import org.apache.pdfbox.contentstream.operator.text.ShowTextAdjusted;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLine;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLineAndSpace;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDSimpleFont;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.state.PDTextState;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationFreeText;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationWidget;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/** Follows one page's drawing instructions, and notes its glyphs, its lines and how much of it is pictures. */
final class PageScanner extends PDFStreamEngine {
    private static final int MAX_SAVED_STATES = 1_000;
    private static final int MAX_FORM_DEPTH = 20;
    private static final int STEPS_BETWEEN_CHECKS = 1_024;

    /** More curves than a logo has: on a page without text, they are its letters. */
    private static final int CURVES_OF_OUTLINED_TEXT = 500;

    private final PDPage page;
    private final FontCatalog fonts;
    private final ExtractionBudget budget;
    private final Map<Integer, CellTag> cellTags;
    private final RunCollector runs;
    private final RulingCollector rulings = new RulingCollector();
    private final Deque<COSStream> openForms = new ArrayDeque<>();
    private @Nullable FontInfo shownFont;
    private int operators;
    private int steps;
    private int curves;
    private int glyphs;
    private int unknownGlyphs;
    private double pictureArea;
    private boolean damaged;

    private int markDepth;
    private int replacedDepth;
    private int taggedDepth;

    /** What the glyphs of the present marked sequence stand for; the first of them takes it all. */
    private @Nullable String replacement;

    PageScanner(PDPage page, Map<Integer, CellTag> cellTags, FontCatalog fonts, ExtractionBudget budget) {
        this.cellTags = cellTags;
        this.page = page;
        this.fonts = fonts;
        this.budget = budget;
        this.runs = new RunCollector(page.getCropBox());
        List.of(
                        new BeginMarkedContentSequence(this),
                        new BeginMarkedContentSequenceWithProperties(this),
                        new BeginText(this),
                        new Concatenate(this),
                        new EndMarkedContentSequence(this),
                        new EndText(this),
                        new MoveText(this),
                        new MoveTextSetLeading(this),
                        new NextLine(this),
                        new Restore(this),
                        new Save(this),
                        new SetCharSpacing(this),
                        new SetMatrix(this),
                        new SetTextHorizontalScaling(this),
                        new SetTextLeading(this),
                        new SetTextRenderingMode(this),
                        new SetTextRise(this),
                        new SetWordSpacing(this),
                        new ShowText(this),
                        new ShowTextAdjusted(this),
                        new ShowTextLine(this),
                        new ShowTextLineAndSpace(this))
                .forEach(this::addOperator);
    }

    /**
     * Scans the page. What was found before a failure is kept.
     *
     * @param fieldsAreStale whether the file leaves it to the viewer to draw the values of its form
     */
    void scan(boolean fieldsAreStale) throws IOException {
        PDPage measured = new PDPage(page.getCOSObject()) {
            @Override
            public RandomAccessRead getContentsForStreamParsing() throws IOException {
                // PDFBox would inflate the raw stream by itself, past the allowance.
                return new BoundedContentStream(getContentsForRandomAccess(), () -> operators);
            }

            @Override
            public PDResources getResources() {
                return requireNonNullElse(page.getResources(), new PDResources());
            }
        };
        processPage(measured);
        boolean contentsLost = page.getCOSObject().getItem(COSName.CONTENTS) instanceof COSObject contents
                && (contents.getObject() == null || (operators == 0 && isUnreadable(contents.getObject())));
        runs.startAnnotations();
        for (PDAnnotation annotation : page.getAnnotations(PageScanner::showsText)) {
            show(annotation, fieldsAreStale);
        }
        if (damaged || contentsLost) {
            throw new IOException("A page's contents or fonts are missing");
        }
    }

    PageText toPageText(int number, @Nullable Table previousTable) {
        PDRectangle box = page.getCropBox();
        boolean illegible = unknownGlyphs > glyphs / 2;
        boolean outlined = glyphs == 0 && curves > CURVES_OF_OUTLINED_TEXT;
        double pictureShare = illegible || outlined ? 1 : pictureArea / Math.max(1, box.getWidth() * box.getHeight());
        return illegible
                ? new PageText(number, box.getHeight(), List.of(), false, pictureShare)
                : runs.toPageText(number, pictureShare, rulings.segments(), previousTable, budget::checkDeadline);
    }

    private void show(PDAnnotation annotation, boolean fieldsAreStale) throws IOException {
        FormField field = new FormField(annotation.getCOSObject());
        String value = annotation instanceof PDAnnotationWidget ? field.value() : "";
        int glyphsBefore = glyphs;
        if (value.isBlank() || !(field.isBox() || fieldsAreStale)) {
            showAnnotation(annotation);
        }
        if (glyphs == glyphsBefore && !value.isBlank() && annotation.getRectangle() != null) {
            runs.addField(value, annotation.getRectangle());
        }
    }

    int runCount() {
        return runs.count();
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        step();
        operators++;
        if (getGraphicsStackSize() > MAX_SAVED_STATES && operator.getName().equals("q")) {
            return;
        }
        super.processOperator(operator, operands);
    }

    @Override
    protected void unsupportedOperator(Operator operator, List<COSBase> operands) throws IOException {
        switch (operator.getName()) {
            case "Do" -> draw(operands);
            case "Tf" -> setFont(operands);
            case "BI" -> notePicture();
            case "c" -> curves++;
            default -> {}
        }
        rulings.process(operator.getName(), operands, getGraphicsState().getCurrentTransformationMatrix());
    }

    @Override
    protected void operatorException(Operator operator, List<COSBase> operands, IOException failure) {
        // One bad instruction spoils no other, so the page goes on.
    }

    /** Takes the place of PDFBox's operator, whose way of loading fonts uses the font mapper of the JVM. */
    private void setFont(List<COSBase> operands) {
        if (operands.size() < 2
                || !(operands.get(0) instanceof COSName)
                || !(operands.get(1) instanceof COSNumber size)) {
            damaged |= operands.size() < 2;
            return;
        }
        PDTextState state = getGraphicsState().getTextState();
        state.setFontSize(size.floatValue());
        COSDictionary font = resource(getResources(), COSName.FONT, operands);
        try {
            state.setFont(font == null ? null : fonts.font(font));
        } catch (IOException unreadable) {
            damaged = true;
        }
    }

    @Override
    public void beginText() {
        runs.startTextObject();
    }

    @Override
    protected void showText(byte[] string) throws IOException {
        PDFont font = getGraphicsState().getTextState().getFont();
        if (font == null) {
            damaged = true;
            font = fonts.defaultFont();
            getGraphicsState().getTextState().setFont(font);
        }
        shownFont = fonts.infoOf(font);
        if (font instanceof PDSimpleFont) {
            showBytes(string, font);
        } else {
            super.showText(string);
        }
    }

    /** Places the glyphs of a one-byte font along their line, without PDFBox's three matrix products for each. */
    private void showBytes(byte[] string, PDFont font) throws IOException {
        PDTextState state = getGraphicsState().getTextState();
        float size = state.getFontSize();
        float stretch = state.getHorizontalScaling() / 100;
        Matrix toPage = getTextMatrix().multiply(getGraphicsState().getCurrentTransformationMatrix());
        Matrix place = new Matrix(size * stretch, 0, 0, size, 0, state.getRise()).multiply(toPage);
        float x = place.getTranslateX();
        float y = place.getTranslateY();
        float shift = 0;
        for (byte each : string) {
            int code = Byte.toUnsignedInt(each);
            Vector advance = font.getDisplacement(code);
            place.setValue(2, 0, x + shift * toPage.getScaleX());
            place.setValue(2, 1, y + shift * toPage.getShearY());
            showGlyph(place, font, code, advance);
            float spacing = state.getCharacterSpacing() + (code == ' ' ? state.getWordSpacing() : 0);
            shift += (advance.getX() * size + spacing) * stretch;
        }
        getTextMatrix().translate(shift, 0);
    }

    @Override
    protected void showGlyph(Matrix place, PDFont font, int code, Vector advance) {
        step();
        FontInfo fontInfo = requireNonNull(shownFont);
        String text = replacement != null ? replacement : fontInfo.text(font, code);
        glyphs++;
        if (replacement != null) {
            replacement = "";
        } else if (text.isEmpty()) {
            unknownGlyphs++;
        }
        // The invisible text that OCR lays over a scan has even widths, but is no code.
        boolean visible = getGraphicsState().getTextState().getRenderingMode() != RenderingMode.NEITHER;
        boolean monospaced = fontInfo.monospaced() && visible && advance.getX() < 0.8f * fontInfo.scale();
        runs.add(text, place, advance, fontInfo, monospaced);
    }

    @Override
    public void beginMarkedContentSequence(COSName tag, @Nullable COSDictionary properties) {
        markDepth++;
        // A form numbers its marked content by itself.
        CellTag cell =
                properties == null || !openForms.isEmpty() ? null : cellTags.get(properties.getInt(COSName.MCID));
        if (cell != null) {
            runs.setTag(cell);
            taggedDepth = markDepth;
        }
        String actual = properties == null ? null : properties.getString(COSName.ACTUAL_TEXT);
        if (actual != null && replacement == null) {
            replacement = FontInfo.plain(actual);
            replacedDepth = markDepth;
        }
    }

    @Override
    public void endMarkedContentSequence() {
        if (markDepth == taggedDepth) {
            runs.setTag(null);
        }
        if (markDepth-- == replacedDepth) {
            replacement = null;
        }
    }

    private void draw(List<COSBase> operands) throws IOException {
        if (!(resource(getResources(), COSName.XOBJECT, operands) instanceof COSStream object)) {
            return;
        }
        if (COSName.IMAGE.equals(object.getCOSName(COSName.SUBTYPE))) {
            notePicture();
        } else if (openForms.size() < MAX_FORM_DEPTH && !openForms.contains(object)) {
            openForms.push(object);
            showForm(form(object));
            openForms.pop();
        }
    }

    /** Returns the resource of this kind that an instruction names in its first operand. */
    static @Nullable COSDictionary resource(PDResources resources, COSName kind, List<COSBase> operands) {
        COSDictionary all = resources.getCOSObject().getCOSDictionary(kind);
        return all != null && !operands.isEmpty() && operands.get(0) instanceof COSName name
                ? all.getCOSDictionary(name)
                : null;
    }

    private PDFormXObject form(COSStream stream) {
        return new PDFormXObject(stream, page.getResourceCache()) {
            @Override
            public RandomAccessRead getContentsForStreamParsing() throws IOException {
                return new BoundedContentStream(getContentsForRandomAccess(), () -> operators);
            }
        };
    }

    private void notePicture() {
        Matrix unitSquare = getGraphicsState().getCurrentTransformationMatrix();
        pictureArea += Math.abs(unitSquare.getScalingFactorX() * unitSquare.getScalingFactorY());
    }

    private void step() {
        if (++steps % STEPS_BETWEEN_CHECKS == 0) {
            budget.checkTime();
        }
    }

    /** PDFBox reads a corrupt stream as an empty one; a truly empty one takes only a few bytes. */
    private static boolean isUnreadable(COSBase contents) throws IOException {
        if (!(contents instanceof COSStream stream) || stream.getLength() <= 32) {
            return false;
        }
        try (RandomAccessRead decoded = stream.createView()) {
            return decoded.length() == 0;
        }
    }

    private static boolean showsText(PDAnnotation annotation) {
        return (annotation instanceof PDAnnotationWidget || annotation instanceof PDAnnotationFreeText)
                && !annotation.isHidden()
                && !annotation.isNoView();
    }
}
