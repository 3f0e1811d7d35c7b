package dev.webctx.pdf.internal.extract;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.util.Matrix;

/** Follows the path operators of a page, and keeps the straight strokes and thin filled shapes that may rule a table. */
final class RulingCollector {
    /** A page with more lines than this is a drawing. */
    private static final int MAX_SEGMENTS = 20_000;

    /** In points. */
    private static final float THICKEST_LINE = 3;

    private static final float SHORTEST_LINE = 4;

    /** A horizontal or vertical segment, in the coordinates of the page. */
    record Segment(float x1, float y1, float x2, float y2) {}

    private final List<Segment> painted = new ArrayList<>();

    /** The segments that the open path gives if it is stroked, and those if it is filled. */
    private final List<Segment> ifStroked = new ArrayList<>();

    private final List<Segment> ifFilled = new ArrayList<>();
    private Point2D.Float start = new Point2D.Float();
    private Point2D.Float current = start;
    private final Rectangle2D.Float bounds = new Rectangle2D.Float();

    /** Takes any operator, and ignores those that are not about paths. */
    void process(String operator, List<COSBase> operands, Matrix toPage) {
        if (painted.size() + ifStroked.size() + ifFilled.size() > MAX_SEGMENTS) {
            return;
        }
        switch (operator) {
            case "m" -> moveTo(lastPoint(operands, toPage));
            case "l" -> lineTo(lastPoint(operands, toPage));
            case "c", "v", "y" -> {
                current = lastPoint(operands, toPage);
                bounds.add(current);
            }
            case "h" -> lineTo(start);
            case "re" -> rectangle(operands, toPage);
            case "S", "B", "B*" -> paint(ifStroked);
            case "s", "b", "b*" -> {
                lineTo(start);
                paint(ifStroked);
            }
            case "f", "F", "f*" -> paint(ifFilled);
            case "n" -> paint(List.of());
            default -> {}
        }
    }

    List<Segment> segments() {
        return painted.size() + ifStroked.size() + ifFilled.size() > MAX_SEGMENTS ? List.of() : painted;
    }

    private void rectangle(List<COSBase> operands, Matrix toPage) {
        float x = number(operands, 0);
        float y = number(operands, 1);
        float right = x + number(operands, 2);
        float top = y + number(operands, 3);
        moveTo(toPage.transformPoint(x, y));
        lineTo(toPage.transformPoint(right, y));
        lineTo(toPage.transformPoint(right, top));
        lineTo(toPage.transformPoint(x, top));
        lineTo(start);
    }

    /** Ends the subpath so far, which is a line if it is filled and thin. */
    private void moveTo(Point2D.Float point) {
        float middleX = bounds.x + bounds.width / 2;
        float middleY = bounds.y + bounds.height / 2;
        if (bounds.height <= THICKEST_LINE && bounds.width >= SHORTEST_LINE) {
            ifFilled.add(new Segment(bounds.x, middleY, bounds.x + bounds.width, middleY));
        } else if (bounds.width <= THICKEST_LINE && bounds.height >= SHORTEST_LINE) {
            ifFilled.add(new Segment(middleX, bounds.y, middleX, bounds.y + bounds.height));
        }
        start = point;
        current = point;
        bounds.setRect(point.x, point.y, 0, 0);
    }

    private void lineTo(Point2D.Float point) {
        float width = Math.abs(point.x - current.x);
        float height = Math.abs(point.y - current.y);
        if (Math.min(width, height) < 1 && Math.max(width, height) >= SHORTEST_LINE) {
            ifStroked.add(new Segment(current.x, current.y, point.x, point.y));
        }
        current = point;
        bounds.add(point);
    }

    private void paint(List<Segment> segments) {
        moveTo(current);
        painted.addAll(segments);
        ifStroked.clear();
        ifFilled.clear();
    }

    private static Point2D.Float lastPoint(List<COSBase> operands, Matrix toPage) {
        return toPage.transformPoint(number(operands, operands.size() - 2), number(operands, operands.size() - 1));
    }

    private static float number(List<COSBase> operands, int index) {
        return index >= 0 && index < operands.size() && operands.get(index) instanceof COSNumber number
                ? number.floatValue()
                : 0;
    }
}
