package dev.webctx.pdf.internal.extract;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import java.time.Duration;

/** The time and the decompressed bytes that reading one PDF may take. Not thread-safe. */
final class ExtractionBudget {
    private static final int MEGABYTES_PER_PAGE = 64;

    private final Call call;
    private final Duration reserve;
    private final boolean allowsPictures;
    private long bytesLeft;

    private ExtractionBudget(Call call, Duration reserve, boolean allowsPictures) {
        this.call = call;
        this.reserve = reserve;
        this.allowsPictures = allowsPictures;
        resetBytes();
    }

    /** The last third of the time is for laying out and handing over what was extracted. */
    static ExtractionBudget forText(Call call) {
        return new ExtractionBudget(call, call.remaining().dividedBy(3), false);
    }

    /** OCR gives so little text that a tenth is enough for that. */
    static ExtractionBudget forDrawing(Call call) {
        return new ExtractionBudget(call, call.remaining().dividedBy(10), true);
    }

    boolean allowsPictures() {
        return allowsPictures;
    }

    /** Starts a page, or another step whose streams are let go together. */
    void resetBytes() {
        bytesLeft = MEGABYTES_PER_PAGE << 20;
    }

    void spendBytes(long bytes) {
        bytesLeft -= bytes;
        if (bytesLeft < 0) {
            throw tooLarge("expands to more than " + MEGABYTES_PER_PAGE + " MB");
        }
    }

    /** Checks the call's own deadline, for work that may use the reserve. */
    void checkDeadline() {
        call.checkDeadline();
    }

    boolean hasTime() {
        call.checkDeadline();
        return call.remaining().compareTo(reserve) > 0;
    }

    void checkTime() {
        if (!hasTime()) {
            throw new WebContextException(Reason.TIMEOUT, "The PDF could not be read in time; allow a longer timeout");
        }
    }

    /** Returns what a failure in PDFBox means, which is damage unless it ran into a limit. */
    static WebContextException explain(Throwable failure, String damage) {
        if (failure instanceof WebContextException explained) {
            return explained;
        }
        // PDFBox sizes some arrays by numbers that the file declares.
        return failure instanceof OutOfMemoryError
                ? tooLarge("needs more memory than there is")
                : new WebContextException(Reason.FAILED, damage, failure);
    }

    static WebContextException tooLarge(String why) {
        return new WebContextException(Reason.TOO_LARGE, "Part of the PDF " + why + "; use another source");
    }
}
