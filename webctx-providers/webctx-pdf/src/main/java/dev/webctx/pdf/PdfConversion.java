package dev.webctx.pdf;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.common.text.Texts;
import dev.webctx.pdf.extract.Extraction;
import dev.webctx.pdf.extract.Extractor;
import dev.webctx.pdf.extract.Metadata;
import dev.webctx.pdf.layout.Block;
import dev.webctx.pdf.layout.Blocks;
import dev.webctx.pdf.layout.Line;
import dev.webctx.pdf.layout.LineNumbers;
import dev.webctx.pdf.layout.ReadingOrder;
import dev.webctx.pdf.layout.RunningText;
import dev.webctx.pdf.layout.Sheet;
import dev.webctx.pdf.markdown.MarkdownWriter;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Takes a PDF through extraction, layout and writing, and judges whether what came out is its content. */
final class PdfConversion {
    private static final int MAX_TITLE_LENGTH = 200;

    private PdfConversion() {}

    static Reading convert(Response response, Call call) {
        Extraction pdf = Extractor.extract(response.body(), call);
        List<Sheet> sheets = RunningText.removeFrom(pdf.sheets(), call::checkDeadline);
        long pictured = sheets.stream().filter(Sheet::isPictureOfText).count();
        boolean hasText = sheets.stream().anyMatch(sheet -> !sheet.runs().isEmpty());
        if (!hasText && pdf.loss() != null) {
            throw pdf.loss();
        }
        if (pictured > 0 && (!hasText || pictured >= 0.8 * sheets.size())) {
            return Reading.gaveUp(
                    Reason.UNSUPPORTED, "The PDF is scanned, or its text is only drawn, so reading it takes OCR");
        }
        if (!hasText) {
            return sheets.stream().anyMatch(sheet -> sheet.pictureShare() > 0)
                    ? Reading.gaveUp(Reason.UNSUPPORTED, "The PDF is scanned: it holds pictures and no text")
                    : Reading.of(Page.builder(response.url(), "").build());
        }

        List<Line> lines = new ArrayList<>();
        for (Sheet sheet : sheets) {
            lines.addAll(ReadingOrder.of(LineNumbers.removeFrom(sheet), call::checkDeadline));
        }
        List<Block> blocks = Blocks.of(lines, pdf.outline(), call::checkDeadline);
        Metadata declared = pdf.metadata();
        // A cover or a plate is no loss of text, but many such pages are.
        boolean partlyScanned = pictured > 0.25 * sheets.size();
        return Reading.of(MarkdownWriter.write(response.url(), blocks, call::checkDeadline)
                .title(declared.title() != null ? declared.title() : printedTitle(blocks))
                .description(declared.subject())
                .language(declared.language())
                .published(declared.created())
                .truncated(pdf.loss() != null || partlyScanned)
                .build());
    }

    /** Returns the largest text of the first page that has any, if it stands out. */
    private static String printedTitle(List<Block> blocks) {
        int firstPage = blocks.get(0).first().page();
        List<Block> opening = blocks.stream()
                .takeWhile(block -> block.first().page() == firstPage)
                .toList();
        Block largest =
                Collections.max(opening, comparingDouble(block -> block.first().size()));
        boolean standsOut = largest.kind() == Block.Kind.HEADING
                || opening.stream()
                        .anyMatch(block ->
                                block.first().size() * 1.2 < largest.first().size());
        String text = Texts.oneLine(largest.lines().stream().map(Line::text).collect(joining(" ")));
        return standsOut && text.length() <= MAX_TITLE_LENGTH ? text : "";
    }
}
