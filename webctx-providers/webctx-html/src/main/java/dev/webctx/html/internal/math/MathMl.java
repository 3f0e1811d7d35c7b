package dev.webctx.html.internal.math;

import dev.webctx.kit.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;

/** Writes presentation MathML as TeX, for formulas that carry no TeX of their own. */
final class MathMl {
    private static final Map<Character, String> SYMBOLS = symbols("""
            α alpha β beta γ gamma δ delta ε epsilon ϵ epsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda μ mu ν nu
            ξ xi π pi ρ rho σ sigma τ tau υ upsilon φ phi ϕ phi χ chi ψ psi ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda
            Ξ Xi Π Pi Σ Sigma Φ Phi Ψ Psi Ω Omega × times ÷ div ± pm ∓ mp ⋅ cdot · cdot ≤ le ≥ ge ≠ ne ≈ approx
            ≡ equiv ∼ sim ∝ propto ∞ infty ∑ sum ∏ prod ∫ int ∮ oint ∂ partial ∇ nabla ∈ in ∉ notin ⊂ subset
            ⊆ subseteq ∪ cup ∩ cap ∅ emptyset ∀ forall ∃ exists ¬ neg ∧ land ∨ lor → to ← leftarrow ⇒ Rightarrow
            ⇔ Leftrightarrow … ldots ⋯ cdots ∘ circ ⟨ langle ⟩ rangle \\ backslash""");
    private static final Map<String, String> ACCENTS = Map.of(
            "^", "\\hat", "ˆ", "\\hat", "¯", "\\bar", "‾", "\\bar", "~", "\\tilde", "˙", "\\dot", "\\to ", "\\vec");
    private static final Map<String, String> UNDERLINES =
            Map.of("\\_", "\\underline", "\u0332", "\\underline", "¯", "\\underline", "‾", "\\underline");
    private static final Set<String> FUNCTIONS =
            Set.of("sin", "cos", "tan", "log", "ln", "exp", "lim", "min", "max", "det");

    private MathMl() {}

    static String toTex(Element math) {
        StringBuilder tex = new StringBuilder();
        // What is left to write, next first: elements, and the literal TeX between them.
        Deque<Object> rest = new ArrayDeque<>(List.of(math));
        while (!rest.isEmpty()) {
            Object next = rest.pop();
            if (next instanceof Element element) {
                List<?> parts = parts(element);
                for (int i = parts.size() - 1; i >= 0; i--) {
                    rest.push(parts.get(i));
                }
            } else {
                tex.append(next);
            }
        }
        return tex.toString().replace(" }", "}").strip();
    }

    private static List<?> parts(Element element) {
        List<Element> children = element.children();
        return switch (element.normalName()) {
            case "mi", "mn", "mo" -> List.of(token(element));
            case "mtext", "ms" -> List.of("\\text{" + element.text() + "}");
            case "mspace" -> List.of("\\ ");
            case "annotation", "annotation-xml", "mphantom" -> List.of();
            case "mfrac" -> joined("\\frac{", children, "}{", "}");
            case "msqrt" -> joined("\\sqrt{", children, "", "}");
            case "mroot" ->
                children.size() == 2 ? List.of("\\sqrt[", children.get(1), "]{", children.get(0), "}") : children;
            case "msub" -> scripts(children, "_{");
            case "msup" -> scripts(children, "^{");
            case "munder" -> marked(children, UNDERLINES, "_{");
            case "mover" -> marked(children, ACCENTS, "^{");
            case "msubsup", "munderover" -> scripts(children, "_{", "^{");
            case "mfenced" -> joined("(", children, ",", ")");
            case "mtable" -> joined("\\begin{matrix}", children, " \\\\ ", "\\end{matrix}");
            case "mtr" -> joined("", children, " & ", "");
            default -> children.isEmpty() ? List.of(token(element)) : children;
        };
    }

    private static List<?> marked(List<Element> children, Map<String, String> accents, String script) {
        boolean marked = children.size() == 2 && children.get(1).nameIs("mo");
        String accent = marked ? accents.get(token(children.get(1))) : null;
        return accent == null ? scripts(children, script) : List.of(accent + "{", children.get(0), "}");
    }

    private static List<?> scripts(List<Element> children, String... openers) {
        if (children.size() != openers.length + 1) {
            return children;
        }
        Element base = children.get(0);
        List<Object> parts = new ArrayList<>(base.childrenSize() == 0 ? List.of(base) : List.of("{", base, "}"));
        for (int i = 0; i < openers.length; i++) {
            parts.addAll(List.of(openers[i], children.get(i + 1), "}"));
        }
        return parts;
    }

    private static List<?> joined(String open, List<Element> children, String separator, String close) {
        List<Object> parts = new ArrayList<>(List.of(open));
        for (Element child : children) {
            parts.add(parts.size() > 1 ? separator : "");
            parts.add(child);
        }
        parts.add(close);
        return parts;
    }

    private static String token(Element token) {
        String text = token.ownText();
        if (FUNCTIONS.contains(text)) {
            return "\\" + text + " ";
        }
        StringBuilder tex = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (SYMBOLS.containsKey(c)) {
                tex.append('\\').append(SYMBOLS.get(c)).append(' ');
            } else if (Character.getType(c) != Character.FORMAT) {
                tex.append("{}%#&$_".indexOf(c) >= 0 ? "\\" : "").append(c == '−' ? '-' : c);
            }
        }
        return tex.toString();
    }

    private static Map<Character, String> symbols(String pairs) {
        List<String> words = Words.split(pairs);
        Map<Character, String> symbols = new HashMap<>();
        for (int i = 0; i < words.size(); i += 2) {
            symbols.put(words.get(i).charAt(0), words.get(i + 1));
        }
        return Map.copyOf(symbols);
    }
}
