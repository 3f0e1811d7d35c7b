/** One task's tools: their budget, their sources and their JSON. */
@NullMarked
package dev.webctx.internal.task;

import org.jspecify.annotations.NullMarked;
