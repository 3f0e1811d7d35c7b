package dev.webctx.office.internal;

import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.format.FileNames;
import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.container.ZipArchive;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.html.EpubParser;
import dev.webctx.office.internal.html.MhtmlParser;
import dev.webctx.office.internal.odf.OdfParser;
import dev.webctx.office.internal.ole.OleParser;
import dev.webctx.office.internal.ooxml.OoxmlParser;
import dev.webctx.office.internal.rtf.RtfParser;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import java.io.IOException;

/** Runs the parser that a file needs, and decides what its failure means. */
public final class OfficeConverter {
    private OfficeConverter() {}

    /** Answers "not mine" for a zip or an OLE file that is no document. */
    public static Reading convert(Envelope envelope, Response response, ReadOptions options, Call call) {
        OfficePage page = new OfficePage(response.url(), options, call::checkDeadline);
        WebContextException failure = null;
        try {
            if (!parse(envelope, response.body(), page)) {
                return Reading.notMine();
            }
        } catch (WebContextException known) {
            failure = known;
        } catch (IOException | RuntimeException | StackOverflowError fault) {
            // POI reports most damage by unchecked exceptions, and follows records that hold themselves.
            failure = OfficeFailures.damaged();
            failure.addSuppressed(fault);
        }
        call.checkDeadline();
        if (failure != null && page.isEmpty()) {
            throw failure;
        }
        return Reading.of(page.finish(FileNames.of(response), failure));
    }

    private static boolean parse(Envelope envelope, byte[] file, OfficePage page) throws IOException {
        switch (envelope) {
            case ZIP -> {
                ZipArchive zip = new ZipArchive(file, page::checkDeadline);
                return EpubParser.parse(zip, page) || OoxmlParser.parse(zip, page) || OdfParser.parse(zip, page);
            }
            case OLE -> {
                return OleParser.parse(file, page);
            }
            case RTF -> RtfParser.parse(file, page);
            case FLAT_ODF -> OdfParser.parseFlat(file, page);
            case OFFICE_XML -> throw OfficeFailures.unsupported("an Office file saved as XML", "DOCX or XLSX");
            case MIME -> MhtmlParser.parse(file, page);
        }
        return true;
    }
}
