package dev.webctx.html.internal.dom;

import static java.util.Comparator.comparing;

import dev.webctx.kit.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * What a page's own style sheets say about an element: that it is hidden, a tooltip, struck out, raised or lowered. Text
 * is hidden if the cascade hides it on every screen, and no rule would show it after a click or a script.
 *
 * <p>As in a browser, rules are filed under the class, id, attribute or tag that their selector ends in, so an element is
 * matched only against the few that name it. Each element also adds to a credit from which all matching is paid, which
 * keeps the time linear in the page's size whatever its rules are.
 */
public final class StyleSheetRules {

    private static final int ELEMENTS_SEARCHED = 16;

    private static final int FIRST_CREDIT = 50_000;
    private static final int CREDIT_PER_ELEMENT = 32;

    /** To pass this many ancestors or siblings costs about as much as one match. */
    private static final int STEPS_PER_CREDIT = 16;

    private static final Comparator<StyleRule> CASCADE = comparing(StyleRule::isImportant)
            .thenComparingInt(rule -> rule.selector.specificity())
            .thenComparingInt(rule -> rule.order);

    private final Document document;
    private final Set<Element> sheetsRead = new HashSet<>();
    private final Map<String, List<StyleRule>> rulesByKey = new HashMap<>();

    /** Those that may give a hint. An element that none of them names costs no matching. */
    private final Map<String, List<StyleRule>> tellingByKey = new HashMap<>();

    private final Map<String, List<StyleRule>> tellingByClassList = new HashMap<>();
    private final Set<String> tellingAttributes = new HashSet<>();
    private int rules;
    private long credit = FIRST_CREDIT;

    /** Reads the document's sheets, wherever in it they stand. */
    public StyleSheetRules(Document document, List<Element> styles) {
        this.document = document;
        for (Element style : styles) {
            if (!liesInTemplate(style)) {
                read(style, document);
            }
        }
    }

    /** Reads a {@code style} element that came with a shadow root or a frame, and so applies only within its parent. */
    public void readIfLocal(Element style) {
        Element host = style.parent();
        if (host != null) {
            read(style, host);
        }
    }

    /** Returns the element with the hints that the rules give it. */
    public ElementInfo applyTo(ElementInfo info) {
        credit += CREDIT_PER_ELEMENT;
        List<StyleRule> telling = tellingByKey.isEmpty() ? List.of() : tellingRules(info);
        if (telling.isEmpty()) {
            return info;
        }
        int possible = 0;
        for (StyleRule rule : telling) {
            possible |=
                    rule.ofFramework && holdsBlocks(info.element()) ? rule.hints() & ~Hint.OUT_OF_SIGHT : rule.hints();
        }
        CssDeclarations style = cascade(matchingRules(info), info);
        int hints = style.hintsOnOwnBackground() & possible;
        return info.with((hints & Hint.OUT_OF_SIGHT) == 0 ? hints : unlessShownAtTimes(hints, style, telling, info));
    }

    /** Retires the rules that hide this element: they hide the whole page until its script has run, often at many levels. */
    public void reveal(ElementInfo info) {
        tellingRules(info).forEach(StyleRule::stopHiding);
    }

    private static boolean holdsBlocks(Element element) {
        List<Element> inner = element.stream().skip(1).limit(ELEMENTS_SEARCHED).toList();
        // A custom element may be a block, or be filled with some.
        return inner.size() == ELEMENTS_SEARCHED
                || element.normalName().contains("-")
                || inner.stream()
                        .anyMatch(each -> each.isBlock() || each.normalName().contains("-"));
    }

    private static boolean liesInTemplate(Element style) {
        Element ancestor = style.parent();
        while (ancestor != null && !ancestor.nameIs("template")) {
            ancestor = ancestor.parent();
        }
        return ancestor != null;
    }

    private void read(Element style, Element scope) {
        if (!sheetsRead.add(style) || style.parentNameIs("noscript")) {
            return;
        }
        StyleSheetParser.parse(style, scope, rules, this::file);
        tellingByClassList.clear();
    }

    private void file(StyleRule rule) {
        rules++;
        boolean telling = rule.mayGiveHints();
        for (String key : rule.selector.keys()) {
            rulesByKey.computeIfAbsent(key, unseen -> new ArrayList<>()).add(rule);
            if (telling) {
                tellingByKey.computeIfAbsent(key, unseen -> new ArrayList<>()).add(rule);
            }
            if (telling && key.startsWith("[")) {
                tellingAttributes.add(key.substring(1));
            }
        }
    }

