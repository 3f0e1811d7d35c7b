/** What a site's or a service's response means. */
@NullMarked
package dev.webctx.kit.response;

import org.jspecify.annotations.NullMarked;
