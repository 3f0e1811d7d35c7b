package dev.webctx.html.internal.math;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/**
 * A formula as TeX, from whichever of KaTeX, MathJax, MathML or an image holds it.
 *
 * @param display whether it stands on a line of its own
 */
public record Formula(String tex, boolean display) {
    /** TeX between the delimiters that MathJax and KaTeX look for. A price is not a formula. */
    public static final Pattern DELIMITED = Pattern.compile("(?s)\\\\\\((.{1,2000}?)\\\\\\)|\\\\\\[(.{1,4000}?)\\\\]"
            + "|\\$\\$([^$]{1,4000})\\$\\$|(?<![\\w$\\\\])\\$(?=\\S)([^$]{1,500})(?<=\\S)\\$(?![\\w$])");

    /** The same delimiters and groups, around what is known to be one formula. */
    private static final Pattern WHOLLY_DELIMITED =
            Pattern.compile("(?s)\\\\\\((.+)\\\\\\)|\\\\\\[(.+)\\\\]|\\$\\$(.+)\\$\\$|\\$(.+)\\$");

    private static final int ELEMENTS_SEARCHED = 8;

    /** Returns the formula that the element stands for, if it is one. */
    public static Optional<Formula> of(ElementInfo info) {
        Element element = info.element();
        Optional<Formula> formula = switch (info.tag()) {
            case "math" -> Optional.of(ofMathMl(element));
            case "script" -> ofScript(element);
            case "mjx-container" ->
                Optional.ofNullable(element.selectFirst("math")).map(Formula::ofMathMl);
            default -> info.has(Hint.MATH) ? ofWrapper(info) : Optional.empty();
        };
        return formula.filter(found -> !found.tex.isBlank());
    }

    /** Returns the formula that {@link #DELIMITED} has just found. */
    public static Formula ofMatch(Matcher match) {
        int group = 1;
        while (match.group(group) == null) {
            group++;
        }
        return new Formula(match.group(group), group == 2 || group == 3);
    }

    private static Optional<Formula> ofScript(Element script) {
        String type = script.attr("type");
        return type.startsWith("math/tex")
                ? Optional.of(new Formula(script.data(), type.contains("display")))
                : Optional.empty();
    }

    private static Optional<Formula> ofWrapper(ElementInfo info) {
        Element wrapper = info.element();
        boolean display = wrapper.nameIs("div") || info.classes().contains("display");
        String declared =
                wrapper.nameIs("img") ? wrapper.attr("alt") : wrapper.attr("data-tex") + wrapper.attr("data-latex");
        if (!declared.isBlank()) {
            return Optional.of(ofSource(declared, display));
        }
        // "math" may as well name a whole section of a site, with prose around its formulas.
        boolean oneFormula = !wrapper.nameIs("div") || info.classes().contains("mwe-") || wrapper.childrenSize() <= 1;
        Optional<Element> mathMl = wrapper.stream()
                .limit(ELEMENTS_SEARCHED)
                .takeWhile(inner -> oneFormula && inner.ownText().isBlank())
                .filter(inner -> inner.nameIs("math"))
                .findFirst();
        if (mathMl.isPresent()) {
            Formula formula = ofMathMl(mathMl.get());
            return Optional.of(new Formula(formula.tex, display || formula.display));
        }
        String source = wrapper.wholeOwnText().strip();
        boolean isTex = source.startsWith("\\")
                || source.startsWith("$")
                || (wrapper.firstElementChild() == null && source.matches("(?s).*[\\\\^_].*"));
        return isTex ? Optional.of(ofSource(source, display)) : Optional.empty();
    }

    private static Formula ofSource(String source, boolean display) {
        Matcher delimited = WHOLLY_DELIMITED.matcher(source);
        return delimited.matches() ? ofMatch(delimited) : new Formula(source, display);
    }

    private static Formula ofMathMl(Element math) {
        String tex = math.getElementsByTag("annotation").stream()
                .filter(annotation ->
                        annotation.attr("encoding").toLowerCase(Locale.ROOT).endsWith("tex"))
                .map(Element::wholeText)
                .findFirst()
                .orElse(math.attr("alttext"))
                .strip();
        String style = "{\\displaystyle ";
        if (tex.startsWith(style) && tex.endsWith("}")) {
            tex = tex.substring(style.length(), tex.length() - 1);
        }
        return new Formula(
                tex.isEmpty() ? MathMl.toTex(math) : tex, math.attr("display").equals("block"));
    }
}
