package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.kit.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Recognises a panel that asks for consent to cookies, which can be longer than the page behind it. A page about
 * cookies must stay, so each rule needs two signs. It is told of each node as the tree is built, and keeps the index of
 * the latest sign of each sort, so that most nodes are cleared without a look inside.
 */
final class ConsentPanels {
    private static final int MAX_BUTTON_WORDS = 6;
    private static final int OPENING_WORDS = 50;
    private static final int MAX_UNNAMED_WORDS = 600;
    private static final int BUTTON_REACH = 200;
    private static final int MAX_NAME_LENGTH = 200;
    private static final List<String> PRODUCTS = Words.split("""
            onetrust-consent onetrust-banner onetrust-pc cybotcookiebotdialog didomi-host didomi-popup didomi-notice
            usercentrics qc-cmp cmplz-cookiebanner cky-consent cky-modal cli-modal cc-window cc-main truste-consent
            osano-cm-window iubenda-cs borlabscookiebox klaro tarteaucitronroot sp_message_container cmpbox
            fc-consent-root axeptio shopify-pc__""");
    private static final List<String> TOPICS = List.of("cookie", "consent", "gdpr", "privacy");
    private static final Pattern NAME = Pattern.compile(
            "(?:cookies?|consent|gdpr|privacy)[-_ ]*+(?:banner|bar|pop-?up|dialog|modal|overlay|layer|wall|prompt)"
                    + "|(?:cookies?|gdpr)[-_ ]*+(?:consent|notice|notification|law|message|box|disclaimer|hinweis|pref"
                    + "|settings|warning|alert|info|panel)|consent[-_ ]*+(?:manager|notice|pref|box|panel)");
    private static final Pattern ACCEPT = Pattern.compile("(?iu)^\\W*+(?:ok(?:ay)?\\b|got it|i understand)"
            + "|accept|agree|allow|reject|decline|akzeptier|zustimm|einverstanden|erlauben|ablehnen|acept|accett|aceit"
            + "|akcept|akkoord|godkän|hyväksy|souhlas|принять|соглас|同意|接受|동의");

    private static final Pattern PRIVACY = Pattern.compile(
            "(?iu)your privacy|our \\d*+ ?partners|personal data|privatsphäre|personenbezogen|einwilligung|vie privée"
                    + "|données personnelles|(?:su|tu|sua) privacidade?|(?:tua|uw|jouw) privacy|prywatność");

    private final List<PageNode> nodes;
    private final PageMetadata metadata;
    private int lastMention;
    private int lastControl;
    private int lastAcceptButton;
    private int lastTitle;
    private int lastPageContent;

    ConsentPanels(List<PageNode> nodes, PageMetadata metadata) {
        this.nodes = nodes;
        this.metadata = metadata;
    }

    void noteLeaf(PageNode leaf) {
        if (leaf.kind() == NodeKind.CODE_BLOCK) {
            lastPageContent = leaf.index();
        } else if (!leaf.isInAny(Region.CONTROL.bit() | Region.LINK.bit()) && mentionsCookies(leaf.text())) {
            lastMention = leaf.index();
        }
    }

    /** Takes note of a finished element, and returns whether it is a consent panel, which the caller removes. */
    boolean isPanel(PageNode node) {
        note(node);
        int index = node.index();
        // The root, html and body carry the classes of a panel while it is open.
        boolean candidate = (lastControl > index || lastMention > index || node.isIn(Region.DIALOG))
                && lastPageContent < index
                && node.depth() > 2
                && (node.kind().isBlock() || node.innerBlocks() > 0);
        if (!candidate || !(isNamedPanel(node) || isUnnamedPanel(node))) {
            return false;
        }
        // A wrapper of the panel may hold the rest of it.
        lastMention = Math.min(lastMention, index);
        lastControl = Math.min(lastControl, index);
        lastTitle = lastTitle >= index ? 0 : lastTitle;
        lastAcceptButton = 0;
        return true;
    }

    private void note(PageNode node) {
        ElementInfo info = node.info();
        String tag = info.tag();

        if (tag.equals("h1")) {
            lastTitle = node.index();
        } else if (tag.equals("main") || tag.equals("article") || info.role().equals("main")) {
            lastPageContent = Math.max(lastPageContent, node.index());
        }
        boolean button = tag.equals("button") || info.role().equals("button");
        boolean accepts = (button || tag.equals("a"))
                && (node.isIn(Region.DIALOG) || (lastMention > 0 && node.index() - lastMention < BUTTON_REACH))
                && node.words() <= MAX_BUTTON_WORDS
                && ACCEPT.matcher(openingText(node)).find();
        lastAcceptButton = accepts ? node.index() : lastAcceptButton;
        lastControl = button || accepts ? node.index() : lastControl;
    }

    private boolean isNamedPanel(PageNode node) {
        ElementInfo info = node.info();
        int index = node.index();
        boolean dialog = info.role().endsWith("dialog") || info.tag().equals("dialog");

        if (dialog && asksForConsent(node)) {
            return true;
        }
        // In a manual, a section's id is made of its title.
        if (node.isInContent() && lastAcceptButton <= index && !dialog) {
            return false;
        }
        String all = info.id() + " " + info.classes() + " " + info.purpose();
        String names = all.substring(0, Math.min(all.length(), MAX_NAME_LENGTH)).toLowerCase(Locale.ROOT);
        if (lastTitle > index && !dialog) {
            return false;
        }
        if (isProduct(info)) {
            return true;
        }
        boolean named =
                TOPICS.stream().anyMatch(names::contains) && NAME.matcher(names).find();
        return named && (lastAcceptButton > index || dialog || !isAboutCookies());
    }

    /** A dialog asks by its button or by its words. Within the content it may be a manual's example, and needs the words. */
    private boolean asksForConsent(PageNode dialog) {
        boolean accepts = lastAcceptButton > dialog.index();
        return (accepts && (!dialog.isInContent() || lastMention > dialog.index()))
                || (!isAboutCookies() && PRIVACY.matcher(openingText(dialog)).find());
    }

    private static boolean isProduct(ElementInfo info) {
        for (String product : PRODUCTS) {
            if (info.id().regionMatches(true, 0, product, 0, product.length())
                    || info.classes().startsWith(product)) {
                return true;
            }
        }
        return false;
    }

    private boolean isUnnamedPanel(PageNode node) {
        int index = node.index();
        return lastAcceptButton > index
                && lastMention > index
                && lastTitle < index
                && node.words() <= MAX_UNNAMED_WORDS
                && !node.isInContent()
                && !isAboutCookies()
                && opensWithTopic(openingText(node));
    }

    private static boolean opensWithTopic(String opening) {
        return mentionsCookies(opening) || PRIVACY.matcher(opening).find();
    }

    private boolean isAboutCookies() {
        String title = metadata.first("<title>").toLowerCase(Locale.ROOT);
        return TOPICS.stream().anyMatch(title::contains);
    }

    private String openingText(PageNode node) {
        StringBuilder text = new StringBuilder();
        int words = 0;
        int end = Math.min(nodes.size(), node.index() + BUTTON_REACH);
        for (int at = node.index(); at < end && words < OPENING_WORDS; at++) {
            PageNode inner = nodes.get(at);
            if (inner.kind() == NodeKind.TEXT) {
                text.append(inner.text());
                words += inner.words();
            }
        }
        return text.toString();
    }

    /** Most languages use the English word. */
    private static boolean mentionsCookies(String text) {
        return text.contains("ookie") || text.contains("куки") || text.contains("クッキー") || text.contains("쿠키");
    }
}
