package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.TableBuilder;
import dev.webctx.office.internal.content.TextFlow;
import dev.webctx.office.internal.sheet.NumberFormats;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives a chart as its titles and a table of the values that it last showed, with a column for each series. */
final class Charts {
    private record Series(
            String name, NavigableMap<Integer, String> categories, NavigableMap<Integer, String> values) {}

    private final NumberFormats formats = new NumberFormats();
    private final OfficePage page;

    private Charts(OfficePage page) {
        this.page = page;
    }

    static void write(Part part, TextFlow flow) {
        XmlElement space = part.tree();
        if (!space.exists()) {
            return;
        }
        Charts chart = new Charts(part.page());
        chart.formats.countDaysFrom1904(space.child("date1904").flag("val", false));

        String axes = space.find("plotArea").findAll("title").stream()
                .map(Charts::title)
                .filter(title -> !title.isBlank())
                .collect(Collectors.joining("; "));
        flow.chart(title(space.child("chart").child("title")), axes);
        // The series of a scatter chart may each have their own first column.
        Map<Map<Integer, String>, List<Series>> tables = new LinkedHashMap<>();
        for (Series series : chart.series(space)) {
            tables.computeIfAbsent(series.categories, first -> new ArrayList<>())
                    .add(series);
        }
        tables.values().forEach(series -> flow.floating(table(series)));
    }

    private List<Series> series(XmlElement space) {
        List<Series> all = new ArrayList<>();
        for (XmlElement series : space.findAll("ser")) {
            boolean scattered = series.child("yVal").exists();
            all.add(new Series(
                    title(series),
                    points(series.child(scattered ? "xVal" : "cat")),
                    points(series.child(scattered ? "yVal" : "val"))));
        }
        // The kinds that came with Office 2016, such as the waterfall, keep their data apart.
        List<XmlElement> names = space.findAll("series");
        for (XmlElement data : space.child("chartData").children("data")) {
            String name = all.size() < names.size() ? title(names.get(all.size())) : "";
            all.add(new Series(name, points(data.child("strDim")), points(data.child("numDim"))));
        }
        return all;
    }

    /** Categories may have several levels, the innermost first. */
    private NavigableMap<Integer, String> points(XmlElement source) {
        page.checkDeadline();
        String code = source.find("formatCode").text();
        boolean numeric =
                source.find("numCache").exists() || source.child("numLit").exists();
        NavigableMap<Integer, String> points = new TreeMap<>();
        for (XmlElement point : source.findAll("pt")) {
            String text = point.text().strip();
            String shown = numeric ? formats.format(text, point.attribute("formatCode", code)) : text;
            points.merge(point.number("idx", 0), shown, (inner, outer) -> outer + " " + inner);
        }
        return points;
    }

    private static List<OfficeBlock> table(List<Series> columns) {
        TableBuilder table = new TableBuilder();
        NavigableSet<Integer> rows = new TreeSet<>();
        for (int column = 1; column <= columns.size(); column++) {
            Series series = columns.get(column - 1);
            table.cell(column, 1, OfficeBlock.of(series.name.isBlank() ? "Series " + column : series.name));
            rows.addAll(series.values.keySet());
        }
        for (int row : rows) {
            table.endRow();
            int column = 0;
            table.cell(column, 1, OfficeBlock.of(columns.get(0).categories.getOrDefault(row, "")));
            for (Series series : columns) {
                table.cell(++column, 1, OfficeBlock.of(series.values.getOrDefault(row, "")));
            }
        }
        return table.build();
    }

    /** A title is either written out or taken from cells. */
    private static String title(XmlElement owner) {
        XmlElement text = owner.child("tx");
        Stream<String> lines = text.findAll("p").stream()
                .map(line -> line.findAll("t").stream().map(XmlElement::text).collect(Collectors.joining()));
        return Stream.concat(lines, text.findAll("v").stream().map(XmlElement::text))
                .collect(Collectors.joining(" "));
    }
}
