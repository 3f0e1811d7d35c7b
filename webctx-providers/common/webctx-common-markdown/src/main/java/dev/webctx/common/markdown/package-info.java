/** Writing text into markdown, and making pages of markdown that others wrote. Internal to webctx. */
@NullMarked
package dev.webctx.common.markdown;

import org.jspecify.annotations.NullMarked;
