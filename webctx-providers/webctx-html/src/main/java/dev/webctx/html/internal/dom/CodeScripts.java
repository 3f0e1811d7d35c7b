package dev.webctx.html.internal.dom;

import org.jsoup.nodes.Element;

/** Reads the listings that SyntaxHighlighter, and older Confluence with it, keeps in {@code script} elements. */
public final class CodeScripts {
    private static final String START = "<![CDATA[";
    private static final String END = "]]>";

    private CodeScripts() {}

    /** Turns such a script into a {@code pre}, and returns whether it was one. */
    public static boolean rewrite(Element script) {
        if (!script.attr("type").endsWith("syntaxhighlighter")) {
            return false;
        }
        String code = script.data().strip();
        boolean wrapped = code.startsWith(START) && code.endsWith(END);
        script.tagName("pre").text(wrapped ? code.substring(START.length(), code.length() - END.length()) : code);
        return true;
    }
}
