package dev.webctx.internal.citation;

/** The characters of some markdown from {@code start} up to {@code end}. */
record Span(int start, int end) {}
