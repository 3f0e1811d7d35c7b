package dev.webctx.office.internal.rtf;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.MarkedTables;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.TextFlow;
import dev.webctx.office.internal.content.TextFormat;
import dev.webctx.office.internal.content.TextFormat.Flag;
import dev.webctx.office.internal.html.Equations;
import dev.webctx.office.internal.rtf.RtfToken.Bytes;
import dev.webctx.office.internal.rtf.RtfToken.Group;
import dev.webctx.office.internal.rtf.RtfToken.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads one run of paragraphs: the body, or a note, text box, header or label within it. */
final class RtfStory {
    private static final Map<String, String> CHARACTERS = Map.ofEntries(
            Map.entry("tab", "\t"),
            Map.entry("line", "\n"),
            Map.entry("~", " "),
            Map.entry("_", "-"),
            Map.entry("emspace", " "),
            Map.entry("enspace", " "),
            Map.entry("emdash", "—"),
            Map.entry("endash", "–"),
            Map.entry("bullet", "•"),
            Map.entry("lquote", "‘"),
            Map.entry("rquote", "’"),
            Map.entry("ldblquote", "“"),
            Map.entry("rdblquote", "”"));

    private final RtfDefinitions definitions;
    private final OfficePage page;
    private final MarkedTables tables;
    private final TextFlow flow;
    /** A character may take two bytes, of which either may be escaped. */
    private final StringBuilder bytes = new StringBuilder();

    private RtfState state;
    private RtfRow row = new RtfRow();
    private String label = "";
    private int skipped;

    RtfStory(RtfDefinitions definitions, RtfState state, OfficePage page, Consumer<OfficeBlock> blocks) {
        this.definitions = definitions;
        this.state = state;
        this.page = page;
        this.tables = new MarkedTables(blocks);
        this.flow = new TextFlow(page, tables);
    }

    void read(RtfToken token) {
        if (token instanceof Bytes text) {
            int fallback = Math.max(0, Math.min(skipped, text.bytes().length()));
            bytes.append(text.bytes(), fallback, text.bytes().length());
            skipped -= fallback;
            return;
        }
        writeBytes();
        if (token instanceof Word word) {
            readWord(word);
        } else if (token instanceof Group group) {
            readGroup(group);
        }
    }

    void end() {
        writeBytes();
        endParagraph(flow.hasContent() ? state.tableDepth : 0);
        tables.setDepth(0);
    }

    /** Reads a group as a story of its own. */
    List<OfficeBlock> blocks(Group group) {
        List<OfficeBlock> blocks = new ArrayList<>();
        RtfStory story = new RtfStory(definitions, state.copyOfText(), page, blocks::add);
        story.state.format = state.format.isShown() ? TextFormat.PLAIN : state.format;
        group.tokens().forEach(story::read);
        story.end();
        return blocks;
    }

    private void writeBytes() {
        if (!bytes.isEmpty()) {
            flow.text(definitions.decode(bytes.toString(), state.font), state.format);
            bytes.setLength(0);
        }
        skipped = 0;
    }

    private void readWord(Word word) {
        switch (word.name()) {
            case "u" -> {
                flow.text(definitions.character((char) word.parameter(), state.font), state.format);
                skipped = state.fallbackLength;
            }
            case "par", "sect", "page" -> {
                if (!state.format.has(Flag.DELETED)) {
                    endParagraph(state.tableDepth);
                }
            }
            case "pard" -> state = state.copyOfText();
            case "cell", "nestcell" -> {
                endParagraph(word.name().equals("cell") ? 1 : Math.max(2, state.tableDepth));
                tables.endCell();
            }
            case "row", "nestrow" -> {
                tables.setDepth(word.name().equals("row") ? 1 : Math.max(2, state.tableDepth));
                tables.endRow(row.shapes());
            }
            case "ansicpg" -> definitions.setCodePage(word.parameter());
            case "mac" -> definitions.setCodePage(10_000);
            case "pc" -> definitions.setCodePage(437);
            case "pca" -> definitions.setCodePage(850);
            case "deff" -> definitions.setDefaultFont(word.parameter());
            default -> {
                String character = CHARACTERS.get(word.name());
                if (character != null) {
                    flow.text(character, state.format);
                }
                state.apply(word);
                row.apply(word);
            }
        }
    }