    /** Returns the matching rules that give hints. This runs for every element, so it makes no keys that it can spare. */
    private List<StyleRule> tellingRules(ElementInfo info) {
        List<StyleRule> found = new ArrayList<>();
        addMatching(tellingByKey.get("*"), info, true, found);
        addMatching(tellingByKey.get(info.tag()), info, true, found);
        if (info.element().attributesSize() == 0) {
            return found;
        }
        addMatching(info.id().isEmpty() ? null : tellingByKey.get("#" + info.id()), info, true, found);
        addMatching(tellingByClassList.computeIfAbsent(info.classes(), this::tellingForClasses), info, true, found);
        for (String name : pay(tellingAttributes.size()) ? tellingAttributes : Set.<String>of()) {
            addMatching(info.hasAttribute(name) ? tellingByKey.get("[" + name) : null, info, true, found);
        }
        return found;
    }

    private List<StyleRule> tellingForClasses(String classes) {
        List<StyleRule> named = new ArrayList<>();
        for (String name : Words.split(classes)) {
            List<StyleRule> filed = tellingByKey.get("." + name);
            if (filed != null && pay(filed.size())) {
                named.addAll(filed);
            }
        }
        return named;
    }

    private List<StyleRule> matchingRules(ElementInfo info) {
        List<String> keys = new ArrayList<>(List.of("*", info.tag(), "#" + info.id()));
        Words.split(info.classes()).forEach(name -> keys.add("." + name));
        info.element().attributes().forEach(attribute -> keys.add("[" + attribute.getKey()));
        List<StyleRule> found = new ArrayList<>();
        keys.forEach(key -> addMatching(rulesByKey.get(key), info, false, found));
        return found;
    }

    private void addMatching(
            @Nullable List<StyleRule> named, ElementInfo info, boolean onlyWithHints, List<StyleRule> found) {
        if (named == null || named.isEmpty() || !pay(named.size())) {
            return;
        }
        for (StyleRule rule : named) {
            if (rule.medium == Medium.EVERY_SCREEN
                    && (!onlyWithHints || rule.hints() != 0)
                    && matches(rule, rule.selector, info.element())) {
                found.add(rule);
            }
        }
    }

    private boolean matches(StyleRule rule, Selector selector, Element element) {
        boolean inScope = false;
        boolean countsSiblings = selector.countsSiblings();
        int steps = 0;
        for (Element ancestor = element.parent(); ancestor != null && credit > 0; ancestor = ancestor.parent()) {
            inScope |= ancestor.equals(rule.scope);
            steps += countsSiblings ? ancestor.childNodeSize() : 1;
        }
        return pay(steps / STEPS_PER_CREDIT) && inScope && selector.matches(document, element);
    }

    /** Returns whether there was credit left, which the cost may overdraw. */
    private boolean pay(int cost) {
        boolean solvent = credit > 0;
        credit -= solvent ? cost : 0;
        return solvent;
    }

    private static CssDeclarations cascade(List<StyleRule> matching, ElementInfo info) {
        matching.sort(CASCADE);
        CssDeclarations style = new CssDeclarations("");
        matching.stream().filter(rule -> !rule.isImportant()).forEach(rule -> style.add(rule.declarations()));
        style.add(new CssDeclarations(info.style()));
        matching.stream().filter(StyleRule::isImportant).forEach(rule -> style.add(rule.declarations()));
        return style;
    }

    /** Takes the hiding hints away if a rule for the same name shows the element on another screen or in another state. */
    private int unlessShownAtTimes(int hints, CssDeclarations style, List<StyleRule> telling, ElementInfo info) {
        int shown = hints & ~Hint.OUT_OF_SIGHT;
        for (StyleRule hiding : telling) {
            for (String key : hiding.selector.keys()) {
                List<StyleRule> namesakes = rulesByKey.getOrDefault(key, List.of());
                for (StyleRule rule : pay(namesakes.size()) ? namesakes : List.<StyleRule>of()) {
                    if (wouldShow(rule, style, info.element())) {
                        // A tooltip has one rule that hides it, and one such as ".word:hover .tip" that shows it.
                        return shown | (rule.selector.needsHoverElsewhere() ? Hint.POPUP : 0);
                    }
                }
            }
        }
        return info.has(Hint.RESPONSIVE) ? shown : hints;
    }

    private boolean wouldShow(StyleRule rule, CssDeclarations style, Element element) {
        if (!style.isShownBy(rule.declarations())) {
            return false;
        }
        boolean overridden = rule.medium == Medium.EVERY_SCREEN && matches(rule, rule.selector, element);
        return !overridden && matches(rule, rule.inAnyState(), element);
    }
}
