/** What the site providers share. Internal to webctx. */
@NullMarked
package dev.webctx.site.internal;

import org.jspecify.annotations.NullMarked;
