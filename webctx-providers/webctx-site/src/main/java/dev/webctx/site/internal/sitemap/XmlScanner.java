package dev.webctx.site.internal.sitemap;

import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits text into tags and what stands between them. It scans rather than parses XML, so it takes untidy files, needs
 * constant memory, and knows nothing of DTDs or their entities. Text and tags are cut at {@link #MAX_LENGTH}.
 */
final class XmlScanner {
    static final int MAX_LENGTH = 4096;

    private static final Pattern TAG = Pattern.compile("(/?)([\\w.-]++:|)([\\w.-]++)");

    /**
     * A tag, with its local name in lower case, its attributes as written, and the text since the tag before it. Each line of a file
     * that has had no markup so far is the text of a tag with no name.
     */
    record Tag(String text, boolean opens, String prefix, String name, String attributes) {
        boolean isEmptyElement() {
            return attributes.endsWith("/");
        }
    }

    private final Reader input;
    private final Runnable checkDeadline;
    private final char[] buffer = new char[8192];
    private final StringBuilder text = new StringBuilder();
    private int position;
    private int filled;
    private long charactersLeft;
    private boolean hasMarkup;

    XmlScanner(Reader input, long maxCharacters, Runnable checkDeadline) {
        this.input = input;
        this.charactersLeft = maxCharacters;
        this.checkDeadline = checkDeadline;
    }

    /** Returns the next tag, or null at the end of the file or at the limit. */
    @Nullable
    Tag nextTag() throws IOException {
        for (int next = next(); next >= 0; next = next()) {
            if (next == '<') {
                hasMarkup = true;
                Tag tag = readMarkup();
                if (tag != null) {
                    return tag;
                }
            } else if (!hasMarkup && (next == '\n' || next == '\r')) {
                return takeLine();
            } else {
                append(next);
            }
        }
        return hasMarkup || isPastLimit() || text.isEmpty() ? null : takeLine();
    }

    boolean isPastLimit() {
        return charactersLeft < 0;
    }

    /** Returns null for markup that is no tag. */
    private @Nullable Tag readMarkup() throws IOException {
        StringBuilder tag = new StringBuilder();
        for (int next = next(); next >= 0; next = next()) {
            if (next == '>') {
                Matcher parts = TAG.matcher(tag);
                if (!parts.lookingAt()) {
                    return null;
                }
                String name = parts.group(3).toLowerCase(Locale.ROOT);
                return new Tag(takeText(), parts.group(1).isEmpty(), parts.group(2), name, tag.substring(parts.end()));
            }
            if (tag.length() < MAX_LENGTH) {
                tag.append((char) next);
            }
            if ("!--".contentEquals(tag) || "![CDATA[".contentEquals(tag)) {
                readCommentOrData(next == '[');
                return null;
            }
        }
        return null;
    }

    private Tag takeLine() {
        return new Tag(takeText(), false, "", "", "");
    }

    private void readCommentOrData(boolean isData) throws IOException {
        int closer = isData ? ']' : '-';
        int closers = 0;
        for (int next = next(); next >= 0 && !(next == '>' && closers >= 2); next = next()) {
            closers = next == closer ? closers + 1 : 0;
            if (isData) {
                append(next);
            }
        }
        if (isData && closers >= 2 && text.length() < MAX_LENGTH) {
            text.setLength(text.length() - 2);
        }
    }

    private void append(int character) {
        if (text.length() < MAX_LENGTH && !(text.isEmpty() && character <= ' ')) {
            text.append((char) character);
        }
    }

    private String takeText() {
        String taken = text.toString();
        text.setLength(0);
        return taken;
    }

    private int next() throws IOException {
        if (position == filled && !isPastLimit()) {
            checkDeadline.run();
            position = 0;
            filled = Math.max(0, input.read(buffer, 0, (int) Math.max(1, Math.min(buffer.length, charactersLeft))));
            charactersLeft -= filled;
        }
        return isPastLimit() || filled == 0 ? -1 : buffer[position++];
    }
}
