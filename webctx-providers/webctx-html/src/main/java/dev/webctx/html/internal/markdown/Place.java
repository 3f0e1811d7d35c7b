package dev.webctx.html.internal.markdown;

/** Where inline text stands, which decides how it breaks a line and what it must escape. */
enum Place {
    PARAGRAPH("  \n"),
    HEADING(" "),
    CELL("<br>");

    final String lineBreak;

    Place(String lineBreak) {
        this.lineBreak = lineBreak;
    }
}
