package dev.webctx.site.internal.index;

/** Where in a page a hit can point: a heading with its text, or the definition of an API name. Each text may be empty. */
record Place(String anchor, String heading, String text, boolean definesName) {}
