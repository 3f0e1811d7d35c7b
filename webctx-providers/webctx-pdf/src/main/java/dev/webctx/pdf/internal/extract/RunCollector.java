package dev.webctx.pdf.internal.extract;

import static java.util.Comparator.comparingInt;

import dev.webctx.pdf.internal.font.FontInfo;
import dev.webctx.pdf.internal.text.PageText;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a page's glyphs into runs as they are drawn. Each direction of writing gets coordinates in which its lines
 * run to the right and follow one another downwards, so that turned pages and vertical writing need no other care.
 */
final class RunCollector {
    private static final int MAX_RUNS = 50_000;
    private static final int MAX_CHARACTERS = 1_000_000;

    /** The tangent of the slant past which text is a watermark or a label in a figure. */
    private static final float MAX_SLANT = 0.3f;

    private enum Direction {
        RIGHT,
        UP,
        LEFT,
        DOWN;

        static Direction of(float dx, float dy) {
            if (Math.abs(dx) >= Math.abs(dy)) {
                return dx >= 0 ? RIGHT : LEFT;
            }
            return dy > 0 ? UP : DOWN;
        }
    }

    private final PDRectangle box;
    private final Map<Direction, List<TextRun>> runs = new EnumMap<>(Direction.class);
    private @Nullable RunBuilder open;
    private Direction direction = Direction.RIGHT;
    private boolean inAnnotations;
    private int count;
    private int characters;

    RunCollector(PDRectangle box) {
        this.box = box;
    }

    void add(String text, Matrix place, Vector advance, FontInfo fontInfo, boolean monospaced) {
        boolean vertical = advance.getX() == 0 && advance.getY() != 0;
        float dx = vertical ? -place.getShearX() : place.getScaleX();
        float dy = vertical ? -place.getScaleY() : place.getShearY();
        float along = Math.max(Math.abs(dx), Math.abs(dy));
        Direction writingDirection = Direction.of(dx, dy);
        boolean level = (writingDirection == Direction.RIGHT || writingDirection == Direction.LEFT) != vertical;
        float size = Math.abs(level ? place.getScaleY() : place.getShearX()) * fontInfo.scale();
        float x = place.getTranslateX() - box.getLowerLeftX();
        float y = box.getUpperRightY() - place.getTranslateY();
        if (!(size > 0) || !isOnPage(x, y, size) || Math.min(Math.abs(dx), Math.abs(dy)) > MAX_SLANT * along) {
            return;
        }
        float width = along * Math.abs(vertical ? advance.getY() : advance.getX());
        add(glyph(text, writingDirection, x, y, width, size, monospaced, fontInfo.bold()), writingDirection);
    }

    /** Says that the glyphs from now on are of form fields and annotations, which belong with the text beside them. */
    void startAnnotations() {
        close();
        inAnnotations = true;
    }

    /** Returns the page, with the text of its main direction first and any other text below it. */
    PageText toPageText(int number, double pictureShare) {
        close();
        List<Direction> directions = new ArrayList<>(runs.keySet());
        directions.sort(comparingInt(each -> -TextRun.characters(runsOf(each))));
        boolean upright =
                directions.isEmpty() || directions.get(0) == Direction.RIGHT || directions.get(0) == Direction.LEFT;
        float extent = Math.max(box.getWidth(), box.getHeight());
        List<TextRun> all = new ArrayList<>();
        for (int i = 0; i < directions.size(); i++) {
            for (TextRun run : runsOf(directions.get(i))) {
                all.add(run.placed(all.size(), 2 * i * extent));
            }
        }
        return PageText.of(number, upright ? box.getHeight() : box.getWidth(), all, pictureShare);
    }

    private Glyph glyph(
            String text,
            Direction writingDirection,
            float x,
            float y,
            float width,
            float size,
            boolean monospaced,
            boolean bold) {
        return switch (writingDirection) {
            case RIGHT -> new Glyph(text, x, width, y, size, monospaced, bold);
            case UP -> new Glyph(text, box.getHeight() - y, width, x, size, monospaced, bold);
            case LEFT -> new Glyph(text, box.getWidth() - x, width, box.getHeight() - y, size, monospaced, bold);
            case DOWN -> new Glyph(text, y, width, box.getWidth() - x, size, monospaced, bold);
        };
    }

    private void add(Glyph glyph, Direction writingDirection) {
        characters += glyph.text().length();
        if (characters > MAX_CHARACTERS || count > MAX_RUNS) {
            throw ExtractionBudget.tooLarge("has more text on one page than a page can show");
        }
        if (open != null && writingDirection == direction && open.take(glyph)) {
            return;
        }
        if (!glyph.text().isBlank()) {
            close();
            open = new RunBuilder(glyph);
            direction = writingDirection;
        }
    }

    private boolean isOnPage(float x, float y, float size) {
        return x > -size && x < box.getWidth() + size && y > -size && y < box.getHeight() + size;
    }

    private void close() {
        if (open == null) {
            return;
        }
        TextRun run = open.build();
        List<TextRun> earlier = runsOf(direction);
        earlier.add(inAnnotations ? placeBeside(run, earlier) : earlier.size(), run);
        count++;
        open = null;
    }

    private static int placeBeside(TextRun run, List<TextRun> others) {
        int place = others.size();
        while (place > 0 && others.get(place - 1).baseline() > run.baseline() + run.size() / 2) {
            place--;
        }
        return place;
    }

    private List<TextRun> runsOf(Direction writingDirection) {
        return runs.computeIfAbsent(writingDirection, unused -> new ArrayList<>());
    }
}
