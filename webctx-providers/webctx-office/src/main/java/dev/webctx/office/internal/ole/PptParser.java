package dev.webctx.office.internal.ole;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.office.internal.content.ListCounter;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.TableBuilder;
import dev.webctx.office.internal.content.TextFlow;
import dev.webctx.office.internal.content.TextFormat;
import dev.webctx.office.internal.content.TextFormat.Flag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.apache.poi.ddf.EscherComplexProperty;
import org.apache.poi.ddf.EscherPropertyTypes;
import org.apache.poi.hslf.model.HeadersFooters;
import org.apache.poi.hslf.usermodel.HSLFGroupShape;
import org.apache.poi.hslf.usermodel.HSLFHyperlink;
import org.apache.poi.hslf.usermodel.HSLFObjectShape;
import org.apache.poi.hslf.usermodel.HSLFShape;
import org.apache.poi.hslf.usermodel.HSLFSlide;
import org.apache.poi.hslf.usermodel.HSLFSlideShow;
import org.apache.poi.hslf.usermodel.HSLFTable;
import org.apache.poi.hslf.usermodel.HSLFTableCell;
import org.apache.poi.hslf.usermodel.HSLFTextParagraph;
import org.apache.poi.hslf.usermodel.HSLFTextRun;
import org.apache.poi.hslf.usermodel.HSLFTextShape;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.sl.usermodel.AutoNumberingScheme;
import org.apache.poi.sl.usermodel.Placeholder;
import org.apache.poi.sl.usermodel.TextShape.TextPlaceholder;
import org.jspecify.annotations.Nullable;

/** Reads a PPT file's slides, with their speaker notes. */
final class PptParser {
    private static final Set<Placeholder> REPEATED =
            EnumSet.of(Placeholder.SLIDE_NUMBER, Placeholder.DATETIME, Placeholder.FOOTER, Placeholder.HEADER);

    private final OfficePage page;
    private final List<OfficeBlock> title = new ArrayList<>();

    private PptParser(OfficePage page) {
        this.page = page;
    }

    static void parse(DirectoryNode root, OfficePage page) throws IOException {
        int number = 0;
        for (HSLFSlide slide : new HSLFSlideShow(root).getSlides()) {
            number++;
            if (slide.isHidden()) {
                page.omit(Omission.HIDDEN_SLIDES);
                continue;
            }
            PptParser parser = new PptParser(page);
            List<OfficeBlock> content = parser.blocks(slide.getShapes());
            List<OfficeBlock> notes = slide.getNotes() == null
                    ? List.of()
                    : new PptParser(page).blocks(slide.getNotes().getShapes());
            page.addSlide(number, parser.title, content, notes);
            addFooter(slide, page);
            String place = "Slide " + number;
            slide.getComments().forEach(comment -> page.addComment(place, requireNonNullElse(comment.getText(), "")));
        }
    }

    /** POI looks to the first master to learn where the file keeps its footers. */
    private static void addFooter(HSLFSlide slide, OfficePage page) {
        HeadersFooters margins = slide.getSlideShow().getSlideMasters().isEmpty() ? null : slide.getHeadersFooters();
        if (margins != null && margins.isFooterVisible()) {
            page.addMargin(OfficeBlock.of(requireNonNullElse(margins.getFooterText(), "")));
        }
    }

    private List<OfficeBlock> blocks(List<HSLFShape> shapes) {
        List<OfficeBlock> blocks = new ArrayList<>();
        for (HSLFShape shape : shapes) {
            if (shape instanceof HSLFTable table) {
                blocks.addAll(table(table));
            } else if (shape instanceof HSLFGroupShape group) {
                blocks.addAll(blocks(group.getShapes()));
            } else if (shape instanceof HSLFObjectShape) {
                page.omit(Omission.EMBEDDED_OBJECTS);
            } else if (shape instanceof HSLFTextShape text && !REPEATED.contains(text.getPlaceholder())) {
                (isTitle(text) ? title : blocks).addAll(text(text));
            }
            // WordArt keeps its text among its properties.
            if (HSLFShape.getEscherProperty(shape.getEscherOptRecord(), EscherPropertyTypes.GEOTEXT__UNICODE)
                    instanceof EscherComplexProperty art) {
                blocks.addAll(OfficeBlock.of(new String(art.getComplexData(), UTF_16LE)));
            }
        }
        return blocks;
    }

    private List<OfficeBlock> table(HSLFTable source) {
        TableBuilder table = new TableBuilder();
        Set<HSLFTableCell> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int row = 0; row < source.getNumberOfRows(); row++) {
            for (int column = 0; column < source.getNumberOfColumns(); column++) {
                HSLFTableCell cell = source.getCell(row, column);
                if (cell != null && seen.add(cell)) {
                    table.cell(column, cell.getRowSpan(), text(cell));
                }
            }
            table.endRow();
        }
        return table.build();
    }

    private static boolean isTitle(HSLFTextShape shape) {
        return shape.getTextParagraphs().stream().anyMatch(line -> TextPlaceholder.isTitle(line.getRunType()));
    }

    /** Links are ranges of the shape's text, which need not agree with its runs. */
    private List<OfficeBlock> text(HSLFTextShape shape) {
        ListCounter counter = new ListCounter();
        NavigableMap<Integer, String> links = new TreeMap<>(Map.of(0, target(shape.getHyperlink())));
        for (HSLFHyperlink link : shape.getHyperlinks()) {
            links.put(link.getStartIndex(), target(link));
            links.putIfAbsent(link.getEndIndex(), "");
        }
        return TextFlow.collect(page, flow -> {
            int offset = 0;
            for (HSLFTextParagraph paragraph : shape.getTextParagraphs()) {
                for (HSLFTextRun run : paragraph) {
                    String text = run.getRawText().replace('\u000B', '\n');
                    for (int at = 0; at < text.length(); ) {
                        Integer change = links.higherKey(offset + at);
                        int end = change == null ? text.length() : Math.min(text.length(), change - offset);
                        String link =
                                requireNonNull(links.floorEntry(offset + at)).getValue();
                        flow.text(text.substring(at, end), format(run).linkedTo(link));
                        at = end;
                    }
                    offset += text.length();
                }
                endParagraph(paragraph, counter, flow);
            }
        });
    }

    private static void endParagraph(HSLFTextParagraph paragraph, ListCounter counter, TextFlow flow) {
        if (!flow.hasContent()) {
            return;
        }
        int level = ListCounter.clamp(paragraph.getIndentLevel());
        AutoNumberingScheme scheme = paragraph.isBullet() ? paragraph.getAutoNumberingScheme() : null;
        if (scheme == null) {
            counter.restart(level);
            flow.endParagraph(paragraph.isBullet() ? Role.bullet(level) : Role.BODY);
        } else {
            int start = requireNonNullElse(paragraph.getAutoNumberingStartAt(), 1);
            flow.endParagraph(counter.nextOnSlide(scheme.name(), level, start));
        }
    }

    /** A link to a slide has numbers in place of an address. */
    private static String target(@Nullable HSLFHyperlink link) {
        String address = link == null ? "" : requireNonNullElse(link.getAddress(), "");
        return address.contains(":") ? address : "";
    }

    private static TextFormat format(HSLFTextRun run) {
        return TextFormat.PLAIN
                .with(Flag.BOLD, run.isBold())
                .with(Flag.ITALIC, run.isItalic())
                .with(Flag.STRUCK, run.isStrikethrough())
                .withOffset(run.getSuperscript());
    }
}
