/** What a site's or a service's response means. Internal to webctx. */
@NullMarked
package dev.webctx.support.http;

import org.jspecify.annotations.NullMarked;
