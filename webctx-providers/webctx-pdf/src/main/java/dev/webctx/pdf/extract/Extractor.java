package dev.webctx.pdf.extract;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.pdf.layout.Bookmark;
import dev.webctx.pdf.layout.Sheet;
import dev.webctx.spi.Call;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.jspecify.annotations.Nullable;

/** Opens a PDF and takes its text out page by page, keeping what it has when a page is damaged or time is short. */
public final class Extractor {
    /** Held here because java.util.logging forgets the level of a logger that nobody holds. */
    private static final List<Logger> LOGGERS =
            List.of(Logger.getLogger("org.apache.pdfbox"), Logger.getLogger("org.apache.fontbox"));

    /** What a run of text weighs beside its characters, so that many tiny runs meet the limit too. */
    private static final int RUN_WEIGHT = 12;

    static {
        // PDFBox warns of every flaw that it gets past, by default on standard error.
        LOGGERS.stream().filter(logger -> logger.getLevel() == null).forEach(logger -> logger.setLevel(Level.OFF));
    }

    private final Allowance allowance;
    private final List<Sheet> sheets = new ArrayList<>();
    private long charactersLeft;
    private @Nullable WebContextException loss;

    private Extractor(Call call) {
        this.allowance = new Allowance(call);
        this.charactersLeft = call.limits().pageBytes();
    }

    /**
     * Returns what can be read of the file.
     *
     * @throws WebContextException if it is locked, or too damaged or too large to open
     */
    public static Extraction extract(byte[] pdf, Call call) {
        Extractor extractor = new Extractor(call);
        StandInFonts.enter();
        try (PDDocument document = new BoundedParser(pdf, extractor.allowance).parse()) {
            return extractor.read(document);
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            throw explain(failure);
        } finally {
            StandInFonts.leave();
        }
    }

    private Extraction read(PDDocument document) {
        List<PDPage> pages = new ArrayList<>();
        document.getPages().forEach(pages::add);
        if (pages.size() < document.getNumberOfPages()) {
            lose(new IOException("Pages are missing"));
        }
        Metadata metadata = optional(() -> Metadata.of(document), Metadata.NONE);
        List<Bookmark> outline = optional(() -> Outline.of(document, pages, allowance), List.of());
        Typefaces typefaces = new Typefaces();
        for (PDPage page : pages) {
            if (!readPage(page, typefaces)) {
                break;
            }
        }
        return new Extraction(sheets, outline, metadata, loss);
    }

    /** Returns whether there is time and room for another page. */
    private boolean readPage(PDPage page, Typefaces typefaces) {
        PageScanner scanner = new PageScanner(page, typefaces, allowance);
        try {
            allowance.renewBytes();
            allowance.checkTime();
            scanner.scan();
        } catch (IOException | RuntimeException | StackOverflowError failure) {
            lose(failure);
            if (!allowance.hasTime()) {
                return false;
            }
        }
        Sheet sheet = scanner.sheet(sheets.size() + 1);
        charactersLeft -= sheet.characters() + (long) RUN_WEIGHT * sheet.runs().size();
        if (charactersLeft < 0) {
            lose(Allowance.tooLarge("holds more text than the limit for a page's size"));
            return false;
        }
        sheets.add(sheet);
        return true;
    }

    /** The text is worth having even if its outline or metadata is broken. */
    private <T> T optional(Supplier<T> part, T fallback) {
        try {
            allowance.renewBytes();
            return part.get();
        } catch (RuntimeException | StackOverflowError broken) {
            return fallback;
        }
    }

    private void lose(Throwable failure) {
        if (loss == null) {
            loss = explain(failure);
        }
    }

    private static WebContextException explain(Throwable failure) {
        if (failure instanceof WebContextException explained) {
            return explained;
        }
        // PDFBox sizes some arrays by numbers that the file declares.
        return failure instanceof OutOfMemoryError
                ? Allowance.tooLarge("needs more memory than there is")
                : new WebContextException(Reason.FAILED, "The PDF is damaged or incomplete; use another copy", failure);
    }
}
