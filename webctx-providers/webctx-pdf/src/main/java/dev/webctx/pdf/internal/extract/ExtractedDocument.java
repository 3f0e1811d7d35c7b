package dev.webctx.pdf.internal.extract;

import dev.webctx.api.WebContextException;
import dev.webctx.pdf.internal.text.Bookmark;
import dev.webctx.pdf.internal.text.PageText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was taken out of a PDF.
 *
 * @param loss the first reason why some of its text is missing, if any is
 */
public record ExtractedDocument(
        List<PageText> pages,
        List<Bookmark> outline,
        PdfMetadata metadata,
        @Nullable WebContextException loss) {}
