/** Where keys and options come from, and how keys are kept out of the output. */
@NullMarked
package dev.webctx.internal.settings;

import org.jspecify.annotations.NullMarked;
