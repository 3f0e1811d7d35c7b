package dev.webctx.internal.request;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.webctx.api.Limits;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.admission.AdmissionControl;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the body that follows a response's head: whole, decompressed, and never more of it than its limit. */
record BodyReader(Request request, Response head, Limits limits) {
    private static final int CHUNK = 64 * 1024;
    private static final int MEGABYTE = 1024 * 1024;
    private static final int SNIFFED_BYTES = 1024;
    /** PDFs and Office files hold their pictures, and so have the larger limit. */
    private static final Pattern DOCUMENT_TYPE = Pattern.compile("/pdf$|officedocument|opendocument|epub");

    private static final Pattern DOCUMENT_START = Pattern.compile(
            "(?s)%PDF-|^PK.*(?:Content_Types|_rels/|docProps/|mimetype|(?:word|xl|ppt)/)|^\\xD0\\xCF|^\\{\\\\rtf|multipart/related");
    private static final Pattern LENGTH = Pattern.compile("\\d{1,18}");

    private static final Pattern RANGE_FROM_START = Pattern.compile("(?i)bytes[ =]0-(\\d{1,18})/(\\d{1,18})");

    byte[] read(InputStream raw, AdmissionControl.RequestSlot slot) throws IOException {
        if (head.status() == 206 && !request.headers().containsKey("Range")) {
            requireWholeRange();
        }
        long declared = declaredLength();
        if (declared > request.maxBytes().orElse(Math.max(limits.pageBytes(), limits.pdfBytes()))) {
            throw tooLarge(limit(new byte[0]));
        }
        try (InputStream body = ContentEncodings.decode(head, raw)) {
            byte[] first = body.readNBytes(CHUNK);
            long size = Math.max(first.length, declared);
            boolean fitsAnyLimit = first.length < CHUNK
                    && size <= request.maxBytes().orElse(Math.min(limits.pageBytes(), limits.pdfBytes()));
            if (!head.isSuccess() || fitsAnyLimit) {
                return first;
            }
            int limit = limit(first);
            if (size > limit) {
                throw tooLarge(limit);
            }
            return first.length < CHUNK ? first : withRest(first, body, limit, slot);
        }
    }

    /** A 206 that was not asked for is only a part of the page, unless its range says that it is all of it. */
    private void requireWholeRange() {
        Matcher range =
                RANGE_FROM_START.matcher(head.header("Content-Range").orElse("").strip());
        if (!range.matches() || Long.parseLong(range.group(1)) + 1 != Long.parseLong(range.group(2))) {
            throw new WebContextException(
                    Reason.FAILED,
                    Urls.host(head.url()) + " sent only a part of the page (HTTP 206), though all of it was asked for;"
                            + " use another source");
        }
    }

    /** Only these further chunks count against the budget, so that small pages never wait for large ones. */
    private static byte[] withRest(byte[] first, InputStream body, int limit, AdmissionControl.RequestSlot slot)
            throws IOException {
        List<ByteBuffer> chunks = new ArrayList<>(List.of(ByteBuffer.wrap(first)));
        long size = first.length;
        for (int count = CHUNK; count == CHUNK; ) {
            slot.reserve(CHUNK);
            byte[] chunk = new byte[CHUNK];
            count = body.readNBytes(chunk, 0, CHUNK);
            size += count;
            if (size > limit) {
                throw tooLarge(limit);
            }
            chunks.add(ByteBuffer.wrap(chunk, 0, count));
        }
        ByteBuffer whole = ByteBuffer.allocate((int) size);
        chunks.forEach(whole::put);
        return whole.array();
    }

    private int limit(byte[] start) {
        boolean document = DOCUMENT_TYPE.matcher(head.mediaType()).find()
                || DOCUMENT_START
                        .matcher(new String(start, 0, Math.min(start.length, SNIFFED_BYTES), ISO_8859_1))
                        .find();
        return request.maxBytes().orElse(document ? limits.pdfBytes() : limits.pageBytes());
    }

    private long declaredLength() {
        String length = head.header("Content-Length").orElse("");
        return head.isSuccess() && LENGTH.matcher(length).matches() ? Long.parseLong(length) : 0;
    }

    private static WebContextException tooLarge(int limit) {
        String size = limit % MEGABYTE == 0 ? limit / MEGABYTE + " MB" : limit + " bytes";
        return new WebContextException(
                Reason.TOO_LARGE, "The response is larger than " + size + "; use a smaller source or raise the limit");
    }
}
