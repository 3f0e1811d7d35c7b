package dev.webctx.office.internal.html;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.TextDecoder;
import dev.webctx.kit.text.Texts;
import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.container.ZipArchive;
import dev.webctx.office.internal.content.OfficePage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads an e-book's chapters in the order of its spine. Each starts with a heading, and is an anchor {@code chapter=N}. */
public final class EpubParser {
    private static final String CONTAINER = "META-INF/container.xml";

    /** XHTML may close any element in its own tag, which in HTML would leave it open. */
    private static final Pattern SELF_CLOSED = Pattern.compile("<(?!br\\b)([a-zA-Z][\\w:-]*+)([^<>]*+)(?<=/)>");

    private final ZipArchive zip;
    private final OfficePage page;
    private final Map<String, String> titles = new HashMap<>();
    private final Set<String> encrypted = new HashSet<>();

    private EpubParser(ZipArchive zip, OfficePage page) {
        this.zip = zip;
        this.page = page;
    }

    /** Returns false if the zip is no e-book. */
    public static boolean parse(ZipArchive zip, OfficePage page) {
        XmlElement container = zip.tree(CONTAINER);
        if (container.exists()) {
            new EpubParser(zip, page).readBook(container.find("rootfile").attribute("full-path"));
        }
        return container.exists();
    }

    private void readBook(String packageName) {
        XmlElement book = zip.tree(packageName);
        if (!book.exists()) {
            throw OfficeFailures.damaged();
        }
        page.offerTitle(book.find("metadata").find("title")::text);
        page.language(book.find("metadata").find("language").text());
        for (XmlElement reference : zip.tree("META-INF/encryption.xml").findAll("CipherReference")) {
            encrypted.add(ZipArchive.resolve("", reference.attribute("URI")));
        }
        Map<String, String> documents = new HashMap<>();
        for (XmlElement item : book.findAll("item")) {
            String name = ZipArchive.resolve(packageName, item.attribute("href"));
            if (item.attribute("media-type").contains("html")) {
                documents.put(item.attribute("id"), name);
            }
            if (item.attribute("media-type").contains("dtbncx")
                    || item.attribute("properties").contains("nav")) {
                readContents(name);
            }
        }
        int number = 0;
        for (XmlElement reference : book.findAll("itemref")) {
            String name = documents.remove(reference.attribute("idref"));
            number++;
            if (name != null) {
                readChapter(name, number);
            }
        }
    }

    /** Takes the titles from either kind of table of contents. They are not worth failing for. */
    private void readContents(String name) {
        try {
            XmlElement contents = zip.tree(name);
            contents.find("nav").findAll("a").forEach(link -> addTitle(name, link.attribute("href"), link.text()));
            addTitles(name, contents);
        } catch (WebContextException malformed) {
            page.checkDeadline();
        }
    }

    private void addTitles(String name, XmlElement parent) {
        for (XmlElement point : parent.findAll("navPoint")) {
            String reference = point.child("content").attribute("src");
            addTitle(name, reference, point.child("navLabel").text());
            addTitles(name, point);
        }
    }

    private void addTitle(String holder, String reference, String title) {
        titles.putIfAbsent(ZipArchive.resolve(holder, reference), Texts.oneLine(title));
    }

    private void readChapter(String name, int number) {
        if (encrypted.contains(name)) {
            throw OfficeFailures.locked();
        }
        String xhtml = TextDecoder.decode(zip.bytes(name), "application/xhtml+xml");
        String html = SELF_CLOSED.matcher(xhtml).replaceAll("<$1$2></$1>");
        Page chapter = HtmlParts.convertWhole(
                HtmlParts.withStyleSheets(html, reference -> styleSheet(ZipArchive.resolve(name, reference))), page);
        if (chapter.markdown().isBlank()) {
            return;
        }
        String fragment = "chapter=" + number;
        List<Anchor> anchors = new ArrayList<>();
        for (Anchor anchor : chapter.anchors()) {
            anchors.add(new Anchor(anchor.offset(), fragment + "&" + anchor.fragment()));
        }
        if (chapter.markdown().startsWith("#")) {
            anchors.add(new Anchor(0, fragment));
        } else {
            String title = titles.getOrDefault(name, "");
            page.addSection(title.isEmpty() ? "Section " + number : title, fragment);
        }
        page.addConverted(chapter.markdown(), anchors);
    }

    private String styleSheet(String name) {
        return zip.has(name) && !encrypted.contains(name) ? TextDecoder.decode(zip.bytes(name), "text/css") : "";
    }
}
