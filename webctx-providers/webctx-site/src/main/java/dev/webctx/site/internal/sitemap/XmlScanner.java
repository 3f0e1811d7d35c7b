package dev.webctx.site.internal.sitemap;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits text into tags and what stands between them. It scans rather than parses XML, so it takes untidy files, needs
 * constant memory, and knows nothing of DTDs or their entities. Text and tags are cut at {@link #MAX_LENGTH}.
 */
final class XmlScanner {
    static final int MAX_LENGTH = 4096;

    private static final Pattern TAG = Pattern.compile("(/?)([\\w.-]++:)?([\\w.-]++)");

    /** A tag, with its local name in lower case, and its attributes as written. */
    record Tag(boolean opens, String prefix, String name, String attributes) {
        boolean isEmptyElement() {
            return attributes.endsWith("/");
        }
    }

    /** Each method returns whether to read on. */
    interface Handler {
        /** Takes a tag, with the text since the tag before it. */
        boolean tag(Tag tag, String textBefore);

        /** Takes a line of a file that has had no markup so far. */
        boolean plainLine(String line);
    }

    private final Reader input;
    private final Handler handler;
    private final Runnable checkDeadline;
    private final char[] buffer = new char[8192];
    private final StringBuilder text = new StringBuilder();
    private int position;
    private int filled;
    private long charactersLeft;
    private boolean stopped;

    XmlScanner(Reader input, long maxCharacters, Handler handler, Runnable checkDeadline) {
        this.input = input;
        this.charactersLeft = maxCharacters;
        this.handler = handler;
        this.checkDeadline = checkDeadline;
    }

    /** Returns whether the end was reached, before the limit and without the handler's stopping it. */
    boolean scan() throws IOException {
        boolean hasMarkup = false;
        for (int next = next(); next >= 0; next = next()) {
            if (next == '<') {
                hasMarkup = true;
                readMarkup();
            } else if (!hasMarkup && (next == '\n' || next == '\r')) {
                stopped = !handler.plainLine(takeText());
            } else {
                append(next);
            }
        }
        return !stopped && (hasMarkup || handler.plainLine(takeText()));
    }

    private void readMarkup() throws IOException {
        StringBuilder tag = new StringBuilder();
        for (int next = next(); next >= 0; next = next()) {
            if (next == '>') {
                Matcher parts = TAG.matcher(tag);
                if (parts.lookingAt()) {
                    String prefix = requireNonNullElse(parts.group(2), "");
                    String name = parts.group(3).toLowerCase(Locale.ROOT);
                    stopped = !handler.tag(
                            new Tag(parts.group(1).isEmpty(), prefix, name, tag.substring(parts.end())), takeText());
                }
                return;
            }
            if (tag.length() < MAX_LENGTH) {
                tag.append((char) next);
            }
            if ("!--".contentEquals(tag) || "![CDATA[".contentEquals(tag)) {
                readCommentOrData(next == '[');
                return;
            }
        }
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
        if (position == filled && !stopped) {
            checkDeadline.run();
            position = 0;
            filled = Math.max(0, input.read(buffer, 0, (int) Math.max(1, Math.min(buffer.length, charactersLeft))));
            charactersLeft -= filled;
            stopped = charactersLeft < 0;
        }
        return stopped || filled == 0 ? -1 : buffer[position++];
    }
}