    private void readGroup(Group group) {
        switch (group.name()) {
            case "fonttbl" -> definitions.addFonts(group);
            case "stylesheet" -> definitions.addStyles(group);
            // A program writes each item's label for readers that do not count lists themselves.
            case "listtext", "pntext" ->
                label = OfficeBlock.text(blocks(group)).strip().replaceFirst("^[o§]$", "•");
            case "footnote" -> flow.note(blocks(group));
            case "annotation" -> page.addComment("", OfficeBlock.text(blocks(group)));
            case "header", "headerl", "headerr", "headerf", "footer", "footerl", "footerr", "footerf" ->
                page.addMargin(blocks(group));
            case "shptxt", "dptxbxtext" -> flow.floating(blocks(group));
            case "shp", "shpgrp", "shpinst", "do" -> group.groups().forEach(this::readGroup);
            case "sp" -> readShapeProperty(group);
            case "field" -> readField(group);
            case "mmath" -> flow.formula(Equations.ofOfficeMath(equation(group), page));
            case "object" -> page.omit(Omission.EMBEDDED_OBJECTS);
            case "upr" -> readContent(group.find("ud"));
            case "nesttableprops" -> {
                RtfRow outer = row;
                row = new RtfRow();
                readContent(group);
                row = outer;
            }
            case "colortbl", "info", "shprslt", "nonshppict", "nonesttables", "xe", "tc", "listtable", "pn" -> {}
            default -> readContent(group.optional() ? Group.NONE : group);
        }
    }

    private void readContent(Group group) {
        RtfState outer = state;
        state = outer.copy();
        group.tokens().forEach(this::read);
        writeBytes();
        state = outer;
    }

    private void readField(Group field) {
        readCheckBox(field.find("formfield"));
        flow.beginField();
        readContent(field.find("fldinst"));
        flow.beginFieldResult();
        field.groups().stream().filter(part -> part.name().equals("fldrslt")).forEach(this::readContent);
        flow.endField();
    }

    /** The properties of a form's field stand in its group, or in the first one within that. */
    private void readCheckBox(Group field) {
        boolean hasOwn = field.parameter("fftype", -1) >= 0 || field.groups().isEmpty();
        Group form = hasOwn ? field : field.groups().get(0);
        int unset = 25;
        int result = form.parameter("ffres", unset);
        if (form.parameter("fftype", 0) == 1) {
            flow.checkBox((result == unset ? form.parameter("ffdefres", 0) : result) == 1, state.format);
        }
    }

    private void readShapeProperty(Group property) {
        switch (property.find("sn").label()) {
            case "gtextUNICODE" -> flow.floating(blocks(property.find("sv")));
            case "wzDescription" -> flow.picture(OfficeBlock.text(blocks(property.find("sv"))));
            default -> {}
        }
    }

    /** RTF's words for equations are the names of Word's XML elements, with an m in front. */
    private XmlElement equation(Group group) {
        String name = group.name().startsWith("m") ? group.name().substring(1) : "plain";
        if (name.equals("r")) {
            XmlElement run = XmlElement.of("r", "");
            run.add(XmlElement.of("t", ""));
            run.child("t").add(XmlElement.ofText(OfficeBlock.text(blocks(group))));
            return run;
        }
        XmlElement element = XmlElement.of(name, group.groups().isEmpty() ? OfficeBlock.text(blocks(group)) : "");
        for (Group child : group.groups()) {
            XmlElement part = child.name().equals("mmathPict") ? XmlElement.NONE : equation(child);
            // A group that only formats stands between an element and its parts.
            (part.is("plain") ? part.children() : List.of(part)).forEach(element::add);
        }
        return element;
    }

    private void endParagraph(int tableDepth) {
        tables.setDepth(tableDepth, row.shapes());
        Role role = state.outlineLevel >= 0 ? Role.ofOutlineLevel(state.outlineLevel) : definitions.role(state.style);
        boolean unlabelledItem = label.isEmpty() && state.inList && role.kind() == Role.Kind.BODY;
        flow.endParagraph(role.inList(state.listLevel, unlabelledItem ? "•" : label));
        label = "";
    }
}
