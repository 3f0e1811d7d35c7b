package dev.webctx.office.internal.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.url.PercentEncoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/**
 * Reads the entries of a zip in memory, and bounds what they inflate to. The JDK's {@code ZipFile} needs a file, and its
 * stream can neither seek nor read all that Office programs write. Names are compared without case, as OOXML asks.
 */
public final class ZipArchive {
    private static final int MAX_ENTRIES = 50_000;
    /** An OpenDocument sheet takes up to 20 bytes of XML for a character of markdown. */
    private static final long MAX_INFLATED_BYTES = 400_000_000;
    /** Deflate reaches 1,000 only on one short run repeated; the dullest real sheet reaches about 300. */
    private static final int MAX_RATIO = 500;

    private static final int RATIO_COUNTS_FROM = 4_000_000;
    private static final int END_RECORD = 0x06054B50;
    private static final int END_LOCATOR_64 = 0x07064B50;
    private static final int DIRECTORY_RECORD = 0x02014B50;
    private static final long SEE_ZIP_64 = 0xFFFFFFFFL;
    private static final Pattern DOCUMENT_ENTRY =
            Pattern.compile("\\[Content_Types]\\.xml|_rels/|mimetypeapplication/|docProps/|(?:word|xl|ppt)/");

    private record Entry(boolean deflated, boolean encrypted, int checksum, int length, int header) {}

    private final ByteBuffer file;
    private final Runnable checkDeadline;
    private final Map<String, Entry> entries = new HashMap<>();
    private long inflated;

    /** Reads the directory. A zip that has none counts as empty, unless it starts like a document. */
    public ZipArchive(byte[] bytes, Runnable checkDeadline) {
        this.file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        this.checkDeadline = checkDeadline;
        int end = bytes.length - 22;
        while (end >= 0 && file.getInt(end) != END_RECORD) {
            end--;
        }
        if (end >= 0) {
            readDirectory(end);
        }
        String start = new String(bytes, 0, Math.min(bytes.length, 200), ISO_8859_1);
        if (entries.isEmpty() && DOCUMENT_ENTRY.matcher(start).find()) {
            throw OfficeFailures.damaged();
        }
    }

    /** Returns an archive without entries, for content that stands alone. */
    public static ZipArchive empty() {
        return new ZipArchive(new byte[0], () -> {});
    }

    /** Returns the name that a reference leads to from the entry that holds it. */
    public static String resolve(String holder, String reference) {
        String path = PercentEncoding.decode(reference.split("#", 2)[0]).replace('\\', '/');
        String folder = path.startsWith("/") ? "" : holder.substring(0, holder.lastIndexOf('/') + 1);
        Deque<String> segments = new ArrayDeque<>();
        for (String segment : (folder + path).split("/")) {
            if (segment.equals("..")) {
                segments.pollLast();
            } else if (!segment.isEmpty() && !segment.equals(".")) {
                segments.add(segment);
            }
        }
        return String.join("/", segments);
    }

    public boolean has(String name) {
        return entries.containsKey(key(name));
    }

    /** Walks an entry as XML, from its root element. */
    public void walk(String name, Consumer<XmlCursor> parser) {
        try (EntryStream entry = open(name)) {
            parser.accept(new XmlCursor(entry));
        }
    }

    /** Returns the root element of an entry, or {@link XmlElement#NONE} if there is no such entry. */
    public XmlElement tree(String name) {
        if (!has(name)) {
            return XmlElement.NONE;
        }
        try (EntryStream entry = open(name)) {
            return new XmlCursor(entry).element();
        }
    }

    /** Returns an entry that is to be converted whole. */
    public byte[] bytes(String name) {
        try (EntryStream entry = open(name)) {
            byte[] bytes = entry.readNBytes(MarkdownWriter.MAX_LENGTH);
            if (entry.read() >= 0) {
                throw OfficeFailures.tooLarge("has a part of over 20 MB");
            }
            return bytes;
        } catch (IOException malformed) {
            throw OfficeFailures.damaged();
        }
    }

    private EntryStream open(String name) {
        Entry entry = entries.get(key(name));
        if (entry == null) {
            throw OfficeFailures.damaged();
        }
        if (entry.encrypted) {
            throw OfficeFailures.locked();
        }
        int start = entry.header + 30 + file.getChar(entry.header + 26) + file.getChar(entry.header + 28);
        return new EntryStream(entry, new ByteArrayInputStream(file.array(), start, entry.length));
    }

    private void readDirectory(int end) {
        long start = unsigned(end + 16);
        if (end >= 20 && file.getInt(end - 20) == END_LOCATOR_64) {
            start = file.getLong(Math.toIntExact(file.getLong(end - 12)) + 48);
        }
        int at = (int) Math.min(start, end);
        for (int count = 1; file.getInt(at) == DIRECTORY_RECORD; count++) {
            if (count > MAX_ENTRIES) {
                throw OfficeFailures.tooLarge("has over 50,000 parts");
            }
            int nameLength = file.getChar(at + 28);
            int extra = at + 46 + nameLength;
            int extraEnd = extra + file.getChar(at + 30);
            entries.put(key(new String(file.array(), at + 46, nameLength, UTF_8)), entry(at, extra, extraEnd));
            at = extraEnd + file.getChar(at + 32);
        }
    }

    private Entry entry(int at, int extra, int extraEnd) {
        int field = extra;
        while (field < extraEnd && file.getChar(field) != 1) {
            field += 4 + file.getChar(field + 2);
        }
        // The zip64 field has, in this order, those of the three numbers that the record leaves to it.
        long[] numbers = {unsigned(at + 24), unsigned(at + 20), unsigned(at + 42)};
        int next = field + 4;
        for (int i = 0; i < numbers.length; i++) {
            if (numbers[i] == SEE_ZIP_64) {
                numbers[i] = file.getLong(next);
                next += Long.BYTES;
            }
        }
        return new Entry(
                file.getChar(at + 10) != 0,
                (file.getChar(at + 8) & 1) != 0,
                file.getInt(at + 16),
                Math.toIntExact(numbers[1]),
                Math.toIntExact(numbers[2]));
    }

    private long unsigned(int at) {
        return Integer.toUnsignedLong(file.getInt(at));
    }

    private static String key(String name) {
        return name.replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    /** Counts the bytes that really come, since an entry may lie about its size. */
    private final class EntryStream extends InputStream {
        private final Entry entry;
        private final Inflater inflater = new Inflater(true);
        private final InputStream content;
        private final CRC32 checksum = new CRC32();
        private long length;

        EntryStream(Entry entry, InputStream stored) {
            this.entry = entry;
            this.content = entry.deflated ? new InflaterInputStream(stored, inflater, 4096) : stored;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int offset, int wanted) throws IOException {
            checkDeadline.run();
            int count = content.read(target, offset, wanted);
            if (count < 0) {
                if ((int) checksum.getValue() != entry.checksum) {
                    throw OfficeFailures.damaged();
                }
                return count;
            }
            checksum.update(target, offset, count);
            length += count;
            inflated += count;
            if (inflated > MAX_INFLATED_BYTES) {
                throw OfficeFailures.tooLarge("inflates to over 400 MB");
            }
            if (entry.deflated && length > RATIO_COUNTS_FROM && length > MAX_RATIO * inflater.getBytesRead()) {
                throw OfficeFailures.tooLarge("inflates to over 500 times its size");
            }
            return count;
        }

        @Override
        public void close() {
            inflater.end();
        }
    }
}
