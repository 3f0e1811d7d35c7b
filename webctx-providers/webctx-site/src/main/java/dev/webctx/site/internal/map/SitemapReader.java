package dev.webctx.site.internal.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.common.url.Urls;
import dev.webctx.spi.Call;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jsoup.parser.Parser;

/**
 * Reads the addresses in a sitemap, a sitemap index or a plain list, gzipped or not. It scans rather than parses XML,
 * so it takes untidy files, needs constant memory, and knows nothing of DTDs or their entities.
 */
final class SitemapReader {
    private static final int MAX_ADDRESS = 4096;
    private static final int MAX_TAG = 64;
    private static final Pattern TAG = Pattern.compile("(/?)([\\w.-]+:)?([\\w.-]+)");
    private static final Pattern DECLARED_ENTITY = Pattern.compile("&(?!(amp|lt|gt|quot|apos);)[A-Za-z_][\\w.-]*+;");

    /** Takes addresses as they were written. Each method returns whether to read on. */
    interface Entries {
        boolean page(String address);

        boolean sitemap(String address);
    }

    private final Reader input;
    private final Entries entries;
    private final Call call;
    private final char[] buffer = new char[8192];
    private final StringBuilder text = new StringBuilder();
    private int position;
    private int filled;
    private long allowance;
    private boolean stopped;
    private boolean inMarkup;
    private boolean inMedia;
    private String entry = "";
    private String entryPrefix = "";

    private SitemapReader(InputStream input, Entries entries, Call call) {
        this.input = new InputStreamReader(input, UTF_8);
        this.entries = entries;
        this.call = call;
        this.allowance = call.limits().sitemapBytes();
    }

    /** Returns whether the whole file was read: it was not damaged, too large once inflated, or stopped. */
    static boolean read(byte[] file, Entries entries, Call call) {
        boolean gzipped = file.length > 1 && file[0] == 0x1F && file[1] == (byte) 0x8B;
        InputStream bytes = new ByteArrayInputStream(file);
        try (InputStream input = gzipped ? new GZIPInputStream(bytes) : bytes) {
            return new SitemapReader(input, entries, call).scan();
        } catch (IOException damaged) {
            return false;
        }
    }

    private boolean scan() throws IOException {
        for (int next = next(); next >= 0; next = next()) {
            if (next == '<') {
                inMarkup = true;
                markup();
            } else if (!inMarkup && (next == '\n' || next == '\r')) {
                endLine();
            } else {
                append(next);
            }
        }
        if (!inMarkup && !stopped) {
            endLine();
        }
        return !stopped;
    }

    private void endLine() {
        if (text.indexOf("://") > 0 && text.length() < MAX_ADDRESS) {
            String line = text.toString().strip();
            stopped = Urls.parse(line).isPresent() && !entries.page(line);
        }
        text.setLength(0);
    }

    private void markup() throws IOException {
        StringBuilder tag = new StringBuilder();
        for (int next = next(); next >= 0; next = next()) {
            if (next == '>') {
                Matcher name = TAG.matcher(tag);
                if (name.lookingAt()) {
                    element(name.group(1).isEmpty(), requireNonNullElse(name.group(2), ""), name.group(3));
                }
                return;
            }
            if (tag.length() < MAX_TAG) {
                tag.append((char) next);
            }
            if ("!--".contentEquals(tag) || "![CDATA[".contentEquals(tag)) {
                commentOrData(next == '[');
                return;
            }
        }
    }

    private void commentOrData(boolean isData) throws IOException {
        int closer = isData ? ']' : '-';
        int closers = 0;
        for (int next = next(); next >= 0 && !(next == '>' && closers >= 2); next = next()) {
            closers = next == closer ? closers + 1 : 0;
            if (isData) {
                append(next);
            }
        }
        if (isData && closers >= 2 && text.length() < MAX_ADDRESS) {
            text.setLength(text.length() - 2);
        }
    }

    private void element(boolean opens, String prefix, String writtenName) {
        String name = writtenName.toLowerCase(Locale.ROOT);
        if (name.equals("url") || name.equals("sitemap")) {
            entry = opens ? name : "";
            entryPrefix = prefix;
            inMedia = false;
        } else if (name.equals("image") || name.equals("video")) {
            inMedia = opens;
        } else if (name.equals("loc") && !opens && !inMedia && !entry.isEmpty() && prefix.equals(entryPrefix)) {
            location(text.toString());
        }
        text.setLength(0);
    }

    private void location(String written) {
        if (!written.isEmpty()
                && written.length() < MAX_ADDRESS
                && !DECLARED_ENTITY.matcher(written).find()) {
            // As in an attribute, the bare ampersand of "?a=1&copy=2" starts no entity.
            String address = (written.contains("&") ? Parser.unescapeEntities(written, true) : written).strip();
            stopped = !(entry.equals("url") ? entries.page(address) : entries.sitemap(address));
        }
    }

    private void append(int character) {
        if (text.length() < MAX_ADDRESS && !(text.isEmpty() && character <= ' ')) {
            text.append((char) character);
        }
    }

    private int next() throws IOException {
        if (position == filled && !stopped) {
            call.checkDeadline();
            position = 0;
            filled = Math.max(0, input.read(buffer, 0, (int) Math.max(1, Math.min(buffer.length, allowance))));
            allowance -= filled;
            stopped = allowance < 0;
        }
        return stopped || filled == 0 ? -1 : buffer[position++];
    }
}
