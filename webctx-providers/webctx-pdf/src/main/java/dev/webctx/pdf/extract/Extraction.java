package dev.webctx.pdf.extract;

import dev.webctx.api.WebContextException;
import dev.webctx.pdf.layout.Bookmark;
import dev.webctx.pdf.layout.Sheet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was taken out of a PDF.
 *
 * @param loss the first reason why some of its text is missing, if any is
 */
public record Extraction(
        List<Sheet> sheets,
        List<Bookmark> outline,
        Metadata metadata,
        @Nullable WebContextException loss) {}
