package dev.webctx.site.internal.index;

import java.net.URI;
import java.util.List;

/** A page and its places. The title and the description may be empty. */
record IndexedPage(URI url, String title, String description, List<Place> places) {}
