package dev.webctx.github;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.webctx.api.Limits;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides what a file's bytes are: text, a Git LFS pointer, a PDF for another reader, or nothing readable. */
final class Blobs {
    /** Git itself calls a file binary if this much of it holds a NUL. */
    private static final int SNIFFED_BYTES = 8_000;

    private static final Pattern LFS_POINTER = Pattern.compile(
            "version https://git-lfs\\.github\\.com/spec/v1\\s+(?:ext-\\S+ \\S+\\s+){0,9}oid \\S+\\s+size (\\d{1,18})\\s*");

    private final Address address;
    private final RawHost raw;
    private final Limits limits;

    Blobs(Address address, RawHost raw, Limits limits) {
        this.address = address;
        this.raw = raw;
        this.limits = limits;
    }

    Reading read(Place place, Response file) {
        Matcher pointer = LFS_POINTER.matcher(start(file));
        if (!pointer.matches()) {
            return content(place, file, raw.file(place));
        }
        long size = Long.parseLong(pointer.group(1));
        if (size > (Languages.isPdf(place.name()) ? limits.pdfBytes() : limits.pageBytes())) {
            throw new WebContextException(
                    Reason.TOO_LARGE,
                    "The file is in Git LFS and has " + size + " bytes, which is past the size limit; clone it");
        }
        URI url = raw.largeFile(place);
        Response stored = raw.download(url)
                .orElseThrow(() -> new WebContextException(
                        Reason.UNSUPPORTED, "The file is in Git LFS, and GitHub does not serve its content; clone it"));
        return content(place, stored, url);
    }

    private Reading content(Place place, Response file, URI source) {
        String start = start(file);
        if (start.startsWith("%PDF-")) {
            return Reading.redirectTo(source);
        }
        if (start.indexOf('\0') >= 0 || file.status() == 206) {
            throw new WebContextException(
                    Reason.UNSUPPORTED,
                    "The file is binary, or text in UTF-16, so it cannot be shown; download it instead");
        }
        return Reading.of(FilePages.file(address, place, file.text()));
    }

    private static String start(Response file) {
        return new String(file.body(), 0, Math.min(file.body().length, SNIFFED_BYTES), ISO_8859_1);
    }
}
