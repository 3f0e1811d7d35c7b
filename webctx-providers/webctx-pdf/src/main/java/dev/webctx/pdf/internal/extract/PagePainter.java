package dev.webctx.pdf.internal.extract;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.pdf.internal.font.FontCatalog;
import dev.webctx.pdf.internal.ocr.Pictures;
import dev.webctx.pdf.internal.ocr.Tesseract;
import dev.webctx.spi.Call;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.filter.MissingImageReaderException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.pdmodel.graphics.state.PDTextState;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;

/** Draws the pages of a PDF as grey pictures for OCR. A page that cannot be drawn fails, and never comes out blank. */
public final class PagePainter implements AutoCloseable {
    private static final double PIXELS_PER_POINT = 300 / 72.0;

    /** An A3 page at 300 dots an inch. Some scanners declare a point for each pixel, which would give many times more. */
    private static final double MAX_PIXELS = 18_000_000;

    private static final double MAX_SIDE_PIXELS = 30_000;

    private static final long HEAP_FOR_ONE_PAGE = 200 << 20;

    /** Admission goes by a file's size, and a page of 100 KB can take 100 MB while it is drawn. */
    private static final Semaphore ROOM = new Semaphore((int)
            Math.max(1, Math.min(Short.MAX_VALUE, Runtime.getRuntime().maxMemory() / HEAP_FOR_ONE_PAGE)));

    private final ExtractionBudget budget;
    private final PDDocument document;
    private final PDFRenderer renderer;
    private final FontCatalog fonts = new FontCatalog(/* withShapes= */ true);
    private boolean drewPicture;

    /** Opens a file whose text has been extracted. */
    public PagePainter(byte[] pdf, Call call) {
        budget = ExtractionBudget.forDrawing(call);
        try {
            document = new BoundedParser(pdf, budget).parse();
        } catch (IOException unreadable) {
            throw undrawable(unreadable);
        }
        renderer = new PDFRenderer(document) {
            @Override
            protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
                return new StrictDrawer(parameters);
            }
        };
        renderer.setSubsamplingAllowed(true);
        // To draw a note or a field, PDFBox may load a font of its own.
        renderer.setAnnotationsFilter(annotation -> false);
    }

    /**
     * Returns the page with this number, from one, as a PGM file.
     *
     * @throws WebContextException if it cannot be drawn whole, or in time
     */
    public byte[] paint(int number) {
        budget.resetBytes();
        drewPicture = false;
        waitForRoom();
        try {
            PDRectangle box = document.getPage(number - 1).getCropBox();
            double most = Math.min(
                    Math.sqrt(MAX_PIXELS / (box.getWidth() * box.getHeight())),
                    MAX_SIDE_PIXELS / Math.max(box.getWidth(), box.getHeight()));
            return toPgm(renderer.renderImage(number - 1, (float) Math.min(PIXELS_PER_POINT, most), ImageType.GRAY));
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError failure) {
            throw undrawable(failure);
        } finally {
            ROOM.release();
        }
    }

    @Override
    public void close() {
        try {
            document.close();
        } catch (IOException inMemory) {
            // Nothing but memory was held.
        }
    }

    private void waitForRoom() {
        try {
            while (!ROOM.tryAcquire(100, MILLISECONDS)) {
                budget.checkTime();
            }
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
            throw Tesseract.outOfTime();
        }
    }

    private byte[] toPgm(BufferedImage picture) throws IOException {
        byte[] pixels = ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
        if (!drewPicture && IntStream.range(1, pixels.length).allMatch(at -> pixels[at] == pixels[0])) {
            throw new IOException("The page's fonts have no shapes");
        }
        byte[] header = ("P5\n" + picture.getWidth() + " " + picture.getHeight() + "\n255\n").getBytes(US_ASCII);
        byte[] file = Arrays.copyOf(header, header.length + pixels.length);
        System.arraycopy(pixels, 0, file, header.length, pixels.length);
        return file;
    }

    private static WebContextException undrawable(Throwable failure) {

        if (failure instanceof LinkageError) {
            return new WebContextException(
                    Reason.UNSUPPORTED, "This Java runtime cannot draw a scan for OCR; use a full one", failure);
        }
        return failure instanceof MissingImageReaderException
                ? new WebContextException(
                        Reason.UNSUPPORTED,
                        "The scan is in JPEG 2000, which Java cannot decode; add jai-imageio-jpeg2000 or use another copy",
                        failure)
                : ExtractionBudget.explain(failure, "The scan is damaged and cannot be drawn; use another copy");
    }

    /** Keeps to the budget, loads fonts without the JVM's font mapper, and lets no picture fail in silence. */
    private final class StrictDrawer extends PageDrawer {
        StrictDrawer(PageDrawerParameters parameters) throws IOException {
            super(parameters);
        }

        @Override
        protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
            budget.checkTime();
            switch (operator.getName()) {
                case "Tf" -> setFont(operands);
                case "gs" -> {
                    COSDictionary state = PageScanner.resource(getResources(), COSName.EXT_G_STATE, operands);
                    if (state != null) {
                        state.removeItem(COSName.FONT);
                    }
                    super.processOperator(operator, operands);
                }
                default -> super.processOperator(operator, operands);
            }
        }

        @Override
        protected void showText(byte[] string) throws IOException {
            PDTextState state = getGraphicsState().getTextState();
            state.setFont(state.getFont() == null ? fonts.defaultFont() : state.getFont());
            super.showText(string);
        }

        /** PDFBox rounds down, and so would unfold a scan of 600 dots an inch in full, at four bytes a pixel. */
        @Override
        protected int getSubsampling(PDImage picture, AffineTransform placement) {
            double excess = (double) picture.getWidth() * picture.getHeight() / MAX_PIXELS;
            return Math.max(super.getSubsampling(picture, placement), (int) Math.ceil(Math.sqrt(excess)));
        }

        @Override
        public void drawImage(PDImage picture) throws IOException {
            Pictures.checkSize(picture.getWidth(), picture.getHeight());
            super.drawImage(picture);
            drewPicture = true;
        }

        @Override
        protected void operatorException(Operator operator, List<COSBase> operands, IOException failure)
                throws IOException {
            if (operator.getName().equals("Do") || operator.getName().equals("BI")) {
                throw failure;
            }
        }

        private void setFont(List<COSBase> operands) throws IOException {
            COSDictionary font = PageScanner.resource(getResources(), COSName.FONT, operands);
            PDTextState state = getGraphicsState().getTextState();
            state.setFont(font == null ? fonts.defaultFont() : fonts.font(font));
            if (operands.size() > 1 && operands.get(1) instanceof COSNumber size) {
                state.setFontSize(size.floatValue());
            }
        }
    }
}
