package dev.webctx.site.internal.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;

/** Reads {@code objects.inv}, in which Sphinx and mkdocstrings list every page, label and API name with its URL. */
final class Inventory {
    private static final String SIGNATURE = "# Sphinx inventory version 2";
    private static final int HEADER_LINES = 4;
    private static final int MAX_INFLATED_BYTES = 16 << 20;
    private static final int MAX_LINE = 1000;
    private static final Pattern LINE = Pattern.compile("(.+?) ([^ :]++:\\S++) -?\\d++ (\\S*+) (.*)");
    private static final Pattern MINOR_ROLE = Pattern.compile("std:(doc|label|token)|.*(Param|:parameter|:param)");

    private final byte[] lines;

    /** One line. The address is relative to the manual's root, and the title is the name unless one was given. */
    record Entry(String name, String role, String address, String title) {
        boolean isPage() {
            return role.equals("std:doc");
        }
    }

    private Inventory(byte[] lines) {
        this.lines = lines;
    }

    /** Returns the inventory as far as its size limit, or nothing for another or a damaged file. */
    static Optional<Inventory> of(byte[] file) {
        if (!new String(file, 0, Math.min(file.length, SIGNATURE.length()), ISO_8859_1).equals(SIGNATURE)) {
            return Optional.empty();
        }
        int start = 0;
        for (int line = 0; line < HEADER_LINES && start < file.length; start++) {
            line += file[start] == '\n' ? 1 : 0;
        }
        try (InputStream inflated =
                new InflaterInputStream(new ByteArrayInputStream(file, start, file.length - start))) {
            return Optional.of(new Inventory(inflated.readNBytes(MAX_INFLATED_BYTES)));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    /** Returns whether a role is that of a name which people look up, unlike a label or a parameter. */
    static boolean definesName(String role) {
        return !MINOR_ROLE.matcher(role).matches();
    }

    Stream<Entry> entries() {
        return new BufferedReader(new InputStreamReader(new ByteArrayInputStream(lines), UTF_8))
                .lines()
                .filter(line -> line.length() < MAX_LINE)
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .map(Inventory::entry);
    }

    /** Adds the pages, the labelled headings and the API names. */
    void addTo(Manual manual) {
        entries().filter(Entry::isPage).forEach(entry -> manual.page(entry.address, entry.title));
        entries().forEach(entry -> {
            String anchor = Manual.anchor(entry.address);
            if (definesName(entry.role)) {
                manual.index.definition(manual.page(entry.address, ""), anchor, entry.name, entry.name);
            } else if (entry.role.equals("std:label")
                    && !entry.title.equals(entry.name)
                    && entry.address.contains("#")) {
                manual.index.section(manual.page(entry.address, ""), anchor, entry.title, "");
            }
        });
    }

    private static Entry entry(Matcher line) {
        String name = line.group(1);
        String address = line.group(3);
        return new Entry(
                name,
                line.group(2),
                address.endsWith("$") ? address.substring(0, address.length() - 1) + name : address,
                line.group(4).equals("-") ? name : line.group(4));
    }
}
