/** The providers that work from what a site itself publishes, and so need no key. */
@NullMarked
package dev.webctx.site;

import org.jspecify.annotations.NullMarked;
