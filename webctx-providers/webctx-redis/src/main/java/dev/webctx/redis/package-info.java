/** A page cache that replicas share, in Redis. */
@NullMarked
package dev.webctx.redis;

import org.jspecify.annotations.NullMarked;
