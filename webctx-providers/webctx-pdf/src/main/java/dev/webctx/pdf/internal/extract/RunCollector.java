package dev.webctx.pdf.internal.extract;

import static java.util.Comparator.comparingInt;

import dev.webctx.kit.text.Texts;
import dev.webctx.pdf.internal.extract.RulingCollector.Segment;
import dev.webctx.pdf.internal.font.FontInfo;
import dev.webctx.pdf.internal.table.CellTag;
import dev.webctx.pdf.internal.table.DrawnRun;
import dev.webctx.pdf.internal.table.Ruling;
import dev.webctx.pdf.internal.table.TableFinder;
import dev.webctx.pdf.internal.text.PageText;
import dev.webctx.pdf.internal.text.Table;
import dev.webctx.pdf.internal.text.TextRun;
import dev.webctx.pdf.internal.text.WritingSystems;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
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

    private static final float FIELD_SIZE = 10;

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

    /** A rectangle in the coordinates of one direction. */
    private record Area(float left, float right, float top, float bottom) {
        Ruling toRuling() {
            return right - left > bottom - top
                    ? new Ruling(true, top, left, right)
                    : new Ruling(false, left, top, bottom);
        }
    }

    private final PDRectangle box;
    private final Map<Direction, List<DrawnRun>> runs = new EnumMap<>(Direction.class);
    private @Nullable RunBuilder open;
    private Direction direction = Direction.RIGHT;
    private @Nullable CellTag tag;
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
        float length = Math.max(Math.abs(dx), Math.abs(dy));
        Direction writingDirection = Direction.of(dx, dy);
        boolean level = (writingDirection == Direction.RIGHT || writingDirection == Direction.LEFT) != vertical;
        float size = Math.abs(level ? place.getScaleY() : place.getShearX()) * fontInfo.scale();
        float x = place.getTranslateX() - box.getLowerLeftX();
        float y = box.getUpperRightY() - place.getTranslateY();
        if (!(size > 0) || !isOnPage(x, y, size) || Math.min(Math.abs(dx), Math.abs(dy)) > MAX_SLANT * length) {
            return;
        }
        float width = length * Math.abs(vertical ? advance.getY() : advance.getX());
        float left = along(writingDirection, x, y);
        float baseline = across(writingDirection, x, y);
        add(new Glyph(text, left, width, baseline, size, monospaced, fontInfo.bold()), writingDirection);
    }

    /** Says that the glyphs from now on are of form fields and annotations, which belong with the text beside them. */
    void startAnnotations() {
        close();
        inAnnotations = true;
    }

    /** Adds text that a viewer would draw into a field, in the direction of the text before it. */
    void addField(String value, PDRectangle field) {
        Segment diagonal = new Segment(
                field.getLowerLeftX(), field.getLowerLeftY(), field.getUpperRightX(), field.getUpperRightY());
        Area area = areaOf(diagonal, direction);
        float height = area.bottom - area.top;
        String text = FontInfo.plain(Texts.oneLine(value));
        // A field of one line has its text in the middle, and a taller one at the top.
        float baseline = area.top + (height < 3 * FIELD_SIZE ? (height + 0.7f * FIELD_SIZE) / 2 : FIELD_SIZE);
        float width = Math.min(area.right - area.left, text.length() * FIELD_SIZE / 2);
        close();
        add(new Glyph(text, area.left, width, baseline, FIELD_SIZE, false, false), direction);
        close();
    }

    /** Says which table cell the glyphs from now on belong to. */
    void setTag(@Nullable CellTag cell) {
        tag = cell;
    }

    void startTextObject() {
        if (open != null) {
            open.startTextObject();
        }
    }

    /** Returns how many runs were collected. */
    int count() {
        return count;
    }

    /** Returns the page, with the text and tables of its main direction first and any other text below it. */
    PageText toPageText(
            int number, double pictureShare, List<Segment> segments, @Nullable Table previous, Runnable checkDeadline) {
        close();
        List<Direction> directions = new ArrayList<>(runs.keySet());
        directions.sort(comparingInt(each -> -sum(runsOf(each), String::length)));
        Direction main = directions.isEmpty() ? Direction.RIGHT : directions.get(0);
        float height = main == Direction.RIGHT || main == Direction.LEFT ? box.getHeight() : box.getWidth();
        boolean rightToLeft = sum(runsOf(main), WritingSystems::rightToLeftExcess) > 0;

        List<DrawnRun> numbered = new ArrayList<>();
        for (DrawnRun drawn : DetachedScripts.attach(LargeInitials.attach(runsOf(main)))) {
            numbered.add(new DrawnRun(drawn.run().placed(numbered.size(), 0), drawn.gaps(), drawn.tag()));
        }
        List<Ruling> rulings = segments.stream()
                .map(segment -> areaOf(segment, main).toRuling())
                .toList();
        TableFinder tables = new TableFinder(number, rightToLeft, previous, checkDeadline);
        List<TextRun> all = new ArrayList<>(tables.replaceTables(height, numbered, rulings));
        float extent = Math.max(box.getWidth(), box.getHeight());
        for (int i = 1; i < directions.size(); i++) {
            for (DrawnRun drawn : runsOf(directions.get(i))) {
                all.add(drawn.run().placed(numbered.size() + all.size(), 2 * i * extent));
            }
        }
        return new PageText(number, height, TextRun.mirroredIf(rightToLeft, all), rightToLeft, pictureShare);
    }

    private static int sum(List<DrawnRun> runs, ToIntFunction<String> measure) {
        return runs.stream()
                .mapToInt(drawn -> measure.applyAsInt(drawn.run().text()))
                .sum();
    }

    /** Returns the rectangle whose diagonal this is. */
    private Area areaOf(Segment diagonal, Direction main) {
        float x1 = diagonal.x1() - box.getLowerLeftX();
        float y1 = box.getUpperRightY() - diagonal.y1();
        float x2 = diagonal.x2() - box.getLowerLeftX();
        float y2 = box.getUpperRightY() - diagonal.y2();
        return new Area(
                Math.min(along(main, x1, y1), along(main, x2, y2)),
                Math.max(along(main, x1, y1), along(main, x2, y2)),
                Math.min(across(main, x1, y1), across(main, x2, y2)),
                Math.max(across(main, x1, y1), across(main, x2, y2)));
    }

    /** Returns how far along a line of this direction a point of the page lies. */
    private float along(Direction writingDirection, float x, float y) {
        return switch (writingDirection) {
            case RIGHT -> x;
            case UP -> box.getHeight() - y;
            case LEFT -> box.getWidth() - x;
            case DOWN -> y;
        };
    }

    /** Returns how far down the lines of this direction a point of the page lies. */
    private float across(Direction writingDirection, float x, float y) {
        return switch (writingDirection) {
            case RIGHT -> y;
            case UP -> x;
            case LEFT -> box.getHeight() - y;
            case DOWN -> box.getWidth() - x;
        };
    }

    private void add(Glyph glyph, Direction writingDirection) {
        characters += glyph.text().length();
        if (characters > MAX_CHARACTERS || count > MAX_RUNS) {
            throw ExtractionBudget.tooLarge("has more text on one page than a page can show");
        }
        if (open != null && writingDirection == direction && open.isIn(tag) && open.take(glyph)) {
            return;
        }
        if (!glyph.text().isBlank()) {
            close();
            open = new RunBuilder(glyph, tag);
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
        DrawnRun run = open.build();
        List<DrawnRun> earlier = runsOf(direction);
        earlier.add(inAnnotations ? placeBeside(run.run(), earlier) : earlier.size(), run);
        count++;
        open = null;
    }

    private static int placeBeside(TextRun run, List<DrawnRun> others) {
        int place = others.size();
        while (place > 0 && others.get(place - 1).run().baseline() > run.baseline() + run.size() / 2) {
            place--;
        }
        return place;
    }

    private List<DrawnRun> runsOf(Direction writingDirection) {
        return runs.computeIfAbsent(writingDirection, unused -> new ArrayList<>());
    }
}
