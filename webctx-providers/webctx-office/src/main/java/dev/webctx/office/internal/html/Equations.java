package dev.webctx.office.internal.html;

import dev.webctx.api.ReadOptions;
import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.OfficePage;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes equations as TeX. Office's own notation becomes MathML first, whose TeX the HTML converter knows. */
public final class Equations {
    private static final ReadOptions WHOLE =
            ReadOptions.builder().wholePage(true).build();
    private static final Pattern TOKEN = Pattern.compile("(?s)[a-zA-Z]++|.");
    private static final Pattern ELEMENT_NAME = Pattern.compile("m[a-z]++|semantics");

    private Equations() {}

    /** Takes a {@code math} element. */
    public static String ofMathMl(XmlElement math, OfficePage page) {
        return tex(children(math, Equations::mathMl), page);
    }

    /** Takes an {@code oMath} element. */
    public static String ofOfficeMath(XmlElement math, OfficePage page) {
        return tex(row(math), page);
    }

    private static String tex(String mathMl, OfficePage page) {
        String markdown = HtmlParts.convert("<p><math>" + mathMl + "</math>", page.url(), WHOLE, page)
                .markdown();
        return markdown.replaceAll("^\\$++|(?<!\\\\)\\$++$", "");
    }

    /** Copies only the presentation, since an annotation is in the editor's own language. */
    private static String mathMl(XmlElement element) {
        if (element.is(XmlElement.TEXT)) {
            return escape(element.text());
        }
        return ELEMENT_NAME.matcher(element.name()).matches()
                ? tag(element.name(), children(element, Equations::mathMl))
                : "";
    }

    private static String officeMath(XmlElement element) {
        XmlElement properties = element.child(element.name() + "Pr");
        return switch (element.name()) {
            case "r" -> run(element);
            case "f" -> fraction(element, properties.value("type"));
            case "rad" ->
                element.child("deg").text().isBlank() ? of("msqrt", element, "e") : of("mroot", element, "e", "deg");
            case "sSub" -> of("msub", element, "e", "sub");
            case "sSup" -> of("msup", element, "e", "sup");
            case "sSubSup" -> of("msubsup", element, "e", "sub", "sup");
            case "sPre" -> scripts(tag("mrow", tag("mtext", "")), element) + row(element.child("e"));
            case "limLow" -> of("munder", element, "e", "lim");
            case "limUpp" -> of("mover", element, "e", "lim");
            case "nary" -> scripts(operator(properties, "chr", "∫"), element) + row(element.child("e"));
            case "d" -> delimited(element, properties);
            case "acc" -> tag("mover", row(element.child("e")) + tag("mo", accent(properties.value("chr"))));
            case "bar" ->
                tag(
                        properties.value("pos").equals("top") ? "mover" : "munder",
                        row(element.child("e")) + tag("mo", "¯"));
            case "m" -> table(element.children("mr"), line -> children(line, Equations::cell));
            case "eqArr" -> table(element.children("e"), Equations::cell);
            case "del", "moveFrom", XmlElement.TEXT -> "";
            default -> element.name().endsWith("Pr") ? "" : row(element);
        };
    }

    private static String run(XmlElement run) {
        String text = children(run, child -> child.is("t") ? child.text() : "");
        if (run.find("nor").exists()) {
            return tag("mtext", escape(text));
        }
        // A word may be a function's name. An ampersand only marks where equations line up.
        return TOKEN.matcher(text.replace("&", ""))
                .results()
                .map(token -> tag("mi", escape(token.group())))
                .collect(Collectors.joining());
    }

    private static String fraction(XmlElement fraction, String type) {
        return switch (type) {
            case "lin" -> row(fraction.child("num")) + tag("mo", "/") + row(fraction.child("den"));
            case "noBar" -> table(List.of(fraction.child("num"), fraction.child("den")), part -> tag("mtd", row(part)));
            default -> of("mfrac", fraction, "num", "den");
        };
    }

    private static String scripts(String base, XmlElement element) {
        String below = element.child("sub").text().isBlank() ? "" : row(element.child("sub"));
        String above = element.child("sup").text().isBlank() ? "" : row(element.child("sup"));
        String name = "m" + (below.isEmpty() ? "" : "sub") + (above.isEmpty() ? "" : "sup");
        return name.equals("m") ? base : tag(name, base + below + above);
    }

    private static String delimited(XmlElement element, XmlElement properties) {
        return element.children("e").stream()
                .map(Equations::row)
                .collect(Collectors.joining(
                        operator(properties, "sepChr", "|"),
                        operator(properties, "begChr", "("),
                        operator(properties, "endChr", ")")));
    }

    private static String accent(String combining) {
        return switch (combining) {
            case "", "\u0302" -> "^";
            case "\u0303" -> "~";
            case "\u0304", "\u0305" -> "¯";
            case "\u0307" -> "˙";
            case "\u20D7" -> "→";
            default -> escape(combining);
        };
    }

    private static String table(List<XmlElement> lines, Function<XmlElement, String> cells) {
        return tag(
                "mtable",
                lines.stream().map(line -> tag("mtr", cells.apply(line))).collect(Collectors.joining()));
    }

    private static String cell(XmlElement element) {
        return element.is("e") ? tag("mtd", row(element)) : "";
    }

    private static String operator(XmlElement properties, String name, String standard) {
        return tag("mo", escape(properties.child(name).attribute("val", standard)));
    }

    private static String of(String name, XmlElement element, String... parts) {
        return tag(name, Stream.of(parts).map(part -> row(element.child(part))).collect(Collectors.joining()));
    }

    /** A lone token needs no group, which would put braces around it. */
    private static String row(XmlElement element) {
        String content = children(element, Equations::officeMath);

        return content.startsWith("<mi>") && content.indexOf("</") == content.length() - 5
                ? content
                : tag("mrow", content);
    }

    private static String children(XmlElement element, Function<XmlElement, String> writer) {
        return element.children().stream().map(writer).collect(Collectors.joining());
    }

    private static String tag(String name, String content) {
        return "<" + name + ">" + content + "</" + name + ">";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }
}
