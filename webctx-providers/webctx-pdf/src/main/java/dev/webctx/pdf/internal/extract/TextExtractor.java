package dev.webctx.pdf.internal.extract;

import dev.webctx.api.WebContextException;
import dev.webctx.pdf.internal.font.FontCatalog;
import dev.webctx.pdf.internal.table.CellTag;
import dev.webctx.pdf.internal.text.Bookmark;
import dev.webctx.pdf.internal.text.PageText;
import dev.webctx.pdf.internal.text.Table;
import dev.webctx.spi.Call;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.jspecify.annotations.Nullable;

/** Opens a PDF and takes its text out page by page, keeping what it has when a page is damaged or time is short. */
public final class TextExtractor {
    private static final String DAMAGED = "The PDF is damaged or incomplete; use another copy";

    /** What a run of text weighs beside its characters, so that many tiny runs meet the limit too. */
    private static final int RUN_WEIGHT = 12;

    private final ExtractionBudget budget;
    private final List<PageText> pages = new ArrayList<>();
    private final FontCatalog fonts = new FontCatalog(/* withShapes= */ false);

    private long charactersLeft;
    private boolean fieldsAreStale;
    private @Nullable WebContextException loss;

    private TextExtractor(Call call) {
        this.budget = ExtractionBudget.forText(call);

        this.charactersLeft = call.limits().pageBytes();
    }

    /**
     * Returns what can be read of the file.
     *
     * @throws WebContextException if it is locked, or too damaged or too large to open
     */
    public static ExtractedDocument extract(byte[] pdf, Call call) {
        TextExtractor extractor = new TextExtractor(call);

        try (PDDocument document = new BoundedParser(pdf, extractor.budget).parse()) {
            return extractor.read(document);
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            throw ExtractionBudget.explain(failure, DAMAGED);
        }
    }

    private ExtractedDocument read(PDDocument document) {
        List<PDPage> pdfPages = new ArrayList<>();
        document.getPages().forEach(pdfPages::add);
        if (pdfPages.size() < document.getNumberOfPages()) {
            recordLoss(new IOException("Pages are missing"));
        }
        PdfMetadata metadata = optional(() -> PdfMetadata.of(document), PdfMetadata.NONE);
        List<Bookmark> outline = optional(() -> OutlineReader.of(document, pdfPages, budget), List.of());
        Map<COSDictionary, Map<Integer, CellTag>> tags =
                optional(() -> StructureTables.read(document, budget), Map.of());
        COSDictionary form = document.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.ACRO_FORM);
        fieldsAreStale = form != null && form.getBoolean(COSName.NEED_APPEARANCES, false);
        for (PDPage page : pdfPages) {
            if (!readPage(page, tags.getOrDefault(page.getCOSObject(), Map.of()))) {
                break;
            }
        }
        return new ExtractedDocument(pages, outline, metadata, loss);
    }

    /** Returns whether there is time and room for another page. */
    private boolean readPage(PDPage page, Map<Integer, CellTag> cellTags) {
        PageScanner scanner = new PageScanner(page, cellTags, fonts, budget);
        try {
            budget.resetBytes();
            budget.checkTime();
            scanner.scan(fieldsAreStale);
        } catch (IOException | RuntimeException | StackOverflowError failure) {
            recordLoss(failure);
            if (!budget.hasTime()) {
                return false;
            }
        }
        Table previous = pages.isEmpty() ? null : pages.get(pages.size() - 1).lastTable();
        PageText text = scanner.toPageText(pages.size() + 1, previous);
        charactersLeft -= text.characters() + (long) RUN_WEIGHT * scanner.runCount();
        if (charactersLeft < 0) {
            recordLoss(ExtractionBudget.tooLarge("holds more text than the limit for a page's size"));
            return false;
        }
        pages.add(text);
        return true;
    }

    /** The text is worth having even if its outline, tags or metadata are broken. */
    private <T> T optional(Supplier<T> part, T fallback) {
        try {
            budget.resetBytes();
            return part.get();
        } catch (RuntimeException | StackOverflowError broken) {
            return fallback;
        }
    }

    private void recordLoss(Throwable failure) {
        if (loss == null) {
            loss = ExtractionBudget.explain(failure, DAMAGED);
        }
    }
}
