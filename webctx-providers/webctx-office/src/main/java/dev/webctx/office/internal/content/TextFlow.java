package dev.webctx.office.internal.content;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.kit.text.Texts;
import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.content.OfficeBlock.Paragraph;
import dev.webctx.office.internal.content.TextFormat.Flag;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes paragraphs of the text of a body, cell, note or box. Here hidden and deleted text is dropped, a field gives its
 * result, and what floats beside a paragraph comes to stand after it.
 */
public final class TextFlow {
    private static final Pattern HYPERLINK =
            Pattern.compile("(?i)\\s*+HYPERLINK\\s++(?:\\\\[hnm]\\s++)*+(?:\"([^\"]*+)\"|([^\\s\\\\]++))");
    private static final Pattern PLACE_IN_TARGET = Pattern.compile("\\\\l\\s++\"([^\"]++)\"");
    private static final Pattern PAGE_NUMBER = Pattern.compile("(?i)\\s*+(?:PAGE|NUMPAGES|SECTIONPAGES)\\b");
    private static final int MAX_INSTRUCTION_LENGTH = 8192;
    private static final int MAX_DESCRIPTION_LENGTH = 500;

    /** A field of Word's: an instruction, and then its last result. */
    private static final class Field {
        final StringBuilder instruction = new StringBuilder();
        boolean showsResult;
        String link = "";
    }

    private final OfficePage page;
    private final Consumer<OfficeBlock> blocks;
    private final Deque<Field> fields = new ArrayDeque<>();
    private final List<OfficeBlock> floating = new ArrayList<>();
    private List<Inline> inlines = new ArrayList<>();

    public TextFlow(OfficePage page, Consumer<OfficeBlock> blocks) {
        this.page = page;
        this.blocks = blocks;
    }

    /** Returns the blocks that a parser writes into a flow of their own. */
    public static List<OfficeBlock> collect(OfficePage page, Consumer<TextFlow> parser) {
        List<OfficeBlock> blocks = new ArrayList<>();
        TextFlow flow = new TextFlow(page, blocks::add);
        parser.accept(flow);
        flow.endParagraph(Role.BODY);
        return blocks;
    }

    public void text(String text, TextFormat format) {
        Field field = fields.peek();
        if (field != null && !field.showsResult) {
            if (field.instruction.length() < MAX_INSTRUCTION_LENGTH && !format.has(Flag.DELETED)) {
                field.instruction.append(text);
            }
        } else if (format.isShown()) {
            add(new Inline.Text(text, field == null ? format : format.linkedTo(field.link)));
        } else if (!format.has(Flag.DELETED) && !text.isBlank()) {
            page.omit(Omission.HIDDEN_TEXT);
        }
    }

    public void formula(String tex) {
        if (!tex.isBlank()) {
            add(new Inline.Formula(tex));
        }
    }

    public void note(List<OfficeBlock> note) {
        if (!note.isEmpty()) {
            add(new Inline.Note(note));
        }
    }

    /** Adds a text box, a chart or the like, which follows the current paragraph. */
    public void floating(List<OfficeBlock> content) {
        floating.addAll(content);
    }

    /** A picture is given by its description, since it has no address. */
    public void picture(String description) {
        if (page.options().images() && !description.isBlank()) {
            floating(OfficeBlock.of("Image: " + Texts.shortLine(description, MAX_DESCRIPTION_LENGTH)));
        }
    }

    /** Adds the title of a chart and those of its axes, which may be empty. Its data follows as tables. */
    public void chart(String title, String axes) {
        floating(OfficeBlock.of("Chart: " + title));
        floating(OfficeBlock.of(axes.isEmpty() ? "" : "Axes: " + axes));
    }

    public void checkBox(boolean ticked, TextFormat format) {
        if (format.isShown()) {
            add(new Inline.Text(ticked ? "☒" : "☐", format));
        }
    }

    /** Starts a field, whose instruction is the text up to {@link #beginFieldResult}. */
    public void beginField() {
        fields.push(new Field());
    }

    public void beginFieldResult() {
        Field field = fields.poll();
        if (field == null) {
            return;
        }
        Field outer = fields.peek();
        field.showsResult = (outer == null || outer.showsResult)
                && !PAGE_NUMBER.matcher(field.instruction).lookingAt();
        field.link = outer == null ? "" : outer.link;
        Matcher link = HYPERLINK.matcher(field.instruction);
        if (link.lookingAt()) {
            Matcher place = PLACE_IN_TARGET.matcher(field.instruction);
            field.link = requireNonNullElse(link.group(1), link.group(2)) + (place.find() ? "#" + place.group(1) : "");
        }
        fields.push(field);
    }

    public void endField() {
        fields.poll();
    }

    /** An empty paragraph is left out, unless it is a line of code. */
    public void endParagraph(Role role) {
        page.checkDeadline();
        if (role.kind() == Role.Kind.CODE || hasContent()) {
            blocks.accept(new Paragraph(role, inlines));
        }
        inlines = new ArrayList<>();
        floating.forEach(blocks);
        floating.clear();
    }

    /** Ends the paragraph, if one is open, and adds whole blocks. */
    public void blocks(List<OfficeBlock> content) {
        floating(content);
        endParagraph(Role.BODY);
    }

    /** Returns whether the current paragraph has anything to show. */
    public boolean hasContent() {
        for (Inline inline : inlines) {
            if (inline instanceof Inline.Note || !inline.text().isBlank()) {
                return true;
            }
        }
        return false;
    }

    private void add(Inline inline) {
        if (inlines.size() == TableBuilder.MAX_CELLS) {
            throw OfficeFailures.tooLarge("has a paragraph of over 300,000 pieces");
        }
        inlines.add(inline);
    }
}
